// One puzzle's entry in the record. Every change starts from what is stored, so two tabs add to
// each other's work.

import { keyOf, readEntry, soundEntry, writeEntry } from "../record/entries.js";
import { edited } from "./history.js";

export class Progress {
  isSaving = true;

  /**
   * @param {PuzzleFacts} puzzle
   * @param {(marks: string) => boolean} isPosition
   */
  constructor(puzzle, isPosition) {
    this.puzzle = puzzle;
    this.isPosition = isPosition;
    // Without a key, the entry lasts as long as the page.
    this.key = ["daily", "practice"].includes(puzzle.setting) ? keyOf(puzzle) : "";
    this.entry = soundEntry({});
    this.load();
  }

  load() {
    const { code, level, size, start } = this.puzzle;
    const entry = this.key ? (readEntry(this.key) ?? soundEntry({})) : this.entry;
    // A site that is set up afresh has other boards on the same days.
    if ((entry.board ?? code) !== code || !this.isPosition(entry.marks)) {
      Object.assign(entry, { marks: start, undo: [], redo: [], bookmark: null, solved: false });
    }
    if (entry.bookmark !== null && !this.isPosition(entry.bookmark)) entry.bookmark = null;
    for (const steps of [entry.undo, entry.redo]) {
      if (steps.length && !this.isPosition(edited(entry.marks, steps[steps.length - 1])))
        steps.length = 0;
    }
    this.entry = Object.assign(entry, { board: code, level, size });
  }

  /** @param {(entry: Entry) => void} change */
  update(change) {
    this.load();
    change(this.entry);
    if (this.key) this.isSaving = writeEntry(this.key, this.entry);
  }
}
