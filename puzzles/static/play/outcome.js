// What follows from playing: the result card, its sharing, and the anonymous tallies.

import { addDays, formatSeconds, today } from "../lampsite/clock.js";
import { find, findAll, part, setAttribute, setText } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import { connectSharing, publicAddress } from "../lampsite/share.js";
import { tally, tallyOnce } from "../lampsite/tally.js";
import { allEntries } from "../record/entries.js";
import {
  median,
  scoreOf,
  starsInWords,
  starsOf,
  streakInWords,
  streaks,
  timesOf,
} from "../record/results.js";

const SETTLING_MILLISECONDS = 500;
const CELEBRATING_MILLISECONDS = 2000;

export class Outcome {
  #shown = "";

  /**
   * @param {HTMLElement} root
   * @param {PuzzleFacts} puzzle
   * @param {import("./progress.js").Progress} progress
   */
  constructor(root, puzzle, progress) {
    this.root = root;
    this.puzzle = puzzle;
    this.progress = progress;
    this.card = part(root, "result");
    if (!progress.key) return;
    const onShared = () => this.#isToday && tally(`${puzzle.tally}-share`);
    connectSharing(this.card, () => this.#shareText(), onShared);
    if (new URLSearchParams(location.search).has("shared")) this.#tallyOnce("arrive", progress.key);
  }

  get #isToday() {
    return this.puzzle.setting === "daily" && this.puzzle.day === today();
  }

  marked() {
    if (this.#isToday) this.#tallyOnce("start");
  }

  won() {
    const { setting, code } = this.puzzle;
    if (setting === "daily") this.#tallyOnce(this.#isToday ? "solve" : "archive-solve");
    if (setting === "practice") this.#tallyOnce("quick-solve", code);
    // While it settles, the card takes no tap that was meant for what it replaced.
    for (const [name, time] of Object.entries({
      settling: SETTLING_MILLISECONDS,
      celebrating: CELEBRATING_MILLISECONDS,
    })) {
      this.root.classList.add(name);
      setTimeout(() => this.root.classList.remove(name), time);
    }
    setText(part(this.root, "announcement"), String(part(this.card, "summary").textContent));
    document.dispatchEvent(new Event("lampsite:solved"));
  }

  show() {
    const { result, solved, seconds, moves, ideas } = this.progress.entry;
    this.card.hidden = !result || (!solved && !this.progress.key);
    const state = JSON.stringify([result, solved]);
    if (!result || state === this.#shown) return;
    this.#shown = state;
    const stars = part(this.card, "stars");
    setText(stars, starsOf(result));
    setAttribute(stars, "aria-label", starsInWords(result));
    const isFirstSolve =
      solved && moves === result.moves && [null, Math.floor(seconds)].includes(result.seconds);
    const score = scoreOf(result);
    setText(
      part(this.card, "summary"),
      isFirstSolve
        ? gettext("Solved in %(score)s", { score })
        : gettext("Your result stays at %(score)s", { score }),
    );
    const ideaLines = findAll(this.card, "[data-needed]");
    const hardest = ideaLines.filter((line) => ideas.includes(String(line.dataset.needed))).pop();
    for (const line of ideaLines) line.hidden = line !== hardest;
    for (const title of findAll(this.card, "[data-title]")) {
      // It is in hex, so that a look at the page's source spoils nothing.
      setText(title, decodeURIComponent(String(title.dataset.title).replace(/../g, "%$&")));
    }
    // A result that cannot be saved joins no streak.
    if (this.progress.key && this.progress.isSaving) this.#compare(result);
  }

  /** @param {Result} result */
  #compare(result) {
    const { game, day } = this.puzzle;
    const { level, size } = this.progress.entry;
    const entries = allEntries().filter((one) => one.game === game);
    const alike = entries.filter(
      (one) =>
        one.key !== this.progress.key && one.level === level && (day ? one.day : one.size === size),
    );
    const { current, atStake } = streaks(entries, today());
    const isOnStreak = day !== undefined && result.onTime && day >= addDays(today(), -1);
    const sentences = [
      againstPar(result),
      isOnStreak && streakInWords(current),
      comparison(result.seconds, timesOf(alike)),
    ];
    setText(part(this.card, "comparison"), sentences.filter(Boolean).join(" · "));
    const rescue = find(this.card, "[data-rescue]");
    if (rescue) rescue.hidden = !(atStake && this.#isToday);
  }

  #shareText() {
    const { name, day, number, size, url } = this.puzzle;
    const result = /** @type {Result} */ (this.progress.entry.result);
    const title = day
      ? `${gettext("%(name)s No. %(number)s", { name, number })} · ${day}`
      : `${name} · ${size}`;
    // An arrival counts only where its share did, so that the two can be compared.
    const link = publicAddress(this.#isToday ? `${url}?shared` : url);
    const { site } = document.body.dataset;
    const publisher = site === "Lampsite" ? "" : `${site}\n`;
    return `${publisher}${title}\n${starsOf(result)} ${scoreOf(result)}\n${link}`;
  }

  /** @param {string} event */
  #tallyOnce(event, key = String(this.puzzle.day)) {
    tallyOnce(`${this.puzzle.tally}-${event}`, key);
  }
}

/** @param {Result} result */
function againstPar({ moves = 0, par = 0, stars, hints }) {
  if (!par) return "";
  if (moves <= par) return moves < par ? gettext("You beat par") : gettext("Par exactly");
  return stars + Number(Boolean(hints)) === 3 ? gettext("Near enough to par for its star") : "";
}

/** @type {(seconds: number | null, others: number[]) => string} */
function comparison(seconds, others) {
  if (seconds === null) return "";
  if (!others.length) return gettext("Your first at this level");
  const times = { best: formatSeconds(others[0]), usual: formatSeconds(median(others)) };
  return seconds < others[0]
    ? gettext("A new best at this level: it was %(best)s, and your usual is %(usual)s", times)
    : gettext("At this level your best is %(best)s and your usual %(usual)s", times);
}
