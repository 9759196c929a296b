// Results across puzzles: stars and streaks, worked out from the per-puzzle records.

import { addDays, daysBetween, isDay } from "../lampsite/clock.js";
import * as storage from "../lampsite/storage.js";

export const isResult = (result) =>
  [2, 3].includes(result?.stars) &&
  Number.isFinite(result.seconds) &&
  result.seconds >= 0 &&
  typeof result.onTime === "boolean";

export const starsOf = ({ stars }) => "★".repeat(stars) + "☆".repeat(3 - stars);

/** Solved on its own day, or started then and finished on the next. */
export const isOnTime = (day, startedOn, solvedOn) =>
  solvedOn === day || (startedOn === day && solvedOn === addDays(day, 1));

export function resultOf(key) {
  const result = storage.read(key)?.result;
  return isResult(result) ? result : null;
}

/** The current and best runs of dailies solved on time. Today's being unsolved breaks nothing. */
export function streaks(today) {
  const days = storage
    .keys("lamps:")
    .filter((key) => resultOf(key)?.onTime)
    .map((key) => key.slice("lamps:".length))
    .filter(isDay)
    .sort();
  let [run, best] = [0, 0];
  days.forEach((day, index) => {
    run = daysBetween(days[index - 1], day) === 1 ? run + 1 : 1;
    best = Math.max(best, run);
  });
  return { current: daysBetween(days.at(-1), today) <= 1 ? run : 0, best };
}
