// Steps through the chasing demonstration. Without this script, its frames all show at once.

import { find, findAll, part, setAttribute } from "../lampsite/dom.js";

const root = part(document, "demonstration");
const frames = findAll(root, "figure");
const buttons = findAll(root, "[data-step]");
let current = 0;

/** @param {HTMLElement} button */
const frameAfter = (button) => frames[current + Number(button.dataset.step)];

/** @param {HTMLElement} button */
function step(button) {
  if (!frameAfter(button)) return;
  current += Number(button.dataset.step);
  for (const frame of frames) setAttribute(frame, "data-current", frame === frames[current] && "");
  for (const each of buttons) setAttribute(each, "aria-disabled", !frameAfter(each));
  find(root, "[role=status]").textContent = frames[current].textContent;
}

for (const button of buttons) button.addEventListener("click", () => step(button));
