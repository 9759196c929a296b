// How tiles move, as in engine/board.py. Marks are the tray, the count of slides and any trail of
// the latest tiles that were counted: "calmtub.doge:1:m".

export const GAP = ".";
export const WIDTH = 4;
const LONGEST_TRAIL = 40;

/** @param {string} marks */
export const trayIn = (marks) => marks.split(":")[0];
/** @param {string} marks */
export const slidesIn = (marks) => Number(marks.split(":")[1]);
/** @param {string} marks */
const trailIn = (marks) => marks.split(":")[2] ?? "";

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
 * A tile that goes straight back takes the last slide off the count.
 * @type {(marks: string, square: number, goal: string) => string}
 */
export function pushed(marks, square, goal) {
  const tiles = [...trayIn(marks)];
  const gap = tiles.indexOf(GAP);
  const [across, down] = offset(gap, square);
  if (!tiles[square] || (across && down)) return marks;
  const stride = Math.sign(across) + Math.sign(down) * WIDTH;
  let [slides, trail] = [slidesIn(marks), trailIn(marks)];
  for (let at = gap; at !== square; at += stride) {
    [tiles[at], tiles[at + stride]] = [tiles[at + stride], GAP];
    const isBack = trail.endsWith(tiles[at]);
    slides += isBack ? -1 : 1;
    trail = isBack ? trail.slice(0, -1) : (trail + tiles[at]).slice(-LONGEST_TRAIL);
  }
  const tray = tiles.join("");
  return trail && tray !== goal ? `${tray}:${slides}:${trail}` : `${tray}:${slides}`;
}

/** @type {(marks: string, start: string) => boolean} */
export const isPosition = (marks, start) =>
  /^[a-z.]+:\d{1,6}(:[a-z]+)?$/.test(marks) &&
  trailIn(marks).length <= Math.min(slidesIn(marks), LONGEST_TRAIL) &&
  isReachable(trayIn(marks), trayIn(start));

/**
 * A slide is one swap and moves the gap one square, so the two stay odd or even together.
 * @type {(tray: string, start: string) => boolean}
 */
function isReachable(tray, start) {
  if ([...tray].sort().join() !== [...start].sort().join()) return false;
  const from = [...tray].map((letter) => start.indexOf(letter));
  const swaps = from.flatMap((one, at) => from.slice(at).filter((later) => later < one)).length;
  const [across, down] = offset(tray.indexOf(GAP), start.indexOf(GAP));
  return (swaps + across + down) % 2 === 0;
}
