// The page of the day's set: its summary, its share text and the reminder.

import { today } from "../lampsite/clock.js";
import { find, findAll, part, setText } from "../lampsite/dom.js";
import { download } from "../lampsite/download.js";
import { connectSharing, publicAddress } from "../lampsite/share.js";
import * as storage from "../lampsite/storage.js";
import { tally } from "../lampsite/tally.js";
import { gettext } from "../lampsite/words.js";
import { allEntries } from "./entries.js";
import { reminderFile } from "./reminder.js";
import { scoreOf, starsOf, streakInWords, streaks } from "./results.js";
import { onSetChange, todaysPuzzles } from "./set.js";

const address = publicAddress(location.pathname);
const reminder = part(document, "reminder");
const time = find(reminder, "input", HTMLInputElement);

function summary() {
  const puzzles = todaysPuzzles();
  const counts = { done: puzzles.filter(({ entry }) => entry?.result).length, all: puzzles.length };
  const progress =
    counts.done === counts.all
      ? gettext("All done for today!")
      : gettext("%(done)s of %(all)s done", counts);
  return [progress, streakInWords(streaks(allEntries(), today()).current)]
    .filter(Boolean)
    .join(" · ");
}

function shareText() {
  const lines = todaysPuzzles().flatMap(({ name, entry }) =>
    entry?.result ? `${starsOf(entry.result)} ${name} ${scoreOf(entry.result)}` : [],
  );
  return [`${document.body.dataset.site} · ${today()}`, summary(), ...lines, address].join("\n");
}

onSetChange(() => {
  const solved = todaysPuzzles().map(({ entry }) => Boolean(entry?.result));
  setText(part(document, "summary"), summary());
  part(document, "sharing").hidden = !solved.includes(true);
  reminder.hidden = solved.includes(false);

  const entries = allEntries();
  const links = findAll(document, "[data-yesterday]");
  for (const link of links) {
    const ofGame = entries.filter(({ game }) => game === link.dataset.yesterday);
    link.hidden = !streaks(ofGame, today()).atStake;
  }
  part(document, "at-stake").hidden =
    today() !== document.body.dataset.today || links.every(({ hidden }) => hidden);
});

connectSharing(part(document, "sharing"), shareText);

time.value = storage.preference("reminder") ?? "";
time.value ||= time.defaultValue;
reminder.addEventListener("submit", (event) => {
  event.preventDefault();
  storage.setPreference("reminder", time.value);
  download("daily-puzzles.ics", "text/calendar", reminderFile(time.value, address));
  const sentence = gettext("Open the file to put %(time)s in your calendar.", { time: time.value });
  setText(find(reminder, "[role=status]"), sentence);
  tally("reminder-add");
});
