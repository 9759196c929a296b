// The record's page (templates/puzzles/record.html).

import { formatSeconds, today } from "../lampsite/clock.js";
import { find, findAll, part, setText } from "../lampsite/dom.js";
import { download } from "../lampsite/download.js";
import { gettext } from "../lampsite/gettext.js";
import * as storage from "../lampsite/storage.js";
import { allEntries } from "./entries.js";
import { drawIdeas } from "./ideas.js";
import { boardInWords, median, streaks, timesOf } from "./results.js";
import { exportRecord, importRecord, RecordError } from "./transfer.js";

const sections = new Map(
  findAll(document, "[data-record-of]").map((section) => [section.dataset.recordOf, section]),
);

/** @type {(root: HTMLElement, entries: NamedEntry[]) => void} */
function drawFigures(root, entries) {
  const dailies = entries.filter(({ day, result }) => day && result);
  const figures = {
    solved: dailies.length,
    stars: dailies.reduce((sum, { result }) => sum + (result?.stars ?? 0), 0),
    practice: entries.filter(({ code, result }) => code && result).length,
    ...streaks(entries, today()),
  };
  for (const [name, figure] of Object.entries(figures)) {
    for (const place of findAll(root, `[data-figure=${name}]`)) setText(place, String(figure));
  }
}

/** @type {(section: HTMLElement, dailies: NamedEntry[]) => void} */
function drawTimes(section, dailies) {
  const rows = findAll(section, "[data-level]").map((row) => {
    const solved = dailies.filter(({ level, result }) => result && level === row.dataset.level);
    return { row, count: solved.length, times: timesOf(solved) };
  });
  const slowest = Math.max(1, ...rows.map(({ times }) => median(times) || 0));
  for (const { row, count, times } of rows) {
    row.hidden = !count;
    setText(part(row, "count"), count);
    setText(part(row, "best"), times.length ? formatSeconds(times[0]) : "–");
    setText(part(row, "usual"), times.length ? formatSeconds(median(times)) : "–");
    find(row, ".bar").style.setProperty("--share", String(median(times) / slowest || 0));
  }
  find(section, "table").hidden = rows.every(({ count }) => !count);
}

/** @param {NamedEntry[]} entries */
function drawUnfinished(entries) {
  const unfinished = entries.filter(({ startedOn, result }) => startedOn && !result);
  const items = unfinished
    .sort((one, other) => other.timedUntil - one.timedUntil)
    .map(({ game, day, code, size, seconds }) => {
      const { name, home } = sections.get(game)?.dataset ?? {};
      const link = document.createElement("a");
      link.href = day ? `${home}${day}/` : `${home}board/${code}/`;
      link.textContent = `${name} · ${boardInWords({ game, day, size })}`;
      const item = document.createElement("li");
      item.append(link, ` ${formatSeconds(seconds)}`);
      return item;
    });
  part(document, "boards").replaceChildren(...items);
  part(document, "unfinished").hidden = !items.length;
}

function draw() {
  const entries = allEntries();
  drawFigures(part(document, "whole-record"), entries);
  drawUnfinished(entries.filter(({ game }) => sections.has(game)));
  for (const [slug, section] of sections) {
    const ofGame = entries.filter(({ game }) => game === slug);
    drawFigures(section, ofGame);
    drawIdeas(section, ofGame);
    drawTimes(
      section,
      ofGame.filter(({ day }) => day),
    );
  }
}

/** @type {(sentence: string, isError: boolean) => void} */
function report(sentence, isError) {
  setText(part(document, "transfer"), sentence);
  part(document, "transfer").classList.toggle("error", isError);
}

part(document, "export").addEventListener("click", () => {
  const title = `${part(document, "export").dataset.export} ${today()}`;
  download(title, "json", "application/json", exportRecord());
});

const picker = find(document, "[type=file]", HTMLInputElement);
part(document, "import").addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  if (!picker.files?.length) return;
  try {
    const counts = await importRecord(picker.files[0]);
    report(
      gettext(
        "Imported: %(added)s new, %(improved)s improved, %(kept)s already as good here.",
        counts,
      ),
      false,
    );
  } catch (error) {
    const reason =
      error instanceof RecordError ? error.message : gettext("The file could not be read.");
    report(`${reason} ${gettext("Nothing was changed.")}`, true);
  }
  picker.value = "";
  draw();
});

draw();
storage.onChange("", draw);
