// Boxes on the day's page, solved.

import { LIGHT, PALE } from "../record/card.js";

/** @type {SolvedCard} */
export function solve(card, marks) {
  const numbers = card.svg.querySelectorAll("text");
  for (const { 0: topRow, index } of marks.matchAll(/ot*/g)) {
    let height = 1;
    while (marks[index + height * card.columns] === "l") height++;
    card.tile(index, topRow.length > height ? LIGHT : PALE, topRow.length, height);
  }
  card.svg.append(...numbers);
}
