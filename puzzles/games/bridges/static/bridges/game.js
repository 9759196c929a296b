// Bridges: input and painting. Its marks are a character for each link, as in play.py.

import { find } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import { watchGestures } from "../play/gestures.js";
import { Grid } from "../play/grid.js";
import { edited } from "../play/history.js";
import { connected } from "../play/kinds/connected.js";
import { exclusive } from "../play/kinds/exclusive.js";
import { sum } from "../play/kinds/sum.js";
import { play } from "../play/session.js";
import { paintShapes } from "../play/underlay.js";

/** @typedef {{index: number, first: number, last: number, isAcross: boolean, water: number[]}} Link */

const SHORTEST_SWIPE_PIXELS = 16;
const [NONE, CLOSED] = ["-", "x"];
/** @type {Record<string, string>} */
const AFTER_TAP = { [NONE]: "1", 1: "2", 2: NONE, [CLOSED]: "1" };
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, string>} */
const STATES = {
  full: gettext("full"),
  overfull: gettext("overfull"),
  "closed-off": gettext("closed off"),
};
const ACROSS = [gettext("to the right"), gettext("to the left"), gettext("across")];
const DOWN = [gettext("down"), gettext("up"), gettext("down")];

/** @param {string} mark */
const cycled = (mark) => AFTER_TAP[mark];
/** @param {string} mark */
const closedOrOpened = (mark) => (mark === CLOSED ? NONE : CLOSED);

/** @type {(link: Link, mark: string, square: number) => string} */
function inWords({ first, last, isAcross }, mark, square) {
  const way = (isAcross ? ACROSS : DOWN)[square === first ? 0 : square === last ? 1 : 2];
  if (mark === CLOSED) return gettext("closed %(way)s", { way });
  return mark === "1"
    ? gettext("one bridge %(way)s", { way })
    : gettext("two bridges %(way)s", { way });
}

