// The page of the day's set: its summary, its share text and the reminder.

import { today } from "../lampsite/clock.js";
import { find, findAll, part, setAttribute, setText } from "../lampsite/dom.js";
import { download } from "../lampsite/download.js";
import { gettext } from "../lampsite/gettext.js";
import { connectSharing, publicAddress } from "../lampsite/share.js";
import * as storage from "../lampsite/storage.js";
import { tally } from "../lampsite/tally.js";
import { allEntries } from "./entries.js";
import { reminderFile } from "./reminder.js";
import { scoreOf, starsOf, streakInWords, streaks } from "./results.js";
import { dayOfSet, onSetChange, puzzlesOfSet } from "./set.js";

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

function shareText() {
  const lines = puzzlesOfSet().flatMap(({ name, entry }) =>
    entry?.result ? `${starsOf(entry.result)} ${name} ${scoreOf(entry.result)}` : [],
  );
  return [`${document.body.dataset.site} · ${day}`, summary(), ...lines, address].join("\n");
}

onSetChange(() => {
  const solved = puzzlesOfSet().map(({ entry }) => Boolean(entry?.result));
  setText(part(document, "summary"), summary());
  part(document, "sharing").hidden = !solved.includes(true);
  reminder.hidden = solved.includes(false);
  for (const { link } of puzzlesOfSet())
    setAttribute(link, "href", link.dataset[day === today() ? "newest" : "dated"]);

  const entries = allEntries();
  const links = findAll(document, "[data-yesterday]");
  for (const link of links) {
    const ofGame = entries.filter(({ game }) => game === link.dataset.yesterday);
    link.hidden = !streaks(ofGame, today()).atStake;
  }
  part(document, "at-stake").hidden = today() !== day || links.every(({ hidden }) => hidden);
});

connectSharing(part(document, "sharing"), shareText);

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
  const file = reminderFile(time.value, address, caution.hidden ? "" : String(caution.textContent));
  download(String(reminder.dataset.reminder), "ics", "text/calendar", file);
  const sentence = gettext("Open the file to put %(time)s in your calendar.", { time: time.value });
  setText(find(reminder, "[role=status]"), sentence);
  tally("reminder-add");
});
