// How tiles move, as in engine/board.py. Marks are the tray and the slides: "cal.tubmdoge:0".

export const GAP = ".";
export const WIDTH = 4;

/** @param {string} marks */
export const trayIn = (marks) => marks.split(":")[0];
/** @param {string} marks */
export const slidesIn = (marks) => Number(marks.split(":")[1]);

/**
 * How many columns and rows lie from one square to another.
 * @type {(from: number, to: number) => [number, number]}
 */
export const offset = (from, to) => [
  (to % WIDTH) - (from % WIDTH),
  Math.floor(to / WIDTH) - Math.floor(from / WIDTH),
];

/**
 * Slides every tile from the gap to this square, if the two are in line.
 * @type {(marks: string, square: number) => string}
 */
export function pushed(marks, square) {
  const tiles = [...trayIn(marks)];
  const gap = tiles.indexOf(GAP);
  const [across, down] = offset(gap, square);
  if (!tiles[square] || (across && down)) return marks;
  const stride = Math.sign(across) + Math.sign(down) * WIDTH;
  for (let at = gap; at !== square; at += stride) tiles[at] = tiles[at + stride];
  tiles[square] = GAP;
  return `${tiles.join("")}:${slidesIn(marks) + Math.abs(across + down)}`;
}

/**
 * A slide is one swap and moves the gap one square, so the two stay odd or even together.
 * @type {(tray: string, start: string) => boolean}
 */
export function isReachable(tray, start) {
  if ([...tray].sort().join() !== [...start].sort().join()) return false;
  const from = [...tray].map((letter) => start.indexOf(letter));
  const swaps = from.flatMap((one, at) => from.slice(at).filter((later) => later < one)).length;
  const [across, down] = offset(tray.indexOf(GAP), start.indexOf(GAP));
  return (swaps + across + down) % 2 === 0;
}