/** @type {(table: Table) => View} */
function view(table) {
  const grid = new Grid(find(table.root, ".board"));
  const numbers = grid.squares.map(({ dataset }) => dataset.island);
  const { crossings, joined } = table.constraints;
  /** @type {Link[]} */
  const links = joined[0].links.map(
    (/** @type {number[]} */ [first, last], /** @type {number} */ index) => {
      const isAcross = grid.place(first)[0] === grid.place(last)[0];
      const step = isAcross ? 1 : grid.columns;
      const water = Array.from(
        { length: (last - first) / step - 1 },
        (_, n) => first + (n + 1) * step,
      );
      return { index, first, last, isAcross, water };
    },
  );
  const linksAt = numbers.map((_, square) =>
    links.filter(({ first, last, water }) => [first, last, ...water].includes(square)),
  );
  /**
   * An island that was tapped, and waits for a tap on its neighbour.
   * @type {{square: number, marks: string} | null}
   */
  let picked = null;
  /**
   * The link of the last tap, which a double tap takes again.
   * @type {Link | undefined}
   */
  let tapped;

  /** @type {(link: Link | undefined, next: (mark: string) => string) => (marks: string) => string} */
  const marking = (link, next) => (marks) =>
    link ? edited(marks, [[link.index, next(marks[link.index])]]) : marks;

  /** @param {number | null} square */
  function pick(square) {
    picked = square === null || table.isLocked ? null : { square, marks: table.marks };
    table.preview();
  }

  /** @type {(square: number, dx: number, dy: number) => Link | undefined} */
  function linkTowards(square, dx, dy) {
    const across = Math.abs(dx) > Math.abs(dy);
    const behind = (across ? dx : dy) > 0 ? "last" : "first";
    return linksAt[square].find((link) => link.isAcross === across && link[behind] !== square);
  }

  /**
   * Where two links cross, the one that is more likely meant, or else the one nearer to the finger.
   * @type {(square: number, likely: string[], point?: Point) => Link | undefined}
   */
  function linkOver(square, likely, point) {
    const over = linksAt[square];
    if (over.length < 2) return over[0];
    for (const marks of likely) {
      const fitting = over.filter(({ index }) => marks.includes(table.marks[index]));
      if (fitting.length === 1) return fitting[0];
      if (fitting.length) break;
    }
    if (!point)
      return void table.say(
        gettext("Two links cross here. Choose an island, and then its neighbour."),
      );
    const { left, top, width } = grid.squares[square].getBoundingClientRect();
    return linkTowards(square, point.clientX - left - width / 2, point.clientY - top - width / 2);
  }

  /** @type {(next: (mark: string) => string, likely: string[]) => Gestures["tap"]} */
  const tapping = (next, likely) => (square, point, isSecond) => {
    const from = picked?.square;
    if (!isSecond) {
      const own = from === undefined || from === square ? [] : linksAt[from];
      tapped = own.find((link) => linksAt[square].includes(link));
      if (!numbers[square]) tapped ??= linkOver(square, likely, point);
    }
    pick(numbers[square] && !tapped && !isSecond && from !== square ? square : null);
    table.move(marking(tapped, next));
  };

  /**
   * A swipe that only just misses an island is from that island.
   * @param {Stroke} stroke
   */
  function linkAlong({ origin, from, dx, dy }) {
    if (Math.hypot(dx, dy) < SHORTEST_SWIPE_PIXELS) return;
    const miss = grid.squares[0].offsetWidth / 4;
    const near = [-miss, miss].flatMap((x) =>
      [-miss, miss].map((y) => grid.indexAt(origin.clientX + x, origin.clientY + y)),
    );
    const island = [from, ...near].find((square) => numbers[square]) ?? from;
    return linkTowards(island, dx, dy) ?? linkTowards(from, dx, dy);
  }

  /** @param {Stroke} stroke */
  const stroking = (stroke) => marking(linkAlong(stroke), stroke.other ? closedOrOpened : cycled);

  watchGestures(grid, {
    tap: tapping(cycled, ["12", NONE]),
    otherTap: tapping(closedOrOpened, [NONE + CLOSED]),
    drag: (stroke) => table.preview(stroking(stroke)(table.marks)),
    drop: (stroke) => table.move(stroking(stroke)),
    cancel: () => table.preview(),
    swipes: true,
    claims: ({ from, dx, dy }) =>
      "zoomed" in table.root.dataset && Boolean(numbers[from] && linkTowards(from, dx, dy)),
  });

  /** @param {KeyboardEvent} event */
  function takeKey(event) {
    if (event.key === "Escape") pick(null);
    const [way, square] = [ARROWS[event.key], grid.indexIn(event)];
    if (!way || !event.shiftKey || square < 0) return;
    event.preventDefault();
    event.stopPropagation(); // The focus stays on the island.
    if (!event.repeat) table.move(marking(linkTowards(square, way[0], way[1]), cycled));
  }
  grid.element.addEventListener("keydown", takeKey, { capture: true });

  /**
   * Each island's state, by its square.
   * @param {Scene} scene
   */
  function islandStates({ groups }) {
    /** @type {Record<number, string>} */
    const states = {};
    groups.islands.forEach(({ state }, island) => {
      if (state !== "open") states[joined[0].of[island]] = state === "met" ? "full" : "overfull";
    });
    /** @type {number[][]} */
    const parts = groups.joined[0].groups;
    const full = parts.filter(
      (part) =>
        parts.length > 1 &&
        !table.hidesClashes &&
        part.every((square) => states[square] === "full"),
    );
    for (const square of full.flat()) states[square] = "closed-off";
    return states;
  }

  /** @param {Scene} scene */
  function paint(scene) {
    const { marks, looks, bookmark, groups } = scene;
    if (picked?.marks !== marks) picked = null;
    const states = islandStates(scene);
    const crossed = crossings.filter((_, index) => groups.crossings[index].state === "broken");
    /** @param {Link} link */
    const isOnTrial = ({ index }) => bookmark !== null && bookmark[index] !== marks[index];
    grid.paint((square) => {
      const island = numbers[square];
      const marked = linksAt[square].filter(({ index }) => marks[index] !== NONE);
      const isCrossing = crossed.some(({ at }) => at === square);
      const [isPicked, trial] = [picked?.square === square, marked.some(isOnTrial)];
      return {
        data: {
          island,
          state: isCrossing ? "crossing" : states[square],
          picked: isPicked && "",
          trial: trial && "",
        },
        words: [
          island ? gettext("island %(number)s", { number: island }) : gettext("water"),
          ...marked.map((link) => inWords(link, marks[link.index], square)),
          isCrossing ? gettext("crossing") : STATES[states[square]],
          trial && gettext("on trial"),
          isPicked && gettext("chosen"),
        ],
      };
    }, looks);
    const shapes = links.flatMap((link) => {
      const mark = marks[link.index];
      const look =
        mark === CLOSED
          ? "built-closed"
          : crossed.some(({ of }) => of.includes(link.index))
            ? "crossed"
            : "built";
      return mark === NONE
        ? []
        : {
            ...link,
            margin: mark === "2" ? 10 : 0,
            look: isOnTrial(link) ? `${look} trial` : look,
          };
    });
    paintShapes(grid, shapes, looks);
  }

  return {
    isPosition: (marks) => marks.length === links.length && [...marks].every(cycled),
    values: (marks) => [...marks].map((mark) => Number(mark) || 0),
    paint,
    guide: {
      isWrong: (mark, answer) =>
        mark === CLOSED ? Number(answer) > 0 : Number(mark) > (Number(answer) || 0),
      isNeedless: (marks, link, wanted) => Number(marks[link]) > Number(wanted),
      squaresOf: (link) => [links[link].first, links[link].last],
      takenBack: (mark) => (mark === "2" ? "1" : NONE),
    },
  };
}

play("bridges", { kinds: { sum, exclusive, connected }, view });
