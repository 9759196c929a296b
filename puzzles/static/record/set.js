// A day's puzzles, wherever a page lists them: each one's state, and which to play next.

import { formatSeconds, keepFresh, today } from "../lampsite/clock.js";
import { find, part, setAttribute, setText } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import * as storage from "../lampsite/storage.js";
import { tallyOnce } from "../lampsite/tally.js";
import { orderedGames, playersSet } from "./chosen.js";
import { keyOf, readEntry } from "./entries.js";
import { scoreOf, starsOf } from "./results.js";

/** A list under a day's heading keeps to that day. The strip beside a board is always today's. */
export const dayOfSet = () => part(document, "set").dataset.set || today();

/** @param {string} game */
export function puzzleOf(game) {
  const link = find(document, `[data-set] [data-puzzle="${game}"]`);
  const { name = "", level = "" } = link.dataset;
  return { link, game, name, level, entry: readEntry(keyOf({ game, day: dayOfSet() })) };
}

/** The player's set, in their order. */
export const puzzlesOfSet = () => playersSet().map(puzzleOf);

/** @param {() => void} callback */
export function onSetChange(callback) {
  keepFresh(callback);
  storage.onChange("", callback);
  document.addEventListener("lampsite:solved", callback);
}

/**
 * A card has room for one figure.
 * @param {Result} result
 */
const inBrief = (result) =>
  result.seconds === null ? scoreOf(result) : formatSeconds(result.seconds);

/** The player's own come first. Only a change moves anything, since a move loses the focus. */
function arrange() {
  const list = part(document, "set");
  const chosen = playersSet();
  const places = [...new Set([...chosen, ...orderedGames()])].map((game) => {
    const { link } = puzzleOf(game);
    const place = link.closest("li") ?? link;
    setAttribute(place, "data-left-out", !chosen.includes(game) && "");
    return place;
  });
  if (places.some((place, at) => list.children[at] !== place)) list.prepend(...places);
}

onSetChange(() => {
  arrange();
  for (const { link, entry, level } of orderedGames().map(puzzleOf)) {
    const { result, startedOn, seconds = 0 } = entry ?? {};
    const time = formatSeconds(seconds);
    const started = storage.preference("hide-timer")
      ? gettext("Go on")
      : gettext("Go on · %(time)s", { time });
    const state = result ? `${starsOf(result)} ${inBrief(result)}` : startedOn ? started : level;
    setAttribute(link, "data-progress", result ? "solved" : startedOn && "started");
    setText(part(link, "state"), state);
  }
  const puzzles = puzzlesOfSet();
  if (dayOfSet() === today() && puzzles.every(({ entry }) => entry?.result))
    tallyOnce("set-done", today());

  const onward = find(document, "[data-onward]");
  if (!onward) return;
  const { game, day } = find(document, "[data-game]").dataset;
  const here = puzzles.findIndex((puzzle) => puzzle.game === game);
  const after = here < 0 ? 0 : here + Number(day === today());
  const next = [...puzzles.slice(after), ...puzzles.slice(0, after)].find(
    ({ entry }) => !entry?.result,
  );
  setAttribute(onward, "href", next?.link.getAttribute("href") ?? onward.dataset.onward);
  if (!next) setText(onward, gettext("See your day"));
  else if (day === today()) setText(onward, gettext("Next: %(name)s", next));
  else setText(onward, gettext("Next: today’s %(name)s", next));
});
