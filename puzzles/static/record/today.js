// The page of the day's set: its summary, the way on, and the reminder.

import { today } from "../lampsite/clock.js";
import { find, findAll, part, setAttribute, setText } from "../lampsite/dom.js";
import { download } from "../lampsite/download.js";
import { gettext } from "../lampsite/gettext.js";
import { publicAddress } from "../lampsite/share.js";
import * as storage from "../lampsite/storage.js";
import { tally } from "../lampsite/tally.js";
import { orderedGames, playersSet } from "./chosen.js";
import { allEntries } from "./entries.js";
import { reminderFile } from "./reminder.js";
import { streakInWords, streaks } from "./results.js";
import { dayOfSet, onSetChange, puzzleOf, puzzlesOfSet } from "./set.js";

const day = dayOfSet();
const address = publicAddress(location.pathname);
const reminder = part(document, "reminder");
const time = find(reminder, "input", HTMLInputElement);

function summary() {
  const puzzles = puzzlesOfSet();
  const counts = { done: puzzles.filter(({ entry }) => entry?.result).length, all: puzzles.length };
  const progress =
    counts.done === counts.all && day === today()
      ? gettext("All done for today!")
      : gettext("%(done)s of %(all)s done", counts);
  const untilThen = allEntries().filter((entry) => entry.day && entry.day <= day);
  return [progress, streakInWords(streaks(untilThen, day).current)].filter(Boolean).join(" · ");
}

/** A puzzle that is begun comes before one that is not. */
function offerNext() {
  const unsolved = puzzlesOfSet().filter(({ entry }) => !entry?.result);
  const begun = unsolved.find(({ entry }) => entry?.startedOn);
  const next = begun ?? unsolved[0];
  const button = part(document, "play-next");
  button.hidden = !next;
  if (!next) return;
  setAttribute(button, "href", next.link.getAttribute("href"));
  setAttribute(button, "data-hue", next.link.dataset.hue);
  setText(button, begun ? gettext("Go on with %(name)s", next) : gettext("Play %(name)s", next));
}

onSetChange(() => {
  for (const { link } of orderedGames().map(puzzleOf))
    setAttribute(link, "href", link.dataset[day === today() ? "newest" : "dated"]);
  const solved = puzzlesOfSet().map(({ entry }) => Boolean(entry?.result));
  setText(part(document, "summary"), summary());
  offerNext();
  reminder.hidden = solved.includes(false);

  const entries = allEntries();
  const links = findAll(document, "[data-yesterday]");
  for (const link of links) {
    const slug = String(link.dataset.yesterday);
    const ofGame = entries.filter(({ game }) => game === slug);
    link.hidden = !playersSet().includes(slug) || !streaks(ofGame, today()).atStake;
  }
  part(document, "at-stake").hidden = today() !== day || links.every(({ hidden }) => hidden);
});

part(document, "choose")?.addEventListener("click", async () =>
  (await import("./chooser.js")).openChooser(),
);

// A calendar on an iPhone or iPad opens links in Safari, and never in an installed app.
const caution = part(reminder, "opens-safari");
caution.hidden = !(
  /iPhone|iPad/.test(navigator.userAgent) || /** @type {Loose} */ (navigator).standalone
);

time.value = storage.preference("reminder") ?? "";
time.value ||= time.defaultValue;
reminder.addEventListener("submit", (event) => {
  event.preventDefault();
  storage.setPreference("reminder", time.value);
  const names = puzzlesOfSet().map(({ name }) => name);
  const file = reminderFile(
    time.value,
    address,
    names,
    caution.hidden ? "" : String(caution.textContent),
  );
  download(String(reminder.dataset.reminder), "ics", "text/calendar", file);
  const sentence = gettext("Open the file to put %(time)s in your calendar.", { time: time.value });
  setText(find(reminder, "[role=status]"), sentence);
  tally("reminder-add");
});
