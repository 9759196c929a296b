// Draws the chosen step of the solver's path on the board beside the list.

import { setAttribute } from "../lampsite/grid.js";
import { Squares } from "../puzzles/squares.js";

const root = document.querySelector("[data-path]");
const squares = new Squares(root.querySelector("[data-runs]"));
const list = root.querySelector(".steps");
const steps = [...list.children];
const [back, forward] = root.querySelectorAll("[data-step]");
let current = 0;

function show(wanted) {
  const step = steps[wanted];
  if (!step) return;
  current = wanted;
  for (const other of steps) setAttribute(other, "aria-current", other === step && "step");
  setAttribute(back, "aria-disabled", current === 0);
  setAttribute(forward, "aria-disabled", current === steps.length - 1);
  squares.paint(step.dataset.marks, JSON.parse(step.dataset.looks));
}

function move(by) {
  show(current + by);
  root.querySelector(".path-board").scrollIntoView({ block: "nearest" });
  list.scrollTop = steps[current].offsetTop - list.clientHeight / 4;
  root.querySelector("[data-spoken]").textContent = steps[current].textContent;
}

back.addEventListener("click", () => move(-1));
forward.addEventListener("click", () => move(1));
steps.forEach((step, index) => step.addEventListener("click", () => show(index)));
show(0);
