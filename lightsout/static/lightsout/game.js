// Light Switch: input and painting. Its marks are the pressed cells and the clicks: "010-000-000:3".

import { find, findAll, setText } from "../lampsite/dom.js";
import { watchGestures } from "../play/gestures.js";
import { Grid } from "../play/grid.js";
import { parity } from "../play/kinds/parity.js";
import { play } from "../play/session.js";
import { cellsOn, digitsOf, flipped, light } from "./cells.js";

/** @param {string} marks */
const pressedIn = (marks) => marks.split(":")[0];
/** @param {string} marks */
const clicksIn = (marks) => Number(marks.split(":")[1]);
/** @type {(marks: string, cells: number[], clicks: number) => string} */
const pressing = (marks, cells, clicks) =>
  `${flipped(pressedIn(marks), cells)}:${clicksIn(marks) + clicks}`;

/** @type {(table: Table) => View} */
function view(table) {
  const grid = new Grid(find(table.root, ".board"));
  const form = new RegExp(`^${pressedIn(table.start).replaceAll("0", "[01]")}:\\d{1,6}$`);
  watchGestures(grid, { tap: (cell) => table.move((marks) => pressing(marks, [cell], 1)) });

  return {
    isPosition: (marks) => form.test(marks) && clicksIn(marks) >= cellsOn(pressedIn(marks)).length,
    values: (marks) => digitsOf(pressedIn(marks)),
    moves: clicksIn,
    follows: (marks, hint) => marks === hint.from,
    adopt: (marks, posted) => pressing(marks, cellsOn(pressedIn(posted)), clicksIn(posted)),
    paint({ marks, groups, looks }) {
      const lights = groups.lights.map(({ state }) => state !== "met");
      grid.paint((cell) => light(lights[cell]), looks);
      for (const counter of findAll(table.root, "[data-clicks]")) setText(counter, clicksIn(marks));
      for (const counter of findAll(table.root, "[data-lights-on]"))
        setText(counter, lights.filter(Boolean).length);
    },
  };
}

play("switch", { kinds: { parity }, view });
