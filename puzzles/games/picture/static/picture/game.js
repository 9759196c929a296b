// Picture: input and painting. Its marks are a character for each square, as in play.py.

import { find, findAll, part, setAttribute } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import { watchGestures } from "../play/gestures.js";
import { Grid } from "../play/grid.js";
import { edited } from "../play/history.js";
import { runs } from "../play/kinds/runs.js";
import { markingRuledOut } from "../play/ruled_out.js";
import { play } from "../play/session.js";
import { certainRuns, watchTicks } from "./clues.js";
import { drawColours, inBlack } from "./colours.js";

const [EMPTY, FILLED, CROSSED] = ["-", "o", "x"];
/** @type {Record<string, string>} */
const NAMES = { [EMPTY]: "empty", [FILLED]: "filled", [CROSSED]: "crossed" };
/** @type {Record<string, number>} */
const VALUES = { [EMPTY]: 0, [FILLED]: 1, [CROSSED]: -1 };
const LINE_STATES = { met: "finished", open: "open", broken: "clashing" };
/** @type {Record<string, string>} */
const WORDS = {
  empty: gettext("empty"),
  filled: gettext("filled"),
  crossed: gettext("crossed out"),
  finished: gettext("finished"),
  clashing: gettext("clashing"),
  "to be filled": gettext("shown as filled"),
  "to be crossed": gettext("shown as crossed out"),
  trial: gettext("on trial"),
};

/**
 * A stroke that starts on its own mark clears that mark. Any other fills only empty squares, so
 * that it can run over what is already there. A tap replaces whatever it finds.
 * @type {(squares: number[], mark: string) => (marks: string) => string}
 */
const marking = (squares, mark) => (marks) => {
  const [from, to] = marks[squares[0]] === mark ? [mark, EMPTY] : [EMPTY, mark];
  const changing = squares.filter((square) => marks[square] === from || squares.length === 1);
  return edited(
    marks,
    changing.map((square) => [square, to]),
  );
};

/**
 * A stroke's squares, kept to the row or the column in which it began.
 * @type {(grid: Grid, stroke: Stroke) => number[]}
 */
function alongOneLine(grid, { from, to }) {
  const [down, across] = grid.place(to).map((count, axis) => count - grid.place(from)[axis]);
  const [distance, stride] = Math.abs(down) > Math.abs(across) ? [down, grid.columns] : [across, 1];
  const length = Math.abs(distance) + 1;
  return Array.from({ length }, (_, step) => from + step * stride * Math.sign(distance));
}

