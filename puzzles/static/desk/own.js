// The text box holds the board. Drawing writes to it, and each verdict draws what was read from it.

import { Drawing } from "./drawing.js";

const PAUSE = 150;
const form = document.querySelector("[data-own]");
const verdict = form.querySelector("#verdict");
const { text, file, day } = form.elements;
let waiting;

const drawing = new Drawing(form.querySelector("[data-drawing]"), (rows) => {
  text.value = rows.join("\n");
  boardChanged();
});

function judgeSoon() {
  // The verdict on show is now out of date, and so is any that is on its way.
  htmx.trigger(verdict, "htmx:abort");
  verdict.querySelector("#place")?.setAttribute("disabled", "");
  clearTimeout(waiting);
  waiting = setTimeout(() => htmx.trigger(verdict, "judge"), PAUSE);
}

function boardChanged() {
  file.value = "";
  judgeSoon();
}

function takeVerdict() {
  const { grid, uploaded } = verdict.firstElementChild.dataset;
  if (uploaded) {
    text.value = uploaded;
    file.value = "";
  }
  if (grid) drawing.show(grid.split("/"));
  const sentences = [...verdict.querySelectorAll("[data-say]")].map((line) => line.textContent);
  form.querySelector("[data-spoken]").textContent = sentences.join(" ");
}

text.addEventListener("input", boardChanged);
for (const field of [file, day, verdict]) field.addEventListener("change", judgeSoon);
// Enter presses this button, which without JavaScript asks for the verdict as a whole page.
form.querySelector("[data-check]").addEventListener("click", (event) => {
  event.preventDefault();
  judgeSoon();
});
verdict.addEventListener("htmx:afterSwap", takeVerdict);
takeVerdict();
// The text may have come with the page, or have been restored by the browser after Back.
addEventListener("pageshow", () => text.value && judgeSoon());
