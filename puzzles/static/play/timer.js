// Time on a puzzle. It runs from the first move to the solve, unless the tab is hidden or the
// player has paused. A pause outlasts the page.

import { formatSeconds } from "../lampsite/clock.js";
import { find, part, setText } from "../lampsite/dom.js";
import * as storage from "../lampsite/storage.js";

const pausedKeys = () => [storage.preference("paused") ?? []].flat();

export class Timer {
  #isPausedUnkept = false;
  /** @type {number | null} */
  #since = null;

  /**
   * @param {import("./progress.js").Progress} progress
   * @param {HTMLElement} root
   * @param {() => void} onPauseChange
   */
  constructor(progress, root, onPauseChange) {
    this.progress = progress;
    this.display = part(root, "timer");
    const save = () => this.#since !== null && progress.update((entry) => this.bank(entry));
    document.addEventListener("visibilitychange", () => {
      save();
      this.refresh();
    });
    addEventListener("pagehide", save);
    setInterval(() => this.refresh(), 500);
    if (!this.display) return;

    const buttons = [part(root, "pause"), find(root, "[data-cover] button")];
    for (const button of buttons)
      button.addEventListener("click", () => {
        save();
        this.#togglePause();
        onPauseChange();
        buttons[Number(this.isPaused)].focus({ preventScroll: true });
      });
  }

  get isPaused() {
    const { key, entry } = this.progress;
    return !entry.solved && (key ? pausedKeys().includes(key) : this.#isPausedUnkept);
  }

  #togglePause() {
    const { key } = this.progress;
    const others = pausedKeys().filter((other) => other !== key);
    if (key) storage.setPreference("paused", this.isPaused ? others : [...others, key]);
    else this.#isPausedUnkept = !this.#isPausedUnkept;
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
    const running =
      entry.startedOn && !entry.solved && document.visibilityState === "visible" && !this.isPaused;
    this.#since = running ? (this.#since ?? performance.now()) : null;
    if (!this.display) return;
    this.display.hidden = Boolean(storage.preference("hide-timer"));
    setText(this.display, formatSeconds(entry.seconds + this.#unbanked(entry)));
  }

  /** @param {Entry} entry */
  #unbanked({ timedUntil, solved }) {
    if (this.#since === null || solved) return 0;
    // Another window may have counted part of the same stretch already.
    const uncounted = Date.now() >= timedUntil ? Date.now() - timedUntil : Infinity;
    return Math.min(performance.now() - this.#since, uncounted) / 1000;
  }
}
