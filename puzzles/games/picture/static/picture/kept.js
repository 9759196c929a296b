// A finished picture, from the player's record.

import { drawColours, inBlack } from "./colours.js";

/**
 * A result with no keepsake is drawn in black from its marks, while they still solve it.
 * @param {Entry} entry
 */
export function keptPicture({ result, solved, size, marks }) {
  const kept = result?.keepsake ?? (solved && `${Number.parseInt(size, 10)} ${inBlack(marks)} `);
  const [, width, colours, title] = /^([1-9]\d?) (\w+) (.*)$/s.exec(String(kept)) ?? [];
  return { picture: colours ? drawColours(colours, Number(width)) : null, title };
}
