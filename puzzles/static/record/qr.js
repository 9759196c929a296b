// A QR code (ISO/IEC 18004) of ASCII text: byte mode, error correction level L, mask 0.

import { binary } from "./bits.js";
import { svg } from "./svg.js";

// The largest still has squares of two pixels and more on a small phone. `data` and `checks`
// count bytes, the first in all and the second in each block. `marks` places the alignment marks.
const VERSIONS = [
  { number: 10, data: 274, blocks: 4, checks: 18, marks: [6, 28, 50] },
  { number: 15, data: 523, blocks: 6, checks: 22, marks: [6, 26, 48, 70] },
  { number: 20, data: 861, blocks: 8, checks: 28, marks: [6, 34, 62, 90] },
  { number: 27, data: 1468, blocks: 12, checks: 30, marks: [6, 34, 62, 90, 118] },
];
const HEADER_BYTES = 3;
const FORMAT = 0b111011111000100; // The level and the mask, with their check bits.
const QUIET_ZONE = 4;
const TIMING = 6;

/** @typedef {typeof VERSIONS[0]} Version */

export const MOST_BYTES = VERSIONS[VERSIONS.length - 1].data - HEADER_BYTES;

/** @param {number} length */
const range = (length) => [...Array(length).keys()];

/**
 * In the field of 256 elements.
 * @type {(a: number, b: number) => number}
 */
const times = (a, b) => b && (b & 1 ? a : 0) ^ times((a << 1) ^ (a & 128 ? 0x11d : 0), b >> 1);

/**
 * Reed-Solomon: what is left of the block after division by (x - 1)(x - 2)(x - 4)…
 * @type {(block: number[], count: number) => number[]}
 */
function checksOf(block, count) {
  let divisor = [1];
  for (let root = 1; divisor.length <= count; root = times(root, 2))
    divisor = [...divisor, 0].map((term, at, terms) => term ^ times(terms[at - 1] ?? 0, root));
  return block.reduce(
    ([first, ...rest], byte) =>
      [...rest, 0].map((term, at) => term ^ times(divisor[at + 1], first ^ byte)),
    Array(count).fill(0),
  );
}

/** @type {(text: string, version: Version) => string} */
function bitsOf(text, { data, blocks, checks }) {
  const letters = [...text].map((letter) => binary(letter.charCodeAt(0), 8)).join("");
  const padded = `0100${binary(text.length, 16)}${letters}0000`.padEnd(
    8 * data,
    "1110110000010001",
  );
  const bytes = range(data).map((at) => Number.parseInt(padded.slice(8 * at, 8 * at + 8), 2));
  const parts = range(blocks).map((at) => bytes.splice(0, Math.floor((data + at) / blocks)));
  const interleaved = (/** @type {number[][]} */ lists) =>
    range(lists[blocks - 1].length).flatMap((at) => lists.flatMap((list) => list[at] ?? []));
  return [parts, parts.map((block) => checksOf(block, checks))]
    .flatMap(interleaved)
    .map((byte) => binary(byte, 8))
    .join("");
}

/**
 * Rows of squares, true where dark, and undefined where the data goes.
 * @param {Version} version
 */
function frameOf({ number, marks }) {
  const last = 16 + 4 * number;
  /** @type {boolean[][]} */
  const rows = range(last + 1).map(() => []);
  /** @type {(row: number, column: number, rings: number[]) => void} */
  function target(row, column, rings) {
    const steps = range(2 * rings.length - 1).map((at) => at - rings.length + 1);
    for (const down of steps)
      for (const across of steps)
        if (rows[row + down] && rows[column + across])
          rows[row + down][column + across] = !!rings[Math.max(Math.abs(down), Math.abs(across))];
  }
  for (const near of [3, last - 3]) {
    target(3, near, [1, 1, 0, 1, 0]);
    target(near, 3, [1, 1, 0, 1, 0]);
  }
  for (const row of marks)
    for (const column of marks) if (rows[row][column] === undefined) target(row, column, [1, 0, 1]);
  for (const at of range(last + 1)) {
    rows[TIMING][at] ??= at % 2 === 0;
    rows[at][TIMING] ??= at % 2 === 0;
  }
  for (const at of range(15)) {
    const isDark = Boolean((FORMAT >> at) & 1);
    rows[at < 6 ? at : at < 8 ? at + 1 : last - 14 + at][8] = isDark;
    rows[8][at < 8 ? last - at : at === 8 ? 7 : 14 - at] = isDark;
  }
  rows[last - 7][8] = true;
  const check = range(12).reduce((rest) => (rest << 1) ^ (rest & 0x800 ? 0x1f25 : 0), number);
  for (const at of range(18)) {
    const [short, long] = [last - 10 + (at % 3), Math.floor(at / 3)];
    const isDark = Boolean((((number << 12) | check) >> at) & 1);
    [rows[short][long], rows[long][short]] = [isDark, isDark];
  }
  return rows;
}

/** @param {string} text Of no more than MOST_BYTES. */
export function qrCode(text) {
  const version = VERSIONS.filter(({ data }) => text.length <= data - HEADER_BYTES)[0];
  const [rows, bits] = [frameOf(version), bitsOf(text, version)];
  // The data snakes up and down, two columns at a time, from the bottom right.
  const [path, columns] = [range(rows.length), range(rows.length).filter((at) => at !== TIMING)];
  let next = 0;
  while (columns.length) {
    const pair = columns.splice(-2).reverse();
    for (const row of path.reverse())
      for (const column of pair)
        rows[row][column] ??= (bits[next++] === "1") !== ((row + column) % 2 === 0);
  }
  const squares = rows.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z` : "")),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  return svg(
    "svg",
    { viewBox: `0 0 ${side} ${side}`, "shape-rendering": "crispEdges" },
    svg("rect", { width: side, height: side, fill: "#fff" }),
    svg("path", { d: squares.join(""), fill: "#000" }),
  );
}
