// Light Switch: input and painting. Its marks are the pressed cells and the clicks: "010-000-000:3".

import { find, findAll, setText } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import { watchGestures } from "../play/gestures.js";
import { Grid } from "../play/grid.js";
import { parity } from "../play/kinds/parity.js";
import { play } from "../play/session.js";
import { cellsOn, digitsOf, flipped, light } from "./cells.js";
import { shortestSolution } from "./chasing.js";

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

  /** @param {string} marks */
  function hint(marks) {
    const { lights } = table.constraints;
    const pressed = digitsOf(pressedIn(marks));
    const lit = lights.map((cell) => parity(/** @type {Loose} */ (cell), pressed).state !== "met");
    const [cell] = shortestSolution(
      lit,
      lights.map(({ of }) => of),
    );
    const [row, column] = grid.place(cell).map((count) => count + 1);
    return {
      text: gettext(
        "Press row %(row)s, column %(column)s. It is part of a shortest solution from here.",
        { row, column },
      ),
      applied: pressing(marks, [cell], 1),
      looks: { [cell]: { hint: "target" } },
    };
  }

  return {
    guide: { hint },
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
