// Slide on the day's page, solved.

import { LIGHT } from "../record/card.js";
import { GAP, trayIn, WIDTH } from "./tray.js";

/** @type {SolvedCard} */
export function solve(card, marks) {
  if (!marks) return;
  const tray = [...trayIn(marks).toUpperCase()];
  card.clear(WIDTH, tray.length / WIDTH);
  tray.forEach((letter, square) => {
    if (letter === GAP) return;
    card.tile(square, LIGHT);
    card.write(square, letter);
  });
}
