// Solving times as a small line, the latest last. It falls as the player gets faster.

import { formatSeconds } from "../lampsite/clock.js";
import { gettext } from "../lampsite/gettext.js";
import { svg } from "./svg.js";

const HEIGHT = 36;
const MARGIN = 6;

/** @param {NamedEntry} entry */
const solvedAt = ({ playedAt, day }) => playedAt || Date.parse(day ?? "") || 0;

/** @param {NamedEntry[]} entries */
export const timesInOrder = (entries) =>
  [...entries]
    .sort((one, other) => solvedAt(one) - solvedAt(other))
    .flatMap(({ result }) => result?.seconds ?? []);

/**
 * Takes two times or more.
 * @type {(times: number[], width: number) => SVGElement}
 */
export function chart(times, width) {
  const [least, most] = [Math.min(...times), Math.max(...times)];
  const points = times.map((time, index) => [
    MARGIN + (index * (width - 2 * MARGIN)) / (times.length - 1),
    MARGIN + (most > least ? (most - time) / (most - least) : 0.5) * (HEIGHT - 2 * MARGIN),
  ]);
  const [cx, cy] = points[points.length - 1];
  const label = gettext("Times, the latest last: %(times)s", {
    times: times.map(formatSeconds).join(", "),
  });
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${width} ${HEIGHT}`, width, role: "img", "aria-label": label },
    svg("polyline", { points: points.join(" ") }),
    svg("circle", { cx, cy, r: 4 }),
  );
}
