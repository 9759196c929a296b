// The picture on a game's card, for its `card_script` to draw on. It is the game's diagram of the
// start (puzzles/game/diagram.py), so a unit is one square.

export const [INK, PAPER, LIGHT, PALE] = ["ink", "paper", "light", "pale"].map(
  (tone) => `var(--card-${tone})`,
);

export class Card {
  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.svg = svg;
    this.columns = Math.floor(svg.viewBox.baseVal.width);
  }

  /** @type {(columns: number, rows: number) => void} */
  clear(columns, rows) {
    this.columns = columns;
    this.svg.setAttribute("viewBox", `0 0 ${columns} ${rows}`);
    this.svg.replaceChildren();
  }

  /**
   * The middle of a square, which is counted in reading order from 0.
   * @param {number} square
   */
  middle = (square) => [(square % this.columns) + 0.5, Math.floor(square / this.columns) + 0.5];

  /** @type {(name: string, attributes: Record<string, string | number>) => Element} */
  add(name, attributes) {
    const shape = document.createElementNS(this.svg.namespaceURI, name);
    for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, String(value));
    return this.svg.appendChild(shape);
  }

  /** @type {(square: number, fill: string, width?: number, height?: number) => Element} */
  tile(square, fill, width = 1, height = 1) {
    const [x, y] = this.middle(square).map((at) => at - 0.45);
    const size = { width: width - 0.1, height: height - 0.1 };
    return this.add("rect", { x, y, ...size, rx: 0.1, fill, stroke: INK, "stroke-width": 0.04 });
  }

  /** @type {(square: number, text: string, weight?: string) => void} */
  write(square, text, weight = "bold") {
    const [x, y] = this.middle(square);
    const type = { "font-size": 0.6, "font-weight": weight, "text-anchor": "middle" };
    this.add("text", { x, y: y + 0.216, fill: INK, ...type }).textContent = text;
  }
}
