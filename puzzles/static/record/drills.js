// How many drills of each idea the player has got right.

import * as storage from "../lampsite/storage.js";
import { countOrZero } from "./entries.js";

const KEY = /^drill:[a-z]+:[a-z-]+$/;

/** @type {(game: string, rule: string) => number} */
export const drillsDone = (game, rule) => countOrZero(storage.read(`drill:${game}:${rule}`));

/** @type {(game: string, rule: string) => boolean} */
export const countDrill = (game, rule) =>
  storage.write(`drill:${game}:${rule}`, drillsDone(game, rule) + 1);

export const allDrills = () =>
  Object.fromEntries(
    storage.keys().flatMap((key) => (KEY.test(key) ? [[key, storage.read(key)]] : [])),
  );

/**
 * The larger count stays, so that importing twice adds nothing.
 * @param {object} drills
 */
export function mergeDrills(drills) {
  for (const [key, count] of Object.entries(drills))
    if (KEY.test(key) && countOrZero(count) > countOrZero(storage.read(key)))
      storage.write(key, count);
}
