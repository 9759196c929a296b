// How discs move, as in engine/board.py. Marks are the pegs and the count of moves: "2/1/-:1".

/** @typedef {{disc: number, source: number, target: number}} Move */

/**
 * Each peg's discs, from the bottom up.
 * @param {string} marks
 */
export const stacksIn = (marks) =>
  marks
    .split(":")[0]
    .split("/")
    .map((stack) => [...stack.replace("-", "")].map(Number));

/** @param {string} marks */
export const movesIn = (marks) => Number(marks.split(":")[1]);

/**
 * Each disc's peg, from the smallest.
 * @param {string} marks
 */
export function layoutIn(marks) {
  const stacks = stacksIn(marks);
  return stacks.flat().map((_, at) => stacks.findIndex((stack) => stack.includes(at + 1)));
}

/**
 * A bare peg's top is larger than any disc.
 * @type {(marks: string, peg: number) => number}
 */
export const topOf = (marks, peg) => stacksIn(marks)[peg].at(-1) ?? Infinity;

/**
 * The same marks, if the rules forbid the move.
 * @type {(marks: string, source: number, target: number) => string}
 */
export function moved(marks, source, target) {
  if (topOf(marks, source) >= topOf(marks, target)) return marks;
  const stacks = stacksIn(marks);
  stacks[target].push(...stacks[source].splice(-1));
  return `${stacks.map((stack) => stack.join("") || "-").join("/")}:${movesIn(marks) + 1}`;
}

/** @type {(marks: string, start: string) => boolean} */
export function isPosition(marks, start) {
  const parts = (/** @type {string} */ text) => text.split(":")[0].match(/[\d/]/g)?.sort().join();
  return (
    /^((-|(?=\d)9?8?7?6?5?4?3?2?1?)[/:])+\d{1,6}$/.test(marks) &&
    marks.split(":").length === 2 &&
    parts(marks) === parts(start)
  );
}
