// A shortest solution, for Hint with no network.

/**
 * The top row's presses settle all the rest, so each way to press it is chased down the board.
 * @param {boolean[]} lights
 * @param {number[][]} flips The cells that each press flips.
 */
export function shortestSolution(lights, flips) {
  const size = Math.sqrt(lights.length);
  const solutions = [];
  for (let top = 0; top < 2 ** size; top++) {
    const left = [...lights];
    const presses = [];
    for (const cell of lights.keys()) {
      if (!(cell < size ? (top >> cell) & 1 : left[cell - size])) continue;
      presses.push(cell);
      for (const flipped of flips[cell]) left[flipped] = !left[flipped];
    }
    if (!left.includes(true)) solutions.push(presses);
  }
  return solutions.sort((one, other) => one.length - other.length)[0];
}