/** @type {(table: Table) => View} */
function view(table) {
  const frame = find(table.root, ".nonogram");
  const grid = new Grid(find(frame, ".board"));
  const crossTool = find(table.root, "[name=tool][value=cross]", HTMLInputElement);
  const [rowClues, columnClues] = ["row", "column"].map((kind) =>
    findAll(frame, `[data-clues=${kind}] li`),
  );
  const { colours } = frame.dataset;
  watchTicks(frame, table);
  /** The square whose row and column stand out, and the length of a stroke that ends there. */
  const cursor = { at: -1, length: 0 };
  /** @type {Scene} */
  let shown;
  /** The marks last judged. At a win, the table does not have them yet. */
  let judged = "";

  /** @param {boolean} isOther */
  const markFor = (isOther) => (crossTool.checked === isOther ? FILLED : CROSSED);

  /** @type {(squares: number[], isOther: boolean) => void} */
  function mark(squares, isOther) {
    pointAt(squares[squares.length - 1]);
    table.move(marking(squares, markFor(isOther)));
  }

  /** @type {(at: number, length?: number) => void} */
  function pointAt(at, length = 0) {
    if (at === cursor.at && length === cursor.length) return;
    Object.assign(cursor, { at, length });
    paint(shown);
  }

  watchGestures(grid, {
    tap: (square) => mark([square], false),
    otherTap: (square) => mark([square], true),
    drag(stroke) {
      const squares = alongOneLine(grid, stroke);
      Object.assign(cursor, { at: squares[squares.length - 1], length: squares.length });
      table.preview(marking(squares, markFor(stroke.other))(table.marks));
    },
    drop: (stroke) => mark(alongOneLine(grid, stroke), stroke.other),
    cancel() {
      cursor.length = 0;
      table.preview();
    },
  });
  for (const name of ["focusin", "mouseover"]) {
    grid.element.addEventListener(name, (event) => {
      if (!cursor.length && grid.indexIn(event) >= 0) pointAt(grid.indexIn(event));
    });
  }
  // A zoomed board scrolls beneath its clues, and the browser takes a square there to be in sight.
  grid.element.addEventListener("focusin", (event) => {
    const square = grid.squares[grid.indexIn(event)];
    if (!square?.matches(":focus-visible")) return;
    const [{ left, top }, { right }, { bottom }] = [square, rowClues[0], columnClues[0]].map(
      (element) => element.getBoundingClientRect(),
    );
    find(table.root, ".game-board").scrollBy(Math.min(left - right, 0), Math.min(top - bottom, 0));
  });
  grid.element.addEventListener("mouseleave", () => cursor.length || pointAt(-1));

  /**
   * Returns what a screen reader says of each clue, as a part of each of its squares.
   * @type {(kind: "row" | "column", clues: HTMLElement[], current: number) => string[][]}
   */
  function paintClues(kind, clues, current) {
    return table.constraints[`${kind}s`].map(({ first, step, length, runs: lengths }, index) => {
      const line = Array.from({ length }, (_, place) => shown.marks[first + place * step]);
      certainRuns(line.join(""), lengths).forEach((isCertain, run) => {
        setAttribute(clues[index].children[run], "data-certain", isCertain && "");
      });
      const state = LINE_STATES[shown.groups[`${kind}s`][index].state];
      const isNudged = line.every((_, at) => shown.looks[first + at * step]?.hint === "nudge");
      const isHinted = isNudged || shown.looks[first]?.line === kind;
      setAttribute(clues[index], "data-state", isHinted ? "hinted" : state);
      setAttribute(clues[index], "data-current", index === current && "");
      const parts = { clue: lengths.join(" ") || "0" };
      const clue =
        kind === "row"
          ? gettext("row clue %(clue)s", parts)
          : gettext("column clue %(clue)s", parts);
      return [clue, WORDS[state]];
    });
  }

  /** @param {string} marks */
  function inFinishedLines(marks) {
    const filled = [...marks].map((one) => Number(one === FILLED));
    return [...table.constraints.rows, ...table.constraints.columns]
      .filter((line) => runs(/** @type {Loose} */ (line), filled).state === "met")
      .flatMap(({ first, step, length }) => Array.from({ length }, (_, at) => first + at * step));
  }

  /** @param {boolean} solved */
  function reveal(solved) {
    setAttribute(frame, "data-revealed", solved && "");
    const drawn = grid.element.querySelector(".colours");
    if (!solved) drawn?.remove();
    else if (colours && !drawn) grid.element.prepend(drawColours(colours, grid.columns));
  }

  /** For gallery.js: the width, the colours and the title, which the page hides as hex. */
  function keepsake() {
    const title = part(table.root, "title")?.dataset.title ?? "";
    const words = decodeURIComponent(title.replace(/../g, "%$&"));
    return `${grid.columns} ${colours ?? inBlack(judged)} ${words}`;
  }

  /** @param {Scene} scene */
  function paint(scene) {
    shown = scene;
    const { marks, looks, bookmark, solved } = scene;
    const current = cursor.at < 0 || solved || table.isLocked ? [] : grid.place(cursor.at);
    const rows = paintClues("row", rowClues, current[0]);
    const columns = paintClues("column", columnClues, current[1]);
    reveal(solved);
    grid.paint((square) => {
      const [row, column] = grid.place(square);
      const name = NAMES[marks[square]];
      const onTrial = bookmark !== null && bookmark[square] !== marks[square];
      const said = [name, `to be ${looks[square]?.ghost}`, onTrial && "trial"];
      return {
        data: {
          mark: name,
          trial: onTrial && "",
          current: (row === current[0] || column === current[1]) && "",
          length: square === cursor.at && cursor.length > 1 && String(cursor.length),
        },
        words: [...said.map((word) => word && WORDS[word]), ...rows[row], ...columns[column]],
      };
    }, looks);
  }

  return {
    isPosition: (marks) =>
      marks.length === grid.squares.length && [...marks].every((one) => NAMES[one]),
    values(marks) {
      judged = marks;
      return [...marks].map((one) => VALUES[one]);
    },
    paint,
    keepsake,
    autoMarks: markingRuledOut(inFinishedLines),
  };
}

play("picture", { kinds: { runs }, view });
