// Draws marks, light and the server's looks onto a board's squares, which are never replaced.

import { manageFocus, setAttribute } from "../lampsite/grid.js";

export const [EMPTY, LAMP, DOT] = ["-", "o", "x"];
const NAMES = { [EMPTY]: "empty", [LAMP]: "lamp", [DOT]: "dot" };
const LOOK_PARTS = ["state", "hint", "ghost", "link"];

export class Squares {
  constructor(grid) {
    this.grid = grid;
    this.all = manageFocus(grid);
    this.runs = JSON.parse(grid.dataset.runs);
    const { row: rows, col: columns } = this.all.at(-1).dataset;
    // A tall, narrow board would otherwise run far down the page.
    grid.style.width = `${Math.min(1, columns / rows) * 100}%`;
    for (const { dataset, style } of this.all) {
      style.setProperty("--diagonal", (16 * (Number(dataset.row) + Number(dataset.col))) / (Number(rows) + Number(columns)));
    }
  }

  isWhite = (index) => this.all[index]?.dataset.mark !== undefined;

  /** Squares whose marks differ from `bookmark` are drawn as being on trial. */
  paint(marks, looks, bookmark = null) {
    const light = this.#light(marks);
    this.all.forEach((square, index) => {
      const look = { ...looks[index] };
      const lit = light.has(index);
      if (look.state === "clashing" && !lit) delete look.state;
      const onTrial = bookmark !== null && bookmark[index] !== marks[index];
      for (const part of LOOK_PARTS) setAttribute(square, `data-${part}`, look[part]);
      if (this.isWhite(index)) {
        square.style.setProperty("--distance", light.get(index) ?? 0);
        setAttribute(square, "data-mark", NAMES[marks[index]]);
        setAttribute(square, "data-lit", lit && "");
        setAttribute(square, "data-trial", onTrial && "");
      }
      setAttribute(square, "aria-label", label(square.dataset));
    });
  }

  /** The lit squares, each with its distance from the nearest lamp. */
  #light(marks) {
    const light = new Map();
    for (const run of this.runs) {
      run.forEach((source, from) => {
        if (marks[source] !== LAMP) return;
        run.forEach((index, to) => light.set(index, Math.min(Math.abs(to - from), light.get(index) ?? Infinity)));
      });
    }
    return light;
  }
}

function label({ row, col, wall, mark, lit, state, hint, ghost, trial }) {
  const words = [
    mark ?? (wall === "#" ? "wall" : `wall ${wall}`),
    mark && (lit === undefined ? "dark" : "lit"),
    state,
    hint && `hint ${hint}`,
    ghost && `supposed ${ghost}`,
    trial !== undefined && "on trial",
  ];
  return `Row ${row}, column ${col}: ${words.filter(Boolean).join(", ")}`;
}

/** The looks that a reply or a frame from the server carries. */
export const looksIn = (element) => JSON.parse(element.querySelector("[data-looks]").dataset.looks);
