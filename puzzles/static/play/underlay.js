// Rectangles and lines that lie under a board's squares, as puzzles/game/underlay.py draws them.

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
  const elements = [...shapes, ...shapesIn(looks)].map(({ first, last, margin, look }) => {
    const [y1, x1, y2, x2] = [first, last].flatMap(grid.place).map((count) => SIDE * (count + 0.5));
    const [width, height] = [x2 - x1 + 2 * margin, y2 - y1 + 2 * margin];
    const geometry = margin
      ? { x: x1 - margin, y: y1 - margin, width, height, rx: 10 }
      : { x1, y1, x2, y2 };
    const element = document.createElementNS(layer.namespaceURI, margin ? "rect" : "line");
    for (const [name, value] of Object.entries({ class: look, ...geometry }))
      element.setAttribute(name, String(value));
    return element;
  });
  layer.replaceChildren(...elements);
}
