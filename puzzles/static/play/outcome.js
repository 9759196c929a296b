// What follows from playing: the result card, its sharing, and the anonymous tallies.

import { today } from "../lampsite/clock.js";
import { findAll, part, setAttribute, setText } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import { connectSharing, publicAddress } from "../lampsite/share.js";
import * as storage from "../lampsite/storage.js";
import { tally, tallyOnce } from "../lampsite/tally.js";
import { BEAT, beatOf, bodyOf, fragment, onFragment } from "../record/links.js";
import { scoreOf, starsInWords, starsOf } from "../record/results.js";

const SETTLING_MILLISECONDS = 500;
const CELEBRATING_MILLISECONDS = 2000;

export class Outcome {
  #shown = "";
  /** @type {import("../record/comparison.js").Comparison | undefined} */
  #comparison;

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
    const friendsKey = `friend:${progress.key}`;
    if (storage.read(friendsKey)) this.#compare();
    onFragment("beat", (hash) => {
      const beat = bodyOf(hash, "beat", BEAT, progress.key);
      if (!beat) return;
      storage.write(friendsKey, beat);
      this.#compare();
    });
  }

  get #isToday() {
    return this.puzzle.setting === "daily" && this.puzzle.day === today();
  }

  marked() {
    if (this.#isToday) this.#tallyOnce("start");
    this.#loadComparison();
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
    this.#announce();
    document.dispatchEvent(new Event("lampsite:solved"));
  }

  async #announce() {
    await this.#compare();
    const said = findAll(this.card, "[data-summary], [data-verdict], [data-comparison]");
    const sentences = said.map(({ textContent }) => textContent).filter(Boolean);
    setText(part(this.root, "announcement"), sentences.join(". "));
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
    this.#compare();
  }

  /** Fetched at the first move, so that it is at hand for the win even if the signal is not. */
  async #loadComparison() {
    const loaded = this.progress.key && (await import("../record/comparison.js").catch(() => {}));
    if (loaded) this.#comparison ??= new loaded.Comparison(this.root, this.progress);
  }

  async #compare() {
    await this.#loadComparison();
    this.#comparison?.show();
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
    return [
      site !== "Lampsite" && site,
      title,
      `${starsOf(result)} ${scoreOf(result)}`,
      this.#comparison?.reply,
      link + fragment("beat", beatOf(result), this.progress.key),
    ]
      .filter(Boolean)
      .join("\n");
  }

  /** @param {string} event */
  #tallyOnce(event, key = String(this.puzzle.day)) {
    tallyOnce(`${this.puzzle.tally}-${event}`, key);
  }
}
