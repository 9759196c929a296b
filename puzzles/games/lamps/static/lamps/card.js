// Lamps on the day's page, solved: every square is lit.

import { INK, LIGHT, PALE } from "../record/card.js";

/** @type {SolvedCard} */
export function solve(card, marks) {
  if (marks) card.svg.querySelector("rect")?.setAttribute("fill", PALE);
  for (const { index } of marks.matchAll(/o/g)) {
    const [cx, cy] = card.middle(index);
    card.add("circle", { cx, cy, r: 0.3, fill: LIGHT, stroke: INK, "stroke-width": 0.08 });
  }
}
