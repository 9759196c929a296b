// What follows from playing: the result card, its sharing, and the anonymous tallies.

import { formatSeconds, today } from "../lampsite/clock.js";
import { watchMidnight } from "../lampsite/midnight.js";
import { connectSharing } from "../lampsite/share.js";
import { tally, tallyOnce } from "../lampsite/tally.js";
import { starsOf, streaks } from "./results.js";

export class Outcome {
  constructor(root, progress) {
    this.progress = progress;
    this.game = root.dataset;
    this.card = root.querySelector("[data-result]");
    if (!this.game.key) return;
    connectSharing(this.card, () => this.#shareText(), () => this.#isToday && tally("lamp-share"));
    if (this.game.day) watchMidnight(root, this.game.day);
    if (new URLSearchParams(location.search).has("shared")) tallyOnce("lamp-arrive", this.game.key);
  }

  get #isToday() {
    return this.game.game === "daily" && this.game.day === today();
  }

  marked() {
    if (this.#isToday) tallyOnce("lamp-start", this.game.day);
  }

  solved() {
    const { game, day, board, key } = this.game;
    if (game === "daily") tallyOnce(this.#isToday ? "lamp-solve" : "lamp-archive-solve", day);
    if (game === "practice") tallyOnce("lamp-quick-solve", board);
    if (key) document.dispatchEvent(new CustomEvent("lampsite:solved"));
  }

  show(result) {
    this.card.hidden = !result;
    if (!result) return;
    const stars = this.card.querySelector("[data-stars]");
    stars.textContent = starsOf(result);
    stars.ariaLabel = `${result.stars} stars out of 3`;
    const isFirstSolve = Math.floor(this.progress.record.seconds) === result.seconds;
    const streak = result.onTime && this.game.game === "daily" ? streaks(today()).current : 0;
    this.card.querySelector("[data-summary]").textContent =
      `${isFirstSolve ? "All lit in" : "All lit. Your result stays at"} ${formatSeconds(result.seconds)}` +
      (streak ? ` · ${streak}-day streak` : "");
  }

  #shareText() {
    const { day, number, level, board, url } = this.game;
    const { result } = this.progress.record;
    const name = day ? `No. ${number} · ${day}` : `${board.split("-")[0].replace("x", "×")} · ${level}`;
    return `Lamps ${name}\n${starsOf(result)} ${formatSeconds(result.seconds)}\n${location.origin}${url}?shared`;
  }
}
