// A board of squares, as puzzles/game/squares.py draws it: one tab stop, and arrows inside it.
// Squares are updated and never replaced, so that no tap and no focus is lost.

import { findAll, setAttribute, setText } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";

/** @type {Record<string, string>} */
const HINT_WORDS = {
  target: gettext("hint target"),
  cause: gettext("hint cause"),
  conflict: gettext("hint conflict"),
  mistake: gettext("hint mistake"),
  nudge: gettext("look here"),
};

export class Grid {
  /** @type {string[]} */
  #painted = [];

  /**
   * @param {HTMLElement} element
   * @param {{arrows?: boolean}} options A game may keep the arrows for its moves.
   */
  constructor(element, { arrows = true } = {}) {
    this.element = element;
    this.squares = findAll(element, "[data-row][data-col]");
    this.rows = Number(element.dataset.rows);
    this.columns = Number(element.dataset.columns);
    let stop = this.squares.find((square) => square.matches("button")) ?? this.squares[0];
    this.squares.forEach((square, index) => {
      const [row, column] = this.place(index);
      square.tabIndex = square === stop ? 0 : -1;
      square.style.setProperty("--diagonal", String((row + column) / (this.rows + this.columns)));
    });
    element.addEventListener("focusin", (event) => {
      stop.tabIndex = -1;
      stop = this.squares[this.indexIn(event)] ?? stop;
      stop.tabIndex = 0;
    });
    if (arrows) element.addEventListener("keydown", (event) => this.#moveFocus(event));
  }

  /**
   * Row and column, from 0.
   * @param {number} index
   */
  place = (index) => [Math.floor(index / this.columns), index % this.columns];

  /**
   * The square that an event or a finger is aimed at, or -1.
   * @param {Event | Touch} event
   */
  indexIn = ({ target }) =>
    this.squares.findIndex((square) => target instanceof Node && square.contains(target));

  /**
   * The square nearest to a point of the viewport.
   * @type {(x: number, y: number) => number}
   */
  indexAt(x, y) {
    const first = this.squares[0].getBoundingClientRect();
    const last = this.squares[this.squares.length - 1].getBoundingClientRect();
    /** @type {(share: number, count: number) => number} */
    const nth = (share, count) => Math.max(0, Math.min(count - 1, Math.floor(share * count)));
    const row = nth((y - first.top) / (last.bottom - first.top), this.rows);
    return row * this.columns + nth((x - first.left) / (last.right - first.left), this.columns);
  }

  /** @type {(describe: (index: number) => Square, looks?: Looks) => void} */
  paint(describe, looks = {}) {
    this.squares.forEach((square, index) => {
      const { data, words, text } = describe(index);
      const [row, column] = this.place(index).map((count) => count + 1);
      const wanted = { ...data, ...looks[index], row, col: column };
      const signature = JSON.stringify([wanted, words, text]);
      if (this.#painted[index] === signature) return;
      this.#painted[index] = signature;
      for (const name of Object.keys(square.dataset))
        if (!(name in wanted)) delete square.dataset[name];
      for (const [name, value] of Object.entries(wanted))
        setAttribute(square, `data-${name}`, value);
      const state = [...words, HINT_WORDS[looks[index]?.hint]].filter(Boolean).join(", ");
      setAttribute(
        square,
        "aria-label",
        gettext("Row %(row)s, column %(column)s: %(state)s", { row, column, state }),
      );
      if (text !== undefined) setText(square, text);
    });
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const index = this.indexIn(event);
    const [row, column] = this.place(index);
    const [bottom, right] = [this.rows - 1, this.columns - 1];
    const next = {
      ArrowUp: [Math.max(row - 1, 0), column],
      ArrowDown: [Math.min(row + 1, bottom), column],
      ArrowLeft: [row, Math.max(column - 1, 0)],
      ArrowRight: [row, Math.min(column + 1, right)],
      Home: [event.ctrlKey ? 0 : row, 0],
      End: [event.ctrlKey ? bottom : row, right],
      PageUp: [0, column],
      PageDown: [bottom, column],
    }[event.key];
    if (!next || index < 0 || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.squares[next[0] * this.columns + next[1]].focus();
  }
}
