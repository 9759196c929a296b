// The line on the day's set that says whether it will play with no signal.

import { today } from "../lampsite/clock.js";
import { findAll, part } from "../lampsite/dom.js";
import { playersSet } from "../record/chosen.js";
import { save } from "./app.js";
import { savedPages } from "./shelf.js";

/** @param {string} end */
function show(end) {
  for (const line of findAll(document, "[data-saving]")) line.hidden = line.dataset.saving !== end;
}

async function hasTodaysBoards() {
  const boards = (await savedPages()).filter(({ board }) => board?.day === today());
  return playersSet().every((game) => boards.some(({ board }) => board?.game === game));
}

document.addEventListener("lampsite:saving", async (event) => {
  const { detail: end } = /** @type {CustomEvent<SavingEnd>} */ (event);
  const isOffline = end === "failed" && "saved" in document.body.dataset;
  show(isOffline && (await hasTodaysBoards()) ? "saved" : end);
});

part(document, "save-anyway").addEventListener("click", () => {
  show("");
  save(true);
});
