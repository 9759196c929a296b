// The numbers of the clues: which have faded by themselves, and which the player has ticked off.

import { digitOf, findAll, setAttribute, targetIn } from "../lampsite/dom.js";
import * as storage from "../lampsite/storage.js";

const TICKS = "picture:ticks";
const BOARDS_KEPT = 10;

/**
 * Where each run starts if all lie as early as they can, or null if they cannot fit.
 * @type {(line: string, runs: number[]) => number[] | null}
 */
function earliestStarts(line, runs) {
  const failed = new Set();
  /** @type {(from: number, index: number) => number[] | null} */
  function place(from, index) {
    if (index === runs.length) return line.includes("o", from) ? null : [];
    if (failed.has(`${from} ${index}`)) return null;
    for (let start = from, end = from + runs[index]; end <= line.length; start++, end++) {
      const hasRoom = !line.slice(start, end).includes("x") && line[end] !== "o";
      const rest = hasRoom && place(end + 1, index + 1);
      if (rest) return [start, ...rest];
      if (line[start] === "o") break;
    }
    failed.add(`${from} ${index}`);
    return null;
  }
  return place(0, 0);
}

/**
 * For each run, whether it is filled in whole and could be no other run. play.py agrees.
 * @type {(line: string, runs: number[]) => boolean[]}
 */
export function certainRuns(line, runs) {
  const starts = line.includes("o") && earliestStarts(line, runs);
  if (!starts) return runs.map(() => false);
  const fromTheEnd = earliestStarts([...line].reverse().join(""), [...runs].reverse())?.reverse();
  return runs.map(
    (run, index) =>
      fromTheEnd?.[index] === line.length - run - starts[index] &&
      line.startsWith("o".repeat(run), starts[index]),
  );
}

/**
 * Ticks are no moves, so they are kept beside the record, for the last few boards.
 * @type {(frame: HTMLElement, table: Table) => void}
 */
export function watchTicks(frame, table) {
  const numbers = findAll(frame, "[data-clues] b");
  const board = /** @type {HTMLElement} */ (frame.closest("[data-board]")).dataset.board;
  /** @type {() => {board: string, ticked: number[]}[]} */
  const stored = () => [storage.read(TICKS)].flat().filter((one) => Array.isArray(one?.ticked));
  const ticked = () => stored().find((one) => one.board === board)?.ticked ?? [];

  function show() {
    const places = ticked();
    for (const [place, number] of numbers.entries())
      setAttribute(number, "data-ticked", places.includes(place) && "");
  }

  /** @param {number[]} places */
  function keep(places) {
    const others = stored().filter((one) => one.board !== board);
    storage.write(TICKS, [{ board, ticked: places }, ...others].slice(0, BOARDS_KEPT));
    show();
  }

  /** @param {HTMLElement | undefined} number */
  function tick(number) {
    if (!number || table.isLocked) return;
    const [place, places] = [numbers.indexOf(number), ticked()];
    keep(places.includes(place) ? places.filter((one) => one !== place) : [...places, place]);
  }

  /** @param {HTMLElement} clue @param {MouseEvent} event */
  function tickNearest(clue, event) {
    // Numbers are smaller than a fingertip, so a tap on a clue means the nearest.
    /** @param {HTMLElement} number */
    function distance(number) {
      const { x, y, width, height } = number.getBoundingClientRect();
      return Math.hypot(x + width / 2 - event.clientX, y + height / 2 - event.clientY);
    }
    tick(findAll(clue, "b").sort((a, b) => distance(a) - distance(b))[0]);
  }

  // With no listener of its own, a clue would lose a finger's tap to the square beside it.
  for (const clue of findAll(frame, "[data-clues] li"))
    clue.addEventListener("click", (event) => tickNearest(clue, event));
  // A digit counts along the clue of the square's row or, with Shift, of its column.
  frame.addEventListener("keydown", (event) => {
    const { row, col } = targetIn(event, "[data-row]")?.dataset ?? {};
    const nth = digitOf(event);
    if (!row || !nth || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const [kind, line] = event.shiftKey ? ["column", col] : ["row", row];
    tick(findAll(frame, `[data-clues=${kind}] li:nth-child(${line}) b`)[nth - 1]);
  });
  table.root.addEventListener("click", (event) => {
    if (targetIn(event, "[value=restart]") && ticked().length) keep([]);
  });
  storage.onChange(TICKS, show);
  show();
}
