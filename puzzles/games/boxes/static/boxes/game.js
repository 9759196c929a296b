// Boxes: input and painting. Its marks are a character for each square, as in play.py.

import { find } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import { watchGestures } from "../play/gestures.js";
import { Grid } from "../play/grid.js";
import { regions } from "../play/kinds/regions.js";
import { play } from "../play/session.js";
import { paintShapes } from "../play/underlay.js";

/**
 * `first` is its top left square, and `last` its bottom right one.
 * @typedef {{first: number, last: number, height: number, width: number, squares: number[]}} Box
 */

const MARGIN = 44;

/** @type {(table: Table) => View} */
function view(table) {
  const grid = new Grid(find(table.root, ".board"));
  const { columns } = grid;
  /** @type {number[]} */
  const numbers = table.constraints.boxes[0].numbers;
  /**
   * A box in the making. It is `picked` if a tap began it, and a second tap is to end it.
   * @type {{from: number, to: number, picked: boolean, marks: string} | null}
   */
  let draft = null;

  /** @type {(one: number, other: number) => Box} */
  function between(one, other) {
    const [[row, column], [toRow, toColumn]] = [grid.place(one), grid.place(other)];
    const first = Math.min(row, toRow) * columns + Math.min(column, toColumn);
    const [height, width] = [Math.abs(row - toRow) + 1, Math.abs(column - toColumn) + 1];
    const squares = Array.from(
      { length: height * width },
      (_, n) => first + Math.floor(n / width) * columns + (n % width),
    );
    return { first, last: squares[squares.length - 1], height, width, squares };
  }

  /** @type {(marks: string) => Box[]} */
  const read = (marks) =>
    [...marks.matchAll(/ot*/g)].map(({ 0: topRow, index }) => {
      let last = index + topRow.length - 1;
      for (let below = index + columns; marks[below] === "l"; below += columns) last += columns;
      return between(index, last);
    });

  /** @param {Box[]} boxes */
  function write(boxes) {
    const marks = numbers.map(() => "-");
    for (const { squares, width } of boxes) {
      squares.forEach((square, n) => {
        marks[square] = (n < width ? "ot" : "lx")[Math.min(n % width, 1)];
      });
    }
    return marks.join("");
  }

  /** @type {(boxes: Box[], squares: number[]) => Box[]} */
  const clearOf = (boxes, squares) =>
    boxes.filter((box) => !box.squares.some((square) => squares.includes(square)));
  /** @type {(marks: string, box: Box) => string} */
  const withBox = (marks, box) => write([...clearOf(read(marks), box.squares), box]);

  /**
   * The boxes of `marks` that `other` lacks.
   * @type {(other: string, marks: string) => Box[]}
   */
  const notIn = (other, marks) => read(marks).filter((box) => withBox(other, box) !== other);

  /** @param {typeof draft} next */
  function showDraft(next) {
    draft = next;
    table.preview();
  }

  /** @type {(from: number, to: number) => void} */
  function finish(from, to) {
    showDraft(null);
    if (from !== to || numbers[to] === 1) table.move((marks) => withBox(marks, between(from, to)));
  }

  /** @type {Gestures["tap"]} */
  function tap(square, _point, isSecond) {
    const { marks, isLocked } = table;
    if (isSecond && draft?.from !== square) return;
    if (marks[square] !== "-") table.move((newest) => write(clearOf(read(newest), [square])));
    else if (draft?.picked) finish(draft.from, square);
    else if (!isLocked) showDraft({ from: square, to: square, picked: true, marks });
  }

  watchGestures(grid, {
    tap,
    otherTap: tap,
    drag: ({ from, to }) =>
      (from !== to || !draft?.picked) && showDraft({ from, to, picked: false, marks: table.marks }),
    drop: ({ from, to }) => finish(from, to),
    cancel: () => draft?.picked || showDraft(null),
  });
  for (const name of ["focusin", "mouseover"]) {
    grid.element.addEventListener(name, (event) => {
      const square = grid.indexIn(event);
      if (draft?.picked && square >= 0)
        showDraft({ ...draft, to: table.marks[square] === "-" ? square : draft.from });
    });
  }
  grid.element.addEventListener("keydown", ({ key }) => key === "Escape" && showDraft(null));

  /** @param {Scene} scene */
  function paint({ marks, looks, bookmark, groups }) {
    if (draft?.marks !== marks) draft = null;
    const settled = bookmark === null ? null : read(bookmark);
    const boxes = read(marks).map((box, index) => ({
      ...box,
      isClashing: groups.boxes[0].wrong.has(index + 1),
      isOnTrial: settled?.every(({ first, last }) => first !== box.first || last !== box.last),
    }));
    const boxAt = new Map(boxes.flatMap((box) => box.squares.map((square) => [square, box])));
    const growing = draft && draft.from !== draft.to && between(draft.from, draft.to);
    grid.paint((square) => {
      const box = boxAt.get(square);
      const isCorner = draft?.from === square;
      return {
        data: {
          mark: box ? "box" : "empty",
          state: box?.isClashing && "clashing",
          trial: box?.isOnTrial && "",
          picked: isCorner && "",
          area: isCorner && growing ? String(growing.squares.length) : false,
        },
        words: [
          numbers[square] > 0 && String(numbers[square]),
          box ? gettext("in a box %(height)s high and %(width)s wide", box) : gettext("no box"),
          box?.isClashing && gettext("clashing"),
          box?.isOnTrial && gettext("on trial"),
          isCorner && gettext("first corner"),
        ],
      };
    }, looks);
    const shapes = boxes.map(({ first, last, isClashing, isOnTrial }) => {
      return {
        first,
        last,
        margin: MARGIN,
        look: `${isClashing ? "clashing" : "box"}${isOnTrial ? " trial" : ""}`,
      };
    });
    paintShapes(
      grid,
      growing ? [...shapes, { ...growing, margin: MARGIN, look: "growing" }] : shapes,
      looks,
    );
  }

  /** @param {string} marks */
  function values(marks) {
    const regionAt = numbers.map(() => 0);
    read(marks).forEach(({ squares }, index) => {
      for (const square of squares) regionAt[square] = index + 1;
    });
    return regionAt;
  }

  return {
    isPosition: (marks) =>
      write(read(marks)) === marks &&
      marks.length === numbers.length &&
      read(marks).flatMap(({ squares }) => squares).length === marks.replaceAll("-", "").length,
    values,
    paint,
    guide: {
      mistakes: (marks, answer) =>
        notIn(answer, marks).map(({ squares }) => ({
          squares,
          applied: write(clearOf(read(marks), squares)),
        })),
      advance: (marks, from, to) => notIn(from, to).reduce(withBox, marks),
    },
    adopt: (marks, posted) => read(posted).reduce(withBox, marks),
  };
}

play("boxes", { kinds: { regions }, view });
