// The sheet where a player chooses and orders their games (templates/puzzles/chooser.html).

import { find, findAll, openDialog, setAttribute, setText, targetIn } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import * as storage from "../lampsite/storage.js";
import { orderedGames, playersSet } from "./chosen.js";

const sheet = find(document, "[data-chooser]", HTMLDialogElement);
const list = find(sheet, "ol");
const status = find(sheet, "[role=status]");

/** @param {HTMLElement} row */
const boxIn = (row) => find(row, "input", HTMLInputElement);
/** @param {HTMLElement[]} rows */
const gamesOf = (rows) => rows.map(({ dataset }) => dataset.choice);

function markEnds() {
  findAll(list, "button").forEach((button, at, all) => {
    setAttribute(button, "aria-disabled", at === 0 || at === all.length - 1);
  });
}

list.addEventListener("change", ({ target }) => {
  const rows = findAll(list, "li");
  const leftOut = rows.filter((row) => !boxIn(row).checked);
  const isEmpty = leftOut.length === rows.length;
  setText(status, isEmpty ? gettext("Keep at least one game.") : "");
  if (isEmpty) /** @type {HTMLInputElement} */ (target).checked = true;
  else storage.choose("left-out", gamesOf(leftOut));
});

list.addEventListener("click", (event) => {
  const [row, rows] = [targetIn(event, "li"), findAll(list, "li")];
  const by = Number(targetIn(event, "button")?.getAttribute("value"));
  const place = row ? rows.indexOf(row) + by : -1;
  if (!row || !rows[place]) return;
  // It is the neighbour that moves, so that the button keeps the focus.
  row[by < 0 ? "after" : "before"](rows[place]);
  markEnds();
  storage.choose("order", gamesOf(findAll(list, "li")));
  const parts = { name: find(row, "label").textContent, place: place + 1, all: rows.length };
  setText(status, gettext("%(name)s is number %(place)s of %(all)s.", parts));
});

export function openChooser() {
  for (const game of orderedGames()) {
    const row = find(list, `[data-choice="${game}"]`);
    boxIn(row).checked = playersSet().includes(game);
    list.append(row);
  }
  markEnds();
  setText(status, "");
  openDialog(sheet);
}
