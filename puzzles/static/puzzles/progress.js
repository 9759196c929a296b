// One puzzle's record: marks, undo history, time and result. docs/playing.md gives its schema.
// Every change starts from what is stored, so two tabs add to each other's work.

import { isDay } from "../lampsite/clock.js";
import * as storage from "../lampsite/storage.js";
import { isResult } from "./results.js";
import { EMPTY } from "./squares.js";

const MOST_UNDO_STEPS = 500;

export class Progress {
  #unsaved = null;

  /** With no `key`, the record lasts as long as the page. */
  constructor({ key, board, level, start, isWhite }) {
    Object.assign(this, { key, board, level, start, isWhite, saving: true });
    this.load();
  }

  /** Takes each sound part of the stored record, so that damage to one part spares the others. */
  load() {
    const stored = (this.key ? storage.read(this.key) : this.#unsaved) ?? {};
    // A site that is set up afresh has other boards on the same days.
    const play = stored.board === this.board && this.#isPosition(stored.marks) ? stored : {};
    this.record = {
      board: this.board,
      level: this.level,
      marks: play.marks ?? this.start,
      undo: this.#isHistory(play.undo) ? play.undo : [],
      redo: this.#isHistory(play.redo) ? play.redo : [],
      bookmark: this.#isPosition(play.bookmark) ? play.bookmark : null,
      solved: play.solved === true && isResult(stored.result),
      helped: stored.helped === true,
      seconds: Number.isFinite(stored.seconds) && stored.seconds > 0 ? stored.seconds : 0,
      timedUntil: Number.isFinite(stored.timedUntil) ? stored.timedUntil : 0,
      startedOn: isDay(stored.startedOn) ? stored.startedOn : null,
      result: isResult(stored.result) ? stored.result : null,
    };
  }

  update(change) {
    this.load();
    change(this.record);
    if (this.key) this.saving = storage.write(this.key, this.record);
    else this.#unsaved = this.record;
  }

  #isMark = (index, mark) => Number.isInteger(index) && this.isWhite(index) && /^[-ox]$/.test(mark) && typeof mark === "string";

  #isPosition = (marks) =>
    typeof marks === "string" &&
    marks.length === this.start.length &&
    [...marks].every((mark, index) => mark === EMPTY || this.#isMark(index, mark));

  #isHistory = (steps) =>
    Array.isArray(steps) &&
    steps.every((step) => Array.isArray(step) && step.every((edit) => Array.isArray(edit) && this.#isMark(...edit)));
}

/** `marks` with each [square, mark] of `edits` written in. */
export function edited(marks, edits) {
  const squares = [...marks];
  for (const [index, mark] of edits) squares[index] = mark;
  return squares.join("");
}

/** The edits that turn `marks` into `wanted`. */
const editsTo = (wanted, marks) => [...wanted].flatMap((mark, index) => (mark === marks[index] ? [] : [[index, mark]]));

/** Makes `marks` the position, as one undo step. */
export function moveTo(record, marks) {
  if (marks === record.marks) return;
  record.undo = [...record.undo, editsTo(record.marks, marks)].slice(-MOST_UNDO_STEPS);
  Object.assign(record, { marks, redo: [] });
}

export const undo = (record) => travel(record, record.undo, record.redo);
export const redo = (record) => travel(record, record.redo, record.undo);

function travel(record, from, to) {
  if (!from.length) return;
  const marks = edited(record.marks, from.pop());
  to.push(editsTo(record.marks, marks));
  record.marks = marks;
}

export const beginTrial = (record) => (record.bookmark = record.marks);
export const keepTrial = (record) => (record.bookmark = null);

export function dropTrial(record) {
  moveTo(record, record.bookmark ?? record.marks);
  record.bookmark = null;
}
