// Keyboard focus in a role="grid" board: one tab stop, and arrows inside it.

export const SQUARE = "[data-row]";

/** Returns the squares in reading order. */
export function manageFocus(grid) {
  const squares = [...grid.querySelectorAll(SQUARE)];
  const width = Number(squares.at(-1).dataset.col);
  const height = squares.length / width;
  let stop = squares.find((square) => square.matches("button")) ?? squares[0];
  for (const square of squares) square.tabIndex = square === stop ? 0 : -1;

  grid.addEventListener("focusin", ({ target }) => {
    if (!target.matches(SQUARE)) return;
    stop.tabIndex = -1;
    stop = target;
    stop.tabIndex = 0;
  });

  grid.addEventListener("keydown", (event) => {
    if (event.altKey || event.metaKey || !event.target.matches(SQUARE)) return;
    // On a square that is no button, Space would scroll the page.
    if (event.key === " " && !event.target.matches("button")) event.preventDefault();
    const row = Number(event.target.dataset.row);
    const column = Number(event.target.dataset.col);
    const next = {
      ArrowUp: [Math.max(row - 1, 1), column],
      ArrowDown: [Math.min(row + 1, height), column],
      ArrowLeft: [row, Math.max(column - 1, 1)],
      ArrowRight: [row, Math.min(column + 1, width)],
      Home: [event.ctrlKey ? 1 : row, 1],
      End: [event.ctrlKey ? height : row, width],
      PageUp: [1, column],
      PageDown: [height, column],
    }[event.key];
    if (!next) return;
    event.preventDefault();
    squares[(next[0] - 1) * width + next[1] - 1].focus();
  });

  return squares;
}

/** Sets or, for a missing value, removes an attribute; leaves the element alone if it agrees. */
export function setAttribute(element, name, value) {
  if (value === undefined || value === null || value === false) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}
