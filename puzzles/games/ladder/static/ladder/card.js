// Ladder on the day's page, solved: the player's own words, in two columns if they are many.

import { LIGHT, PAPER } from "../record/card.js";

/** @type {SolvedCard} */
export function solve(card, marks) {
  if (!marks) return;
  const words = marks.toUpperCase().split(",");
  const stride = words[0].length + 1;
  const columns = Math.ceil(Math.sqrt(words.length / (2 * stride)));
  const rows = Math.ceil(words.length / columns);
  card.clear(columns * stride - 1, rows);
  words.forEach((word, step) => {
    [...word].forEach((letter, place) => {
      const square = (step % rows) * card.columns + Math.floor(step / rows) * stride + place;
      card.tile(square, step && words[step - 1][place] !== letter ? LIGHT : PAPER);
      card.write(square, letter);
    });
  });
}
