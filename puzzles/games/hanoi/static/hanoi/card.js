// Hanoi on the day's page, solved. That is the diagram's small picture, without its frame.

/** @type {SolvedCard} */
export function solve({ svg }) {
  const frame = /** @type {SVGRectElement} */ (svg.querySelector("rect[fill=none]"));
  const box = ["x", "y", "width", "height"].map((name) => frame.getAttribute(name));
  svg.setAttribute("viewBox", box.join(" "));
  while (frame.previousSibling) frame.previousSibling.remove();
  frame.remove();
}
