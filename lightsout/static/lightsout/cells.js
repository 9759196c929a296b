// A pattern is written as the server writes it: "010-111-010".

import { gettext } from "../lampsite/gettext.js";

/** @param {string} pattern */
export const digitsOf = (pattern) => [...pattern.replaceAll("-", "")].map(Number);
/** @param {string} pattern */
export const cellsOn = (pattern) =>
  digitsOf(pattern).flatMap((digit, cell) => (digit ? [cell] : []));

/** @type {(pattern: string, cells: number[]) => string} */
export function flipped(pattern, cells) {
  let cell = 0;
  return pattern.replace(/[01]/g, (digit) =>
    String(Number(digit) ^ Number(cells.includes(cell++))),
  );
}

/** @type {(isOn: boolean) => Square} */
export const light = (isOn) => ({
  data: { on: String(isOn) },
  words: [isOn ? gettext("on") : gettext("off")],
});
