// Picture on the day's page, solved: in its colours.

import { keptPicture } from "./kept.js";

/** @type {SolvedCard} */
export function solve({ svg }, _marks, entry) {
  const { picture } = keptPicture(entry);
  if (!picture) return;
  for (const name of ["viewBox", "shape-rendering"])
    svg.setAttribute(name, String(picture.getAttribute(name)));
  svg.replaceChildren(...picture.children);
}
