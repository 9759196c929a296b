// Sudoku on the day's page, solved. The player's digits are lighter than the givens.

import { PALE } from "../record/card.js";
import { read } from "./marks.js";

/** @type {SolvedCard} */
export function solve(card, marks) {
  const givens = [...card.svg.querySelectorAll("text")].map((text) =>
    ["x", "y"].map((name) => Math.floor(Number(text.getAttribute(name)))),
  );
  if (marks) card.svg.querySelector("rect")?.setAttribute("fill", PALE);
  for (const [square, { digit }] of read(marks).entries())
    if (!givens.some(([x, y]) => y * 9 + x === square)) card.write(square, String(digit), "normal");
}
