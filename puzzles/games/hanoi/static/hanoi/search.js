// Shortest ways for Hint with no network, as in engine/search.py. A layout is a number, whose
// digits are its discs' pegs.

/** @typedef {import("./pegs.js").Move} Move */

/**
 * Searches every layout once, and gives the way to the goal from any of them.
 * @type {(goal: number[], pegs: number) => (layout: number[]) => Move[]}
 */
export function waysTo(goal, pegs) {
  const worths = goal.map((_, place) => pegs ** place);
  /** @param {number[]} layout */
  const numberOf = (layout) => layout.reduce((sum, peg, place) => sum + peg * worths[place], 0);
  /** @type {(number: number, move: Move) => number} */
  const after = (number, { disc, source, target }) => number + (target - source) * worths[disc - 1];

  /** @param {number} number */
  function movesFrom(number) {
    const layout = worths.map((worth) => Math.floor(number / worth) % pegs);
    const top = (/** @type {number} */ peg) => layout.indexOf(peg) + 1 || Infinity;
    const moves = [];
    for (let left = 0; left < pegs; left++) {
      for (let right = left + 1; right < pegs; right++) {
        const [source, target] = top(left) < top(right) ? [left, right] : [right, left];
        if (top(source) < Infinity) moves.push({ disc: top(source), source, target });
      }
    }
    return moves;
  }

  const distances = new Int16Array(pegs ** goal.length).fill(-1);
  const queue = [numberOf(goal)];
  distances[queue[0]] = 0;
  for (const here of queue) {
    for (const move of movesFrom(here)) {
      const there = after(here, move);
      if (distances[there] >= 0) continue;
      distances[there] = distances[here] + 1;
      queue.push(there);
    }
  }

  return (layout) => {
    const way = [];
    for (let here = numberOf(layout); distances[here]; here = after(here, way[way.length - 1]))
      way.push(movesFrom(here).filter((move) => distances[after(here, move)] < distances[here])[0]);
    return way;
  };
}
