// Results and drills in about three bytes each. `unpack` reads in the order that `pack` writes.

import { addDays, daysBetween } from "../lampsite/clock.js";
import { Reader, Writer } from "./bits.js";

const VERSION = 0;
const EPOCH = "1970-01-01";
const [SECONDS_BITS, MOVES_BITS] = [8, 4];
const MOST_RESULTS = 50_000;
const MOST_DRILLS = 1000;
const MOST_NAME_LETTERS = 40;

/** @typedef {PuzzleName & {level: string, size?: string, result: Result}} Moved */

/** @type {(out: Writer, result: Result) => void} */
function writeResult(out, { stars, onTime, seconds, nudges, moves, par = 0, hints, keepsake }) {
  out.number(3 - stars);
  out.flag(onTime);
  if (out.flag(seconds !== null)) out.number(seconds, SECONDS_BITS);
  out.number(nudges);
  if (out.flag(moves !== undefined)) {
    out.number(moves, MOVES_BITS);
    if (out.flag(par !== moves)) out.number(par, MOVES_BITS);
    out.number(hints);
  }
  out.text(String(keepsake ?? ""));
}

/** @param {Reader} source */
function readResult(source) {
  const [stars, onTime] = [3 - source.number(0, 2), source.flag()];
  /** @type {Result} */
  const result = { stars, seconds: source.flag() ? source.number(SECONDS_BITS) : null, onTime };
  const nudges = source.number();
  if (source.flag()) {
    result.moves = source.number(MOVES_BITS);
    result.par = source.flag() ? source.number(MOVES_BITS) : result.moves;
    result.hints = source.number();
  }
  const keepsake = source.text();
  return { ...result, ...(nudges && { nudges }), ...(keepsake && { keepsake }) };
}

/** @type {(solved: NamedEntry[], drills: object) => string} */
export function pack(solved, drills) {
  const out = new Writer();
  /** @type {string[][]} */
  const [games, levels, sizes] = [[], [], []];
  // In order of their keys, a game's days follow each other.
  const inOrder = [...solved].sort((one, other) => (one.key < other.key ? -1 : 1));
  let last = { game: "", day: EPOCH };
  out.number(VERSION);
  out.number(inOrder.length);
  for (const { game, day, code = "", level, size, result } of inOrder) {
    if (out.flag(game !== last.game || day !== addDays(last.day, 1))) {
      out.word(games, game);
      if (out.flag(day)) {
        const gap = daysBetween(last.day, String(day));
        out.flag(gap < 0);
        out.number(Math.abs(gap), 2);
      } else {
        out.text(code);
        out.word(sizes, size);
      }
    }
    out.word(levels, level);
    writeResult(out, /** @type {Result} */ (result));
    last = { game, day: day ?? last.day };
  }
  out.number(Object.keys(drills).length);
  for (const [key, count] of Object.entries(drills)) {
    const [, game, rule] = key.split(":");
    out.word(games, game);
    out.text(rule);
    out.number(count, 2);
  }
  return String(out);
}

/**
 * Throws a RangeError at damage.
 * @param {string} packed
 */
export function unpack(packed) {
  const source = new Reader(packed);
  /** @type {string[][]} */
  const [games, levels, sizes] = [[], [], []];
  /** @param {string[]} recent A long name, repeated at a bit each, would fill the storage. */
  function name(recent) {
    const word = source.word(recent);
    if (word.length > MOST_NAME_LETTERS) throw new RangeError();
    return word;
  }
  let [game, day] = ["", EPOCH];
  function puzzle() {
    let gap = 1;
    if (source.flag()) {
      game = name(games);
      if (!source.flag()) return { game, code: source.text(), size: name(sizes) };
      gap = (source.flag() ? -1 : 1) * source.number(2);
    }
    day = addDays(day, gap);
    return { game, day };
  }
  source.number(0, VERSION);
  /** @type {Moved[]} */
  const results = Array.from({ length: source.number(0, MOST_RESULTS) }, () => ({
    ...puzzle(),
    level: name(levels),
    result: readResult(source),
  }));
  const drills = Array.from({ length: source.number(0, MOST_DRILLS) }, () => [
    `drill:${name(games)}:${source.text()}`,
    source.number(2),
  ]);
  return { results, drills: Object.fromEntries(drills) };
}
