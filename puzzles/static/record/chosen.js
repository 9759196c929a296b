// The player's set: which games they play, and in what order.

import * as storage from "../lampsite/storage.js";

/** @type {(name: string) => unknown[]} */
const listIn = (name) => [storage.preference(name)].flat();

/**
 * Every game that is on, in the player's order. One that is new to them comes last.
 * @returns {string[]}
 */
export function orderedGames() {
  const games = String(document.body.dataset.games).split(" ");
  const known = listIn("order").flatMap((slug) => games.filter((game) => game === slug));
  return [...new Set([...known, ...games])];
}

/** Ordered slugs, never none. With no choice made, it is every game. */
export function playersSet() {
  const chosen = orderedGames().filter((game) => !listIn("left-out").includes(game));
  return chosen.length ? chosen : orderedGames();
}
