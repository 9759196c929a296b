// The cells of templates/lightsout/board.html. They are updated, never replaced, so that no tap
// and no focus is lost. A pattern is written as the server writes it: "010-111-010".

import { manageFocus, setAttribute } from "../lampsite/grid.js";

const OUTLINES = { press: ", press here", quiet: ", in the quiet pattern" };

export const countOn = (pattern) => pattern.split("1").length - 1;
export const filled = (pattern, digit) => pattern.replace(/[01]/g, digit);
export const isOn = (pattern, cell) => pattern.replaceAll("-", "")[cell] === "1";
export const cellsOn = (pattern) => [...pattern.replaceAll("-", "")].flatMap((digit, cell) => (digit === "1" ? [cell] : []));

/** `pattern` with each of `cells` flipped, once for each time that it is listed. */
export function flipped(pattern, cells) {
  let cell = -1;
  return pattern.replace(/[01]/g, (digit) => {
    cell += 1;
    return (Number(digit) + cells.filter((listed) => listed === cell).length) % 2;
  });
}

export class Cells {
  constructor(grid) {
    this.grid = grid;
    this.buttons = manageFocus(grid);
    this.size = grid.children.length;
    for (const { dataset, style } of this.buttons) {
      style.setProperty("--diagonal", Number(dataset.row) + Number(dataset.col) - 2);
    }
  }

  /** What the grid shows now. */
  get lights() {
    const digits = (row) => [...row.children].map(({ dataset }) => Number(dataset.on === "true")).join("");
    return [...this.grid.children].map(digits).join("-");
  }

  paint(lights, outlined = [], outline = "press") {
    this.buttons.forEach((button, cell) => {
      const { row, col } = button.dataset;
      const [on, isOutlined] = [isOn(lights, cell), outlined.includes(cell)];
      const label = `Row ${row}, column ${col}: ${on ? "on" : "off"}${isOutlined ? OUTLINES[outline] : ""}`;
      setAttribute(button, "data-on", String(on));
      setAttribute(button, "data-hint", isOutlined && outline);
      setAttribute(button, "aria-label", label);
    });
  }
}
