// Rectangles and lines that lie under a board's squares, as puzzles/parts/shapes.py draws them.

/**
 * From the middle of the `first` square to that of the `last`, with a `margin` all round.
 * @typedef {{first: number, last: number, margin: number, look: string}} Shape
 */

const SIDE = 100;

/** @type {(looks: Looks) => Shape[]} */
const shapesIn = (looks) =>
  Object.entries(looks).flatMap(([first, { shapes }]) =>
    (shapes?.split(" ") ?? []).map((shape) => {
      const [last, margin, look] = shape.split(",");
      return { first: Number(first), last: Number(last), margin: Number(margin), look };
    }),
  );

/** @type {(grid: import("./grid.js").Grid, shapes: Shape[], looks: Looks) => void} */
export function paintShapes(grid, shapes, looks) {
  const layer = /** @type {SVGElement} */ (grid.element.querySelector(".shapes g"));
  const rectangles = [...shapes, ...shapesIn(looks)].map(({ first, last, margin, look }) => {
    const [[top, left], [bottom, right]] = [grid.place(first), grid.place(last)];
    const [x, y] = [left, top].map((start) => SIDE * (start + 0.5) - margin);
    const [width, height] = [right - left, bottom - top].map((span) => SIDE * span + 2 * margin);
    const rectangle = document.createElementNS(layer.namespaceURI, "rect");
    for (const [name, value] of Object.entries({ class: look, x, y, width, height, rx: 10 })) {
      rectangle.setAttribute(name, String(value));
    }
    return rectangle;
  });
  layer.replaceChildren(...rectangles);
}
