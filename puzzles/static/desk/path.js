// Shows the chosen step of the solver's path on the board beside the list. The server draws it.

import { find, findAll, part, setAttribute, setText } from "../lampsite/dom.js";

const root = part(document, "path");
const picture = part(root, "step-picture");
const list = find(root, ".steps");
const steps = findAll(list, ":scope > li");
const [back, forward] = findAll(root, "[data-step]");
let current = 0;

function mark() {
  for (const step of steps) setAttribute(step, "aria-current", step === steps[current] && "step");
  setAttribute(back, "aria-disabled", String(current === 0));
  setAttribute(forward, "aria-disabled", String(current === steps.length - 1));
}

/** @param {number} wanted */
function show(wanted) {
  if (!steps[wanted]) return;
  current = wanted;
  mark();
  // A failure is announced by trouble.js.
  htmx
    .ajax("GET", `${picture.dataset.url}${current}/`, { source: picture, target: picture })
    .catch(() => {});
}

/** @param {number} by */
function move(by) {
  show(current + by);
  find(root, ".path-board").scrollIntoView({ block: "nearest" });
  list.scrollTop = steps[current].offsetTop - list.clientHeight / 4;
  setText(part(root, "spoken"), String(steps[current].textContent));
}

back.addEventListener("click", () => move(-1));
forward.addEventListener("click", () => move(1));
for (const [index, step] of steps.entries()) step.addEventListener("click", () => show(index));
mark();
