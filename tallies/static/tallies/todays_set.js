// The strip of today's puzzles. It reads the games' own records and keeps none.

import { keepFresh, today } from "../lampsite/clock.js";
import * as storage from "../lampsite/storage.js";
import { tally, tallyOnce } from "../lampsite/tally.js";
import { reminderFile } from "./reminder.js";

const strip = document.querySelector("[data-todays-set]");
const puzzles = [...strip.querySelectorAll("[data-puzzle]")];
const summary = strip.querySelector("[data-summary]");
const reminder = strip.querySelector("form");
let shown = "";

function show() {
  const day = today();
  const solved = puzzles.map(({ dataset }) => Boolean(storage.read(`${dataset.puzzle}:${day}`)?.result));
  if (shown === `${day} ${solved}`) return;
  shown = `${day} ${solved}`;

  puzzles.forEach((puzzle, index) => {
    puzzle.dataset.done = solved[index];
    puzzle.querySelector("[data-state]").textContent = solved[index] ? "done" : "to play";
  });
  const count = solved.filter(Boolean).length;
  const allDone = count === puzzles.length;
  summary.textContent = allDone ? "All done for today!" : `${count} of ${puzzles.length} done`;
  reminder.hidden = !allDone;
  if (allDone) tallyOnce("set-done", day);
}

function saveReminder(event) {
  event.preventDefault();
  const time = reminder.querySelector("input").value;
  const link = document.createElement("a");
  link.download = "lampsite-reminder.ics";
  link.href = URL.createObjectURL(new Blob([reminderFile(time, `${location.origin}/`)], { type: "text/calendar" }));
  link.click();
  reminder.querySelector("[role=status]").textContent = `Open the file to add ${time} to your calendar.`;
  tally("reminder-add");
}

keepFresh(show);
storage.onChange("", show);
document.addEventListener("lampsite:solved", show);
reminder.addEventListener("submit", saveReminder);
