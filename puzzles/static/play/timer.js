// Time on a puzzle. It runs from the first move to the solve, while the tab is visible.

import { formatSeconds } from "../lampsite/clock.js";
import { setAttribute, setText } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import * as storage from "../lampsite/storage.js";

export class Timer {
  /** @type {number | null} */
  #since = null;

  /**
   * @param {import("./progress.js").Progress} progress
   * @param {HTMLElement | null} button
   */
  constructor(progress, button) {
    this.progress = progress;
    this.button = button;
    const save = () => this.#since !== null && progress.update((entry) => this.bank(entry));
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

  /**
   * Adds the time since the last call to an entry that is about to be saved.
   * @param {Entry} entry
   */
  bank(entry) {
    entry.seconds += this.#unbanked(entry);
    entry.timedUntil = Date.now();
    if (this.#since !== null) this.#since = performance.now();
  }

  refresh() {
    const { entry } = this.progress;
    const running = entry.startedOn && !entry.solved && document.visibilityState === "visible";
    this.#since = running ? (this.#since ?? performance.now()) : null;
    if (!this.button) return;
    const time = formatSeconds(entry.seconds + this.#unbanked(entry));
    const hidden = storage.preference("hide-timer");
    setText(this.button, hidden ? gettext("Show timer") : time);
    // A name that ticked would be read out again and again while the button has the focus.
    if (
      hidden ||
      document.activeElement !== this.button ||
      !this.button.hasAttribute("aria-label")
    ) {
      setAttribute(
        this.button,
        "aria-label",
        hidden ? null : gettext("%(time)s. Hide timer", { time }),
      );
    }
  }

  /** @param {Entry} entry */
  #unbanked({ timedUntil, solved }) {
    if (this.#since === null || solved) return 0;
    // Another window may have counted part of the same stretch already.
    const uncounted = Date.now() >= timedUntil ? Date.now() - timedUntil : Infinity;
    return Math.min(performance.now() - this.#since, uncounted) / 1000;
  }
}
