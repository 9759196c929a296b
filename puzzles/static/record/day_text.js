// The text that shares a day, with a link that carries its results.

import { publicAddress } from "../lampsite/share.js";
import { beatOf, fragment } from "./links.js";
import { scoreOf, starsOf } from "./results.js";

/** Where the last day that a friend shared is stored. */
export const FRIENDS_DAY = "friend:day";
export const DAY_TO_BEAT = /^[\w-]{10,1000}$/;

/** @typedef {{game: string, name: string, result: Result}} Solved */

/** @type {(day: string, summary: string, solved: Solved[]) => string} */
export function dayText(day, summary, solved) {
  const beats = solved.map(({ game, result }) => `${game}-${beatOf(result)}`);
  return [
    `${document.body.dataset.site} · ${day}`,
    summary,
    ...solved.map(({ name, result }) => `${starsOf(result)} ${name} ${scoreOf(result)}`),
    publicAddress(location.pathname + fragment("beat", [day, ...beats].join("_"))),
  ].join("\n");
}
