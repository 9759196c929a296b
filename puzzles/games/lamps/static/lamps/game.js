// Lamps: input and painting. Its marks are a character for each square, as in play.py.

import { find } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import { watchGestures } from "../play/gestures.js";
import { Grid } from "../play/grid.js";
import { edited } from "../play/history.js";
import { covered } from "../play/kinds/covered.js";
import { sum } from "../play/kinds/sum.js";
import { markingRuledOut } from "../play/ruled_out.js";
import { play } from "../play/session.js";

const [EMPTY, LAMP, DOT] = ["-", "o", "x"];
/** @type {Record<string, string>} */
const NAMES = { [EMPTY]: "empty", [LAMP]: "lamp", [DOT]: "dot" };
/** @type {Record<string, string>} */
const AFTER_TAP = { [EMPTY]: LAMP, [LAMP]: DOT, [DOT]: EMPTY };
/** @type {Record<string, string>} */
const WALL_STATES = { met: "satisfied", broken: "overfull" };
/** @type {Record<string, string>} */
const WORDS = {
  empty: gettext("empty"),
  lamp: gettext("lamp"),
  dot: gettext("dot"),
  lit: gettext("lit"),
  dark: gettext("dark"),
  clashing: gettext("clashing"),
  satisfied: gettext("satisfied"),
  overfull: gettext("overfull"),
  trial: gettext("on trial"),
  "supposed lamp": gettext("supposed lamp"),
  "supposed dot": gettext("supposed dot"),
};

/** @param {string} mark */
const dotIfEmpty = (mark) => (mark === EMPTY ? DOT : mark);

/** @type {(table: Table) => View} */
function view(table) {
  const grid = new Grid(find(table.root, ".board"));
  const walls = grid.squares.map(({ dataset }) => dataset.wall);
  const { runs, numbers } = table.constraints;

  /** @type {(squares: number[], next: (mark: string) => string) => (marks: string) => string} */
  const marking = (squares, next) => (marks) =>
    edited(
      marks,
      squares.filter((square) => !walls[square]).map((square) => [square, next(marks[square])]),
    );

  watchGestures(grid, {
    tap: (square) => table.move(marking([square], (mark) => AFTER_TAP[mark])),
    otherTap: (square) => table.move(marking([square], (mark) => (mark === DOT ? EMPTY : DOT))),
    drag: ({ crossed }) => table.preview(marking(crossed, dotIfEmpty)(table.marks)),
    drop: ({ crossed }) => table.move(marking(crossed, dotIfEmpty)),
    cancel: () => table.preview(),
  });

  /**
   * The squares from one lamp to another that it lights.
   * @param {Scene} scene
   */
  function clashingSquares({ marks, groups }) {
    const crowded = runs.filter((_, index) => groups.runs[index].state === "broken");
    return new Set(
      crowded.flatMap(({ of: run }) => {
        const along = run.map((/** @type {number} */ square) => marks[square]);
        return run.slice(along.indexOf(LAMP), along.lastIndexOf(LAMP) + 1);
      }),
    );
  }

  /** @param {Scene} scene */
  function paint(scene) {
    const { marks, looks, bookmark, groups } = scene;
    const clashing = clashingSquares(scene);
    const wallStates = new Map(
      numbers.map(({ at }, index) => [at, WALL_STATES[groups.numbers[index].state]]),
    );
    grid.paint((square) => {
      const wall = walls[square];
      if (wall) {
        const state = wallStates.get(square);
        const name = wall === "#" ? gettext("wall") : gettext("wall %(number)s", { number: wall });
        return { data: { wall, state }, words: [name, state && WORDS[state]] };
      }
      const mark = NAMES[marks[square]];
      const lit = groups.light[0].reached.has(square);
      const state = clashing.has(square) && "clashing";
      const onTrial = bookmark !== null && bookmark[square] !== marks[square];
      const said = [
        mark,
        lit ? "lit" : "dark",
        state,
        `supposed ${looks[square]?.ghost}`,
        onTrial && "trial",
      ];
      return {
        data: { mark, lit: lit && "", state, trial: onTrial && "" },
        words: said.map((word) => word && WORDS[word]),
      };
    }, looks);
  }

  /** @type {(marks: string, square: number) => boolean} */
  const isLit = (marks, square) =>
    runs.some(
      ({ of: run }) =>
        run.includes(square) && run.some((/** @type {number} */ at) => marks[at] === LAMP),
    );

  return {
    isPosition: (marks) =>
      marks.length === walls.length &&
      [...marks].every((mark, square) => (walls[square] ? mark === EMPTY : NAMES[mark])),
    values: (marks) => [...marks].map((mark) => Number(mark === LAMP)),
    paint,
    autoMarks: markingRuledOut((marks) =>
      numbers.flatMap(({ of: beside, most }) => {
        const lamps = beside.filter((/** @type {number} */ square) => marks[square] === LAMP);
        return lamps.length >= most ? beside : [];
      }),
    ),
    guide: { isNeedless: isLit },
  };
}

play("lamps", { kinds: { sum, covered }, view });
