// A day's puzzles, wherever a page lists them: each one's state, and which to play next.

import { formatSeconds, keepFresh, today } from "../lampsite/clock.js";
import { find, part, setAttribute, setText } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import * as storage from "../lampsite/storage.js";
import { tallyOnce } from "../lampsite/tally.js";
import { playersSet } from "./chosen.js";
import { keyOf, readEntry } from "./entries.js";
import { scoreOf, starsOf } from "./results.js";

/** A list under a day's heading keeps to that day. The strip beside a board is always today's. */
export const dayOfSet = () => part(document, "set").dataset.set || today();

/** @param {string} game */
function puzzleOf(game) {
  const link = find(document, `[data-set] [data-puzzle="${game}"]`);
  const { name = "", tagline = "" } = link.dataset;
  return { link, game, name, tagline, entry: readEntry(keyOf({ game, day: dayOfSet() })) };
}

/** The player's set, in their order. */
export const puzzlesOfSet = () => playersSet().map(puzzleOf);

/** @param {() => void} callback */
export function onSetChange(callback) {
  keepFresh(callback);
  storage.onChange("", callback);
  document.addEventListener("lampsite:solved", callback);
}

onSetChange(() => {
  const puzzles = puzzlesOfSet();
  for (const { link, entry, tagline } of puzzles) {
    const { result, startedOn, seconds = 0 } = entry ?? {};
    const unsolved = startedOn
      ? gettext("Go on · %(time)s", { time: formatSeconds(seconds) })
      : tagline;
    setAttribute(link, "data-progress", result ? "solved" : startedOn && "started");
    setText(part(link, "state"), result ? `${starsOf(result)} ${scoreOf(result)}` : unsolved);
  }
  if (dayOfSet() === today() && puzzles.every(({ entry }) => entry?.result))
    tallyOnce("set-done", today());

  const onward = find(document, "[data-onward]");
  if (!onward) return;
  const { game, day } = find(document, "[data-game]").dataset;
  const after = puzzles.findIndex((puzzle) => puzzle.game === game) + Number(day === today());
  const next = [...puzzles.slice(after), ...puzzles.slice(0, after)].find(
    ({ entry }) => !entry?.result,
  );
  setAttribute(onward, "href", next?.link.getAttribute("href") ?? onward.dataset.onward);
  if (!next) setText(onward, gettext("See your day"));
  else if (day === today()) setText(onward, gettext("Next: %(name)s", next));
  else setText(onward, gettext("Next: today’s %(name)s", next));
});
