// A grid to draw on, for any game's DrawingTool (puzzles/game/drawing_tool.py). It knows no rules.

import { find, part } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import { watchGestures } from "../play/gestures.js";
import { Grid } from "../play/grid.js";

/**
 * @typedef {string[][]} Sketch
 * @typedef {{symbol: string, name: string, look: string, text: string}} Ink
 * @typedef {{inks: Ink[], gap: string, largestNumber: number, isSquare: boolean, side: number,
 *   block: number, hasPad: boolean}} Tool
 */

const NEXT_DIGIT_MILLISECONDS = 1200;

export class Drawing {
  /** @type {Sketch} */
  rows = [];
  /** @type {Grid | undefined} */
  #grid;
  #typed = { square: -1, at: 0 };
  #chosen = 0;
  /** @type {number[]} */
  #undecided = [];

  /**
   * @param {HTMLElement} root
   * @param {(rows: Sketch) => void} onChange Hears of the editor's own changes, before they show.
   */
  constructor(root, onChange) {
    this.root = root;
    this.onChange = onChange;
    /** @type {Tool} */
    this.tool = JSON.parse(String(find(root, "script").textContent));
    this.symbols = this.tool.inks.map(({ symbol }) => symbol);
    this.height = find(root, "[data-height]", HTMLInputElement);
    this.width = find(root, "[data-width]", HTMLInputElement);
    this.show(this.#resized([]));
    if (this.tool.hasPad) this.#addPad();
    for (const side of this.tool.side ? [] : [this.height, this.width]) {
      side.addEventListener("change", () => {
        side.valueAsNumber = Math.min(
          Math.max(Math.round(side.valueAsNumber) || 1, 1),
          Number(side.max),
        );
        this.#change(this.#resized(this.rows));
      });
    }
    part(root, "clear").addEventListener("click", () => this.#change(this.#resized([])));
  }

  /** @param {Sketch} rows */
  write = (rows) => rows.map((row) => row.join(this.tool.gap)).join("\n");

  /**
   * The sketch of a text that holds nothing else, whether or not it is a board.
   * @param {string} text
   */
  read(text) {
    const lines = text.trim().split("\n");
    const rows = lines.map((line) => (this.tool.gap ? line.trim().split(/ +/) : [...line]));
    const fits = [rows.length, rows[0].length].every((side) =>
      this.tool.side ? side === this.tool.side : side > 0 && side <= Number(this.height.max),
    );
    const isPlain = rows.every((row) => row.length === rows[0].length && row.every(this.#isSymbol));
    return fits && isPlain ? rows : null;
  }

  /** @type {(rows: Sketch, undecided?: number[]) => void} */
  show(rows, undecided = []) {
    const isSameShape = rows.length === this.rows.length && rows[0].length === this.rows[0].length;
    this.rows = rows;
    this.#undecided = undecided;
    if (!isSameShape) this.#build();
    this.#paint(rows, undecided);
  }

  /** @param {string} text */
  #isSymbol = (text) =>
    this.symbols.includes(text) ||
    (/^[1-9][0-9]*$/.test(text) && Number(text) <= this.tool.largestNumber);

  /** @type {(rows: Sketch, undecided?: number[]) => void} */
  #paint(rows, undecided = []) {
    const symbols = rows.flat();
    this.#grid?.paint((square) => {
      const symbol = symbols[square];
      const ink = this.tool.inks[this.symbols.indexOf(symbol)] ?? {
        name: symbol,
        look: "plain",
        text: symbol,
      };
      const isUndecided = undecided.includes(square);
      return {
        data: {
          symbol,
          look: ink.look,
          undecided: isUndecided && "",
          chosen: this.tool.hasPad && square === this.#chosen && "",
        },
        words: [ink.name, isUndecided && "undecided"],
        text: ink.text,
      };
    });
  }

  /** @param {Sketch} rows */
  #change(rows) {
    this.onChange(rows);
    this.show(rows);
  }

