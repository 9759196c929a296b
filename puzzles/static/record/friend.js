// A friend's result, and how the player's own stands beside it.

import { formatSeconds } from "../lampsite/clock.js";
import { setText } from "../lampsite/dom.js";
import { gettext, ngettext } from "../lampsite/gettext.js";
import { BEAT } from "./links.js";
import { starsInWords, starsOf } from "./results.js";

/** @type {(beat: unknown) => Result | null} */
export function resultIn(beat) {
  if (typeof beat !== "string" || !BEAT.test(beat)) return null;
  const figures = beat.split("-").map((digits) => (digits ? Number(digits) : undefined));
  const [stars = 0, seconds = null, nudges, moves] = figures;
  return { stars, seconds, nudges, moves, onTime: false };
}

/** @param {number} count */
const movesInWords = (count) => ngettext("%(count)s move", "%(count)s moves", count);

/**
 * With no par, which is the same for both players.
 * @param {Result} result
 */
export const figuresOf = ({ moves, seconds, nudges }) =>
  [
    moves !== undefined && movesInWords(moves),
    seconds !== null && formatSeconds(seconds),
    nudges && ngettext("%(count)s nudge", "%(count)s nudges", nudges),
  ]
    .filter(Boolean)
    .join(" · ");

/** @type {(place: Element, result: Result | null | undefined) => void} */
export function drawResult(place, result) {
  if (!result) return setText(place, "–");
  // Drawing the same again would lose a screen reader's place.
  if (place.textContent === `${starsOf(result)} ${figuresOf(result)}`) return;
  const stars = document.createElement("span");
  stars.textContent = starsOf(result);
  stars.setAttribute("role", "img");
  stars.setAttribute("aria-label", starsInWords(result));
  place.replaceChildren(stars, ` ${figuresOf(result)}`);
}

/**
 * Stars decide, then moves, then time. `lead` is above 0 if the player is ahead.
 * @type {(own: Result, friends: Result) => {lead: number, sentence: string}}
 */
export function verdict(own, friends) {
  const stars = own.stars - friends.stars;
  if (stars > 0) return { lead: stars, sentence: gettext("More stars than your friend") };
  if (stars < 0) return { lead: stars, sentence: gettext("Your friend has more stars") };
  const moves = (friends.moves ?? Number.NaN) - (own.moves ?? Number.NaN);
  if (moves) {
    const parts = { moves: movesInWords(Math.abs(moves)) };
    const sentence =
      moves > 0
        ? gettext("%(moves)s fewer than your friend", parts)
        : gettext("%(moves)s more than your friend", parts);
    return { lead: moves, sentence };
  }
  const seconds = (friends.seconds ?? Number.NaN) - (own.seconds ?? Number.NaN);
  if (!seconds) return { lead: 0, sentence: gettext("Level with your friend") };
  const gap = Math.abs(seconds);
  const parts = {
    time: gap < 60 ? gettext("%(seconds)s s", { seconds: gap }) : formatSeconds(gap),
  };
  const sentence =
    seconds > 0
      ? gettext("%(time)s faster than your friend", parts)
      : gettext("%(time)s slower than your friend", parts);
  return { lead: seconds, sentence };
}
