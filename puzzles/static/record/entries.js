// The record's entries, one for each puzzle that was begun. docs/playing.md gives their schema.

import { isDay } from "../lampsite/clock.js";
import * as storage from "../lampsite/storage.js";
import { fromVersion1, UNNAMED_GAME } from "./version1.js";

/** @param {PuzzleName} name */
export function keyOf({ game, day, code }) {
  if (day) return `${game}:${day}`;
  return game === UNNAMED_GAME ? `board:${code}` : `${game}:board:${code}`;
}

/** @type {(key: string) => PuzzleName | null} */
export function nameIn(key) {
  const [, owner, code] = /^(?:([a-z]+):)?board:([\w.~,+-]+)$/.exec(key) ?? [];
  if (code) return { game: owner ?? UNNAMED_GAME, code };
  const [, game, day] = /^([a-z]+):(.{10})$/.exec(key) ?? [];
  return isDay(day) ? { game, day } : null;
}

/** @type {(value: Loose) => boolean} */
export const isObject = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {(value: Loose) => boolean} */
const isAmount = (value) => Number.isFinite(value) && value >= 0;
/** @type {(value: Loose) => string | null} */
const textOrNull = (value) => (typeof value === "string" ? value : null);
/** @type {(value: Loose) => number} */
const momentOrZero = (value) => (Number.isNaN(new Date(value).getTime()) ? 0 : Number(value) || 0);

/** @type {(value: Loose) => number} */
export const countOrZero = (value) => (Number.isInteger(value) && value > 0 ? value : 0);

/** @type {(result: Loose) => boolean} */
export const isResult = (result) =>
  [1, 2, 3].includes(result?.stars) &&
  (result.seconds === null || isAmount(result.seconds)) &&
  typeof result.onTime === "boolean";

/** @type {(edit: Loose) => boolean} */
const isEdit = (edit) => Number.isInteger(edit?.[0]) && textOrNull(edit[1])?.length === 1;
/** @type {(steps: Loose) => boolean} */
const isHistory = (steps) =>
  Array.isArray(steps) &&
  steps.every((step) => (Array.isArray(step) ? step.every(isEdit) : textOrNull(step)));

/**
 * Takes each sound part of what was stored, so that damage to one part spares the others.
 * @type {(stored: Loose) => Entry}
 */
export const soundEntry = (stored) => ({
  board: textOrNull(stored.board),
  level: textOrNull(stored.level) ?? "",
  size: textOrNull(stored.size) ?? "",
  marks: textOrNull(stored.marks) ?? "",
  moves: isAmount(stored.moves) ? stored.moves : undefined,
  undo: isHistory(stored.undo) ? stored.undo : [],
  redo: isHistory(stored.redo) ? stored.redo : [],
  bookmark: textOrNull(stored.bookmark),
  solved: stored.solved === true && isResult(stored.result),
  helped: stored.helped === true,
  hints: countOrZero(stored.hints),
  nudges: countOrZero(stored.nudges),
  ideas: Array.isArray(stored.ideas) ? stored.ideas.filter(textOrNull) : [],
  seconds: isAmount(stored.seconds) ? stored.seconds : 0,
  timedUntil: momentOrZero(stored.timedUntil),
  playedAt: momentOrZero(stored.playedAt ?? stored.timedUntil),
  startedOn: isDay(stored.startedOn) ? stored.startedOn : null,
  result: isResult(stored.result) ? stored.result : null,
});

/** @param {string} key */
export function readEntry(key) {
  const stored = storage.read(key);
  return isObject(stored) ? soundEntry(fromVersion1(key, stored)) : null;
}

/** @type {(key: string, entry: Entry) => boolean} */
export const writeEntry = (key, entry) => storage.write(key, entry);

/** @returns {NamedEntry[]} */
export const allEntries = () =>
  storage.keys().flatMap((key) => {
    const name = nameIn(key);
    const entry = name && readEntry(key);
    return entry ? [{ ...entry, ...name, key }] : [];
  });