  /** @param {Sketch} rows */
  #resized(rows) {
    const height = this.tool.side || this.height.valueAsNumber;
    const width = this.tool.isSquare ? height : this.width.valueAsNumber;
    return Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, column) => rows[row]?.[column] ?? this.symbols[0]),
    );
  }

  /** @type {(squares: number[], symbol: string) => Sketch} */
  #inked(squares, symbol) {
    const [empty, second] = this.symbols;
    const symbols = this.rows.flat();
    const isPairing = find(this.root, "[data-pairing]", HTMLInputElement)?.checked;
    for (const square of squares) {
      const opposite = symbols.length - 1 - square;
      if (isPairing && (symbol === empty) !== (symbols[opposite] === empty)) {
        symbols[opposite] = symbol === empty ? empty : second;
      }
      symbols[square] = symbol;
    }
    return this.rows.map((row, at) => symbols.slice(at * row.length, (at + 1) * row.length));
  }

  /** @type {(square: number, by: number) => string} */
  #nextSymbol(square, by) {
    const at = this.symbols.indexOf(this.rows.flat()[square]);
    return at < 0 ? this.symbols[0] : String(this.symbols.at((at + by) % this.symbols.length));
  }

  #build() {
    const [height, width] = [this.rows.length, this.rows[0].length];
    if (!this.tool.side) [this.height.valueAsNumber, this.width.valueAsNumber] = [height, width];
    const board = element("div", {
      class: "sketch",
      role: "grid",
      "aria-label": gettext("Drawing board"),
    });
    Object.assign(board.dataset, { rows: height, columns: width });
    board.style.setProperty("--longest", String(Math.max(height, width, 5)));
    for (let row = 1; row <= height; row++) {
      const line = board.appendChild(element("div", { role: "row" }));
      for (let column = 1; column <= width; column++) {
        line.append(
          element("button", {
            type: "button",
            role: "gridcell",
            "data-row": row,
            "data-col": column,
            class: `${this.#endsBlock(row) ? "floor" : ""} ${this.#endsBlock(column) ? "wall" : ""}`,
          }),
        );
      }
    }
    part(this.root, "canvas").replaceChildren(board);
    this.#grid = new Grid(board);
    if (this.tool.hasPad) this.#listenWithPad(this.#grid);
    else this.#listen(this.#grid);
  }

  /** @param {number} line */
  #endsBlock = (line) => line % this.tool.block === 0 && line < this.rows.length;

  #addPad() {
    const pad = element("div", { class: "sketch-pad" });
    for (const { symbol, name, text } of [...this.tool.inks.slice(1), this.tool.inks[0]]) {
      const key = pad.appendChild(element("button", { type: "button", "aria-label": name }));
      key.textContent = text || "␣";
      key.addEventListener("click", () => this.#fill(symbol));
    }
    // The arrows go on working after a click on the pad.
    pad.addEventListener("mousedown", (event) => event.preventDefault());
    part(this.root, "canvas").after(pad);
  }

  /** @param {number} square */
  #choose(square) {
    const squares = this.#grid?.squares ?? [];
    this.#chosen = Math.max(0, Math.min(square, squares.length - 1));
    if (this.#grid?.element.contains(document.activeElement)) squares[this.#chosen].focus();
    this.#paint(this.rows, this.#undecided);
  }

  /** @param {string} symbol */
  #fill(symbol) {
    this.#change(this.#inked([this.#chosen], symbol));
    this.#choose(this.#chosen + 1);
  }

  /** @param {Grid} grid */
  #listenWithPad(grid) {
    const [empty] = this.symbols;
    // Not every browser gives a clicked button the focus.
    grid.element.addEventListener("click", (event) => grid.squares[grid.indexIn(event)]?.focus());
    grid.element.addEventListener("focusin", (event) => this.#choose(grid.indexIn(event)));
    grid.element.addEventListener("keydown", (event) => {
      const { key } = event;
      if (event.metaKey || event.ctrlKey || event.altKey) return;
      if (key === "Backspace" && this.rows.flat()[this.#chosen] === empty)
        this.#choose(this.#chosen - 1);
      if (["Backspace", "Delete"].includes(key)) this.#change(this.#inked([this.#chosen], empty));
      else if ([" ", "0"].includes(key)) this.#fill(empty);
      else if (this.#isSymbol(key)) this.#fill(key);
      else return;
      event.preventDefault();
    });
    grid.element.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
  }

  /** @param {Grid} grid */
  #listen(grid) {
    /** @type {(stroke: Stroke) => Sketch} */
    const painted = ({ from, crossed }) => this.#inked(crossed, this.#nextSymbol(from, 1));
    const paints = this.symbols.length === 2;
    grid.element.classList.toggle("paints", paints);
    watchGestures(grid, {
      tap: (square) => this.#change(this.#inked([square], this.#nextSymbol(square, 1))),
      otherTap: (square) => this.#change(this.#inked([square], this.#nextSymbol(square, -1))),
      drag: (stroke) => paints && this.#paint(painted(stroke)),
      drop: (stroke) => paints && this.#change(painted(stroke)),
      cancel: () => paints && this.#paint(this.rows),
    });
    grid.element.addEventListener("keydown", (event) => this.#type(event, grid.indexIn(event)));
  }

  /** @type {(event: KeyboardEvent, square: number) => void} */
  #type(event, square) {
    // AltGr, which types # on some keyboards, arrives as Ctrl with Alt.
    if (square < 0 || event.metaKey || event.ctrlKey !== event.altKey) return;
    const key = ["Backspace", "Delete"].includes(event.key) ? this.symbols[0] : event.key;
    const goesOn =
      square === this.#typed.square && event.timeStamp - this.#typed.at < NEXT_DIGIT_MILLISECONDS;
    const symbol = [goesOn ? this.rows.flat()[square] + key : "", key].find(this.#isSymbol);
    if (!symbol) return;
    event.preventDefault();
    this.#typed = { square, at: event.timeStamp };
    this.#change(this.#inked([square], symbol));
  }
}

/** @type {(tag: string, attributes: Record<string, string | number>) => HTMLElement} */
function element(tag, attributes) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}
