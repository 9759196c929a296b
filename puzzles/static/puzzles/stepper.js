// Steps through the solver's reasoning on a board: the replay, and the guide's worked example.

import { setAttribute } from "../lampsite/grid.js";
import { looksIn } from "./squares.js";

/** Returns a function that shows the first of the frames now in `root`. */
export function connectStepper(root, squares) {
  const [previous, next] = root.querySelectorAll("[data-step]");
  let current = 0;

  function show(wanted) {
    const frames = [...root.querySelectorAll("[data-frames] > *")];
    if (!frames[wanted]) return;
    current = wanted;
    frames.forEach((frame, index) => setAttribute(frame, "data-current", index === current && ""));
    setAttribute(previous, "aria-disabled", current === 0);
    setAttribute(next, "aria-disabled", current === frames.length - 1);
    squares.paint(frames[current].dataset.marks, looksIn(frames[current]));
  }

  previous.addEventListener("click", () => show(current - 1));
  next.addEventListener("click", () => show(current + 1));
  return () => show(0);
}
