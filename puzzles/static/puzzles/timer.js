// Time on a puzzle. It runs from the first move to the solve, while the tab is visible.

import { formatSeconds } from "../lampsite/clock.js";
import { setAttribute } from "../lampsite/grid.js";
import * as storage from "../lampsite/storage.js";

export class Timer {
  #since = null;

  constructor(progress, button) {
    Object.assign(this, { progress, button });
    const save = () => this.#since !== null && progress.update((record) => this.bank(record));
    document.addEventListener("visibilitychange", () => {
      save();
      this.refresh();
    });
    addEventListener("pagehide", save);
    button?.addEventListener("click", () => {
      storage.setPreference("hide-timer", !storage.preference("hide-timer"));
      this.refresh();
    });
    setInterval(() => this.refresh(), 500);
  }

  /** Adds the time since the last call to a record that is about to be saved. */
  bank(record) {
    record.seconds += this.#unbanked(record);
    record.timedUntil = Date.now();
    if (this.#since !== null) this.#since = performance.now();
  }

  refresh() {
    const { record } = this.progress;
    const running = record.startedOn && !record.solved && document.visibilityState === "visible";
    this.#since = running ? (this.#since ?? performance.now()) : null;
    if (!this.button) return;
    const time = formatSeconds(record.seconds + this.#unbanked(record));
    const hidden = storage.preference("hide-timer");
    const text = hidden ? "Show timer" : time;
    if (this.button.textContent !== text) this.button.textContent = text;
    // A name that ticked would be read out again and again while the button has the focus.
    if (hidden || document.activeElement !== this.button || !this.button.ariaLabel) {
      setAttribute(this.button, "aria-label", hidden ? null : `${time}. Hide timer`);
    }
  }

  #unbanked({ timedUntil }) {
    if (this.#since === null) return 0;
    // Another window may have counted part of the same stretch already.
    const uncounted = Date.now() >= timedUntil ? Date.now() - timedUntil : Infinity;
    return Math.min(performance.now() - this.#since, uncounted) / 1000;
  }
}
