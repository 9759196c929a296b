// What the player's settings change in play. Lessons and drills are the same for everyone.

import * as storage from "../lampsite/storage.js";

const BUZZES = { move: 8, clash: [25, 50, 25], win: [20, 60, 20, 60, 90] };

/** @param {keyof typeof BUZZES} event */
export const buzz = (event) => storage.preference("vibrate") && navigator.vibrate?.(BUZZES[event]);

/**
 * The same judgement, as if nothing were broken: what a standing lists is emptied.
 * @type {(judgement: Judgement) => Judgement}
 */
export function withoutClashes({ solved, groups }) {
  /** @type {(object: object, change: (value: Loose) => unknown) => Loose} */
  const mapped = (object, change) =>
    Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));
  /** @param {Standing} standing */
  const calm = (standing) =>
    standing.state === "broken"
      ? {
          ...mapped(standing, (value) =>
            value instanceof Object ? new value.constructor() : value,
          ),
          state: "open",
        }
      : standing;
  return { solved, groups: mapped(groups, (group) => group.map(calm)) };
}
