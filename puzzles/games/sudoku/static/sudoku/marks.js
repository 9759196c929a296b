// Sudoku's marks, two characters for each square as in play.py, and the moves that change them.

/**
 * The lowest bit of `notes` is a 1. A square with a digit has none.
 * @typedef {{digit: number, notes: number}} Cell
 */

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const FORM = /^(x[1-9]|[0-9a-f][0-9a-v]){81}$/;

/** @param {number} digit */
const bit = (digit) => (1 << digit) >> 1;

/** @type {(marks: string) => Cell[]} */
export const read = (marks) =>
  (marks.match(/../g) ?? []).map((pair) =>
    pair[0] === "x"
      ? { digit: Number(pair[1]), notes: 0 }
      : { digit: 0, notes: Number.parseInt(pair, 32) },
  );

/** @type {(marks: string, change: (cell: Cell, square: number, all: Cell[]) => Cell) => string} */
const changed = (marks, change) =>
  read(marks)
    .map(change)
    .map(({ digit, notes }) => (digit ? `x${digit}` : notes.toString(32).padStart(2, "0")))
    .join("");

/** @param {Cell} cell */
export const notesOf = ({ notes }) => DIGITS.filter((digit) => notes & bit(digit));

/** @param {number} square */
const unitsOf = (square) => [
  Math.floor(square / 9),
  square % 9,
  Math.floor(square / 27) * 3 + Math.floor((square % 9) / 3),
];

/** @type {(one: number, other: number) => boolean} */
export const sees = (one, other) => unitsOf(one).some((unit, at) => unit === unitsOf(other)[at]);

/**
 * A digit takes itself off the notes that it sees. 0 empties the square.
 * @type {(marks: string, square: number, digit: number) => string}
 */
export const withDigit = (marks, square, digit) =>
  changed(marks, (cell, at) => {
    if (at === square) return { digit, notes: 0 };
    return cell.notes && sees(at, square) ? { ...cell, notes: cell.notes & ~bit(digit) } : cell;
  });

/** @type {(marks: string, square: number, digit: number) => string} */
export const withNoteToggled = (marks, square, digit) =>
  changed(marks, (cell, at) =>
    at === square ? { ...cell, notes: cell.notes ^ bit(digit) } : cell,
  );

/**
 * As notes, the digits that a square does not see.
 * @type {(cells: Cell[], square: number) => number}
 */
const unseenFrom = (cells, square) =>
  cells.reduce((notes, { digit }, at) => (sees(at, square) ? notes & ~bit(digit) : notes), 511);

/**
 * An empty square with no notes gets every digit that it does not see. Others keep theirs, and get
 * back any digit that has gone from their sight since `before`.
 * @type {(marks: string, before?: string) => string}
 */
export function withAllNotes(marks, before = marks) {
  const earlier = read(before);
  return changed(marks, ({ digit, notes }, square, all) => {
    const unseen = unseenFrom(all, square);
    return { digit, notes: notes ? notes | (unseen & ~unseenFrom(earlier, square)) : unseen };
  });
}

/**
 * With the digits that `to` has and `from` lacks.
 * @type {Guide["advance"]}
 */
export function advance(marks, from, to) {
  const [now, before] = [read(marks), read(from)];
  return read(to).reduce(
    (sofar, { digit }, at) =>
      digit && !before[at].digit && now[at].digit !== digit ? withDigit(sofar, at, digit) : sofar,
    marks,
  );
}

/** @type {Guide["mistakes"]} */
export function mistakes(marks, answer) {
  const right = read(answer);
  return read(marks).flatMap(({ digit }, at) =>
    digit && digit !== right[at].digit ? { squares: [at], applied: withDigit(marks, at, 0) } : [],
  );
}
