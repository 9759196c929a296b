// Steps through the chasing demonstration. Without this script, its frames all show at once.

import { setAttribute } from "../lampsite/grid.js";

const root = document.querySelector("[data-demonstration]");
const frames = [...root.querySelectorAll("figure")];
const buttons = [...root.querySelectorAll("[data-step]")];
let current = 0;

const frameAfter = (button) => frames[current + Number(button.dataset.step)];

function step(button) {
  if (!frameAfter(button)) return;
  current += Number(button.dataset.step);
  frames.forEach((frame, index) => setAttribute(frame, "data-current", index === current && ""));
  for (const each of buttons) setAttribute(each, "aria-disabled", !frameAfter(each));
  root.querySelector("[role=status]").textContent = frames[current].textContent;
}

for (const button of buttons) button.addEventListener("click", () => step(button));
