// Results in words, and what they add up to: times and streaks.

import { addDays, daysBetween, formatSeconds } from "../lampsite/clock.js";
import { gettext, ngettext } from "../lampsite/gettext.js";

/** @param {Result} result */
export const starsOf = ({ stars }) => "★".repeat(stars) + "☆".repeat(3 - stars);
/** @param {Result} result */
export const starsInWords = ({ stars }) =>
  ngettext("%(count)s star out of 3", "%(count)s stars out of 3", stars);
/** @param {number} days */
export const streakInWords = (days) =>
  days ? ngettext("%(count)s-day streak", "%(count)s-day streak", days) : "";

/** @param {Result} result */
export function scoreOf({ seconds, moves, par, nudges }) {
  const againstPar =
    moves !== undefined &&
    ngettext("%(count)s move (par %(par)s)", "%(count)s moves (par %(par)s)", moves, { par });
  const nudged = nudges && ngettext("%(count)s nudge", "%(count)s nudges", nudges);
  return [againstPar, seconds !== null && formatSeconds(seconds), nudged]
    .filter(Boolean)
    .join(" · ");
}

/** @param {PuzzleName & {size: string}} board */
export const boardInWords = ({ day, size }) =>
  day
    ? new Date(day).toLocaleDateString(document.documentElement.lang, {
        dateStyle: "medium",
        timeZone: "UTC",
      })
    : gettext("Practice %(size)s", { size }).trim();

/**
 * The shortest first.
 * @param {Entry[]} entries
 */
export const timesOf = (entries) =>
  entries.flatMap(({ result }) => result?.seconds ?? []).sort((a, b) => a - b);

/** @param {number[]} sorted */
export function median(sorted) {
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/**
 * Runs of days with a daily solved on time. A run lives while yesterday's can still be solved, and
 * is then `atStake`.
 * @type {(entries: (Entry & PuzzleName)[], today: string) => {current: number, best: number, atStake: boolean}}
 */
export function streaks(entries, today) {
  const days = [
    ...new Set(entries.flatMap(({ day, result }) => (day && result?.onTime ? day : []))),
  ].sort();
  let [run, best] = [0, 0];
  days.forEach((day, index) => {
    run = daysBetween(days[index - 1], day) === 1 ? run + 1 : 1;
    best = Math.max(best, run);
  });
  return {
    current: daysBetween(days[days.length - 1], today) <= 2 ? run : 0,
    best,
    atStake: days.includes(addDays(today, -2)) && !days.includes(addDays(today, -1)),
  };
}
