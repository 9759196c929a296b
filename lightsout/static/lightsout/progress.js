// A round's record. A daily's is stored, and every change starts from what is stored, so that two
// tabs add to each other's work. Free play's has no key, and lasts as long as the page.

import * as storage from "../lampsite/storage.js";
import { countOn, filled } from "./cells.js";

const MOST_CLICKS = 999_999;

const isCount = (value) => Number.isInteger(value) && value >= 0 && value <= MOST_CLICKS;
const isResult = (result) => [result?.clicks, result?.minimum, result?.hints].every(isCount);

export class Progress {
  #unsaved = null;
  saving = true;

  constructor(start, key) {
    Object.assign(this, { start, key, unpressed: filled(start, "0") });
    this.load();
  }

  /** Takes each sound part of the stored record, so that damage to one part spares the others. */
  load() {
    const stored = (this.key ? storage.read(this.key) : this.#unsaved) ?? {};
    const play = this.#isPlay(stored) ? stored : { pressed: this.unpressed, clicks: 0 };
    this.record = {
      pressed: play.pressed,
      clicks: play.clicks,
      hinted: play.hinted === true,
      hints: isCount(stored.hints) ? stored.hints : 0,
      result: isResult(stored.result) ? stored.result : null,
    };
  }

  /** `changes(record)` gives the fields to overwrite. */
  update(changes) {
    this.load();
    Object.assign(this.record, changes(this.record));
    if (this.key) this.saving = storage.write(this.key, this.record);
    else this.#unsaved = this.record;
  }

  #isPlay = ({ pressed, clicks }) =>
    typeof pressed === "string" && filled(pressed, "0") === this.unpressed && isCount(clicks) && clicks >= countOn(pressed);
}
