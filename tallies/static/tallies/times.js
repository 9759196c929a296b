// Sends the band of today's solve time, and says how the time compares. tallies/times.py has the names.

import { today } from "../lampsite/clock.js";
import { find, part, setText } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import { tallyOnce } from "../lampsite/tally.js";
import { keyOf, readEntry } from "../record/entries.js";

const line = part(document, "among-others");
const { game = "", day = "", tally } = find(document, "[data-game]").dataset;
const starts = String(line.dataset.starts).split(" ").map(Number);
/** @type {(seconds: number) => number} */
const bandOf = (seconds) => starts.filter((start) => start <= seconds).length - 1;
const todaysResult = () => (day === today() ? readEntry(keyOf({ game, day }))?.result : null);

/** @type {(seconds: number, isCounted: boolean) => Promise<void>} */
async function compare(seconds, isCounted) {
  /** @type {{counts: number[]}} */
  const { counts } = await (await fetch(String(line.dataset.amongOthers))).json();
  const band = bandOf(seconds);
  if (isCounted && counts[band]) counts[band] -= 1;
  const sumFrom = (first = 0) => counts.slice(first).reduce((sum, count) => sum + count, 0);
  const others = sumFrom();
  if (others < Number(line.dataset.least)) return;
  const end = starts[band + 1];
  const restOfBand = end ? (end - seconds) / (end - starts[band]) : 0.5;
  const slower = sumFrom(band + 1) + counts[band] * restOfBand;
  const parts = { others, share: `${5 * Math.round((20 * slower) / others)}%` };
  setText(line, gettext("Faster than about %(share)s of %(others)s others today", parts));
}

/** @param {boolean} isNew */
function report(isNew) {
  const { seconds, stars = 3, moves = 0, par = 0 } = todaysResult() ?? {};
  if (typeof seconds !== "number") return false;
  compare(seconds, !isNew).catch(() => {}); // With no connection, the line stays empty.
  if (isNew) {
    const band = bandOf(seconds);
    const helped = stars + Number(moves > par) < 3 ? "-helped" : "";
    tallyOnce(`${tally}-time-${starts[band]}-${starts[band + 1] ?? "up"}${helped}`, day);
  }
  return true;
}

if (!report(false))
  document.addEventListener("lampsite:solved", () => report(true), { once: true });
