// Automatic marks, for a game in which a square is "-", "o", or "x" for one that is ruled out.

import { edited } from "./history.js";

/**
 * Marks what a move rules out, and unmarks what it no longer does. Only changes count, so a mark
 * that the player or a hint takes away stays away.
 * @param {(marks: string) => number[]} ruledOutBy
 * @returns {View["autoMarks"]}
 */
export function markingRuledOut(ruledOutBy) {
  /** The squares that the player had marked already. */
  const own = new Set();
  return (marks, before) => {
    const [now, earlier] = [ruledOutBy(marks), before ? ruledOutBy(before) : []];
    const added = now.filter((square) => !earlier.includes(square));
    const freed = earlier.filter((square) => !now.includes(square) && !own.has(square));
    for (const square of added) own[marks[square] === "x" ? "add" : "delete"](square);
    /** @type {(squares: number[], from: string, to: string) => [number, string][]} */
    const turning = (squares, from, to) =>
      squares.filter((square) => marks[square] === from).map((square) => [square, to]);
    return edited(marks, [...turning(freed, "x", "-"), ...turning(added, "-", "x")]);
  };
}
