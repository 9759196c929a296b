// A board's result beside the player's earlier ones, and beside a friend's.

import { addDays, formatSeconds, today } from "../lampsite/clock.js";
import { find, part, setText } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import * as storage from "../lampsite/storage.js";
import { chart, timesInOrder } from "./chart.js";
import { allEntries } from "./entries.js";
import { drawResult, figuresOf, resultIn, verdict } from "./friend.js";
import { median, starsOf, streakInWords, streaks, timesOf } from "./results.js";

const MOST_CHARTED = 9;
const CHART_WIDTH = 260;

export class Comparison {
  /** The share text's line about the friend, if there is one. */
  reply = "";

  /**
   * @param {HTMLElement} root
   * @param {import("../play/progress.js").Progress} progress
   */
  constructor(root, progress) {
    this.root = root;
    this.progress = progress;
    const { content } = find(root, "[data-for-comparison]", HTMLTemplateElement);
    document.head.append(find(content, "link"));
    find(root, ".game-head").append(part(content, "to-beat"));
  }

  show() {
    const { key, entry, isSaving } = this.progress;
    const friends = resultIn(storage.read(`friend:${key}`));
    if (friends) this.#showFriend(friends, entry.result);
    // A result that cannot be saved joins no streak.
    if (entry.result && isSaving) this.#showEarlier(entry.result);
  }

  /** @type {(friends: Result, own: Result | null) => void} */
  #showFriend(friends, own) {
    const { root } = this;
    part(root, "to-beat").hidden = false;
    drawResult(part(root, "result-to-beat"), friends);
    if (!own) return;
    part(root, "versus").hidden = false;
    setText(part(root, "verdict"), verdict(own, friends).sentence);
    drawResult(part(root, "own"), own);
    drawResult(part(root, "friends"), friends);
    setText(find(root, "[data-result] [data-share]"), gettext("Share back"));
    this.reply = gettext("In reply to %(result)s", {
      result: `${starsOf(friends)} ${figuresOf(friends)}`,
    });
  }

  /** @param {Result} result */
  #showEarlier(result) {
    const { root } = this;
    const { key, puzzle, entry } = this.progress;
    const { game, day } = puzzle;
    const entries = allEntries().filter((one) => one.game === game);
    const alike = entries.filter(
      (one) =>
        one.key !== key && one.level === entry.level && (day ? one.day : one.size === entry.size),
    );
    const { current, atStake } = streaks(entries, today());
    const isOnStreak = day !== undefined && result.onTime && day >= addDays(today(), -1);
    const sentences = [
      againstPar(result),
      isOnStreak && streakInWords(current),
      againstTimes(result.seconds, timesOf(alike)),
    ];
    setText(part(root, "comparison"), sentences.filter(Boolean).join(" · "));
    const times = [...timesInOrder(alike), result.seconds ?? 0].slice(-MOST_CHARTED);
    if (result.seconds !== null && times.length > 1)
      part(root, "chart").replaceChildren(chart(times, CHART_WIDTH));
    const rescue = find(root, "[data-rescue]");
    if (rescue) rescue.hidden = !(atStake && day === today());
  }
}

/** @param {Result} result */
function againstPar({ moves = 0, par = 0, stars, hints }) {
  if (!par) return "";
  if (moves <= par) return moves < par ? gettext("You beat par") : gettext("Par exactly");
  return stars + Number(Boolean(hints)) === 3 ? gettext("Near enough to par for its star") : "";
}

/** @type {(seconds: number | null, others: number[]) => string} */
function againstTimes(seconds, others) {
  if (seconds === null) return "";
  if (!others.length) return gettext("Your first at this level");
  const times = { best: formatSeconds(others[0]), usual: formatSeconds(median(others)) };
  return seconds < others[0]
    ? gettext("A new best at this level: it was %(best)s, and your usual is %(usual)s", times)
    : gettext("At this level your best is %(best)s and your usual %(usual)s", times);
}
