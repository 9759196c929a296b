// Ticking a month's boards for approval.

import { part, setText, targetIn } from "../lampsite/dom.js";

const form = part(document, "month");
const boxes = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name=day]")]);

function count() {
  const ticked = boxes.filter((box) => box.checked).length;
  setText(part(form, "selected"), `${ticked} selected`);
  form.classList.toggle("selecting", ticked > 0);
}

form.querySelector("[data-select-all]")?.addEventListener("click", () => {
  const tick = boxes.some((box) => !box.checked);
  for (const box of boxes) box.checked = tick;
  count();
});
form.addEventListener("change", (event) => targetIn(event, "[name=day]") && count());
