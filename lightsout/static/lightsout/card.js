// Light Switch on the day's page, solved: every light is off.

import { INK, LIGHT } from "../record/card.js";

/** @type {SolvedCard} */
export function solve(card) {
  const size = card.columns;
  card.clear(size, size);
  for (let square = 0; square < size * size; square++) {
    const [cx, cy] = card.middle(square);
    card.tile(square, INK);
    card.add("circle", { cx, cy, r: 0.09, fill: LIGHT });
  }
}
