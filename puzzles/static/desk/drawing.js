// A board to draw on. It knows the squares' symbols and nothing of the rules.

import { manageFocus, setAttribute } from "../lampsite/grid.js";

const CYCLE = ".#01234";
const [WHITE, WALL] = CYCLE;
const TYPED = { x: WALL, X: WALL, Backspace: WHITE, Delete: WHITE };

export class Drawing {
  /** `onChange(rows)` hears of the editor's own changes, not of `show`. */
  constructor(root, onChange) {
    this.part = (name) => root.querySelector(`[data-${name}]`);
    this.onChange = onChange;
    this.past = [];
    this.show(this.#resized([]));

    for (const side of [this.part("rows"), this.part("columns")]) {
      side.addEventListener("change", () => {
        side.value = Math.min(Math.max(Math.round(side.valueAsNumber) || 1, 1), side.max);
        this.#change(this.#resized(this.rows));
      });
    }
    this.part("clear").addEventListener("click", () => this.#change(this.#resized([])));
    this.part("undo").addEventListener("click", () => {
      if (!this.past.length) return;
      this.show(this.past.pop());
      onChange(this.rows);
    });
  }

  show(rows) {
    const isSameShape = rows.length === this.rows?.length && rows[0].length === this.rows[0].length;
    this.rows = rows;
    if (!isSameShape) this.#build();
    [...rows.join("")].forEach((symbol, index) => {
      const square = this.squares[index];
      const name = { [WHITE]: "white", [WALL]: "wall" }[symbol] ?? `wall ${symbol}`;
      setAttribute(square, "data-wall", symbol !== WHITE && symbol);
      setAttribute(square, "data-mark", symbol === WHITE && "empty");
      setAttribute(square, "aria-label", `Row ${square.dataset.row}, column ${square.dataset.col}: ${name}`);
    });
    setAttribute(this.part("undo"), "aria-disabled", !this.past.length);
  }

  #change(rows) {
    this.past.push(this.rows);
    this.show(rows);
    this.onChange(rows);
  }

  #resized(rows) {
    const width = this.part("columns").valueAsNumber;
    return Array.from({ length: this.part("rows").valueAsNumber }, (_, row) => (rows[row] ?? "").padEnd(width, WHITE).slice(0, width));
  }

  #set(index, symbol) {
    const symbols = [...this.rows.join("")];
    const opposite = symbols.length - 1 - index;
    if (this.part("mirror").checked && (symbol === WHITE) !== (symbols[opposite] === WHITE)) {
      symbols[opposite] = symbol === WHITE ? WHITE : WALL;
    }
    symbols[index] = symbol;
    const width = this.rows[0].length;
    this.#change(this.rows.map((_, row) => symbols.slice(row * width, (row + 1) * width).join("")));
  }

  #cycle(index, by) {
    this.#set(index, CYCLE.at((CYCLE.indexOf(this.rows.join("")[index]) + by) % CYCLE.length));
  }

  #build() {
    const [height, width] = [this.rows.length, this.rows[0].length];
    this.part("rows").value = height;
    this.part("columns").value = width;
    const grid = element("div", { class: "board lamps", role: "grid", "aria-label": "Drawing board" });
    grid.style.width = `${Math.min(1, width / height) * 100}%`;
    for (let row = 1; row <= height; row++) {
      const line = grid.appendChild(element("div", { role: "row" }));
      for (let column = 1; column <= width; column++) {
        line.append(element("button", { type: "button", role: "gridcell", "data-row": row, "data-col": column }));
      }
    }
    this.part("canvas").replaceChildren(grid);
    this.squares = manageFocus(grid);
    this.squares.forEach((square, index) => this.#listen(square, index));
  }

  #listen(square, index) {
    square.addEventListener("click", () => this.#cycle(index, 1));
    square.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      this.#cycle(index, -1);
    });
    square.addEventListener("keydown", (event) => {
      const symbol = TYPED[event.key] ?? event.key;
      // AltGr, which types # on some keyboards, arrives as Ctrl with Alt.
      if (symbol.length !== 1 || !CYCLE.includes(symbol) || event.metaKey || event.ctrlKey !== event.altKey) return;
      event.preventDefault();
      this.#set(index, symbol);
    });
  }
}

function element(tag, attributes) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}
