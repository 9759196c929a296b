// The record's page (templates/puzzles/record.html).

import { formatSeconds, today } from "../lampsite/clock.js";
import { find, findAll, part, setText } from "../lampsite/dom.js";
import * as storage from "../lampsite/storage.js";
import { drawCalendar } from "./calendar.js";
import { allEntries } from "./entries.js";
import { drawIdeas } from "./ideas.js";
import { drawMilestones } from "./milestones.js";
import { boardInWords, median, streaks, timesOf } from "./results.js";

const MOST_CHARTED = 20;
const CHART_WIDTH = 160;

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
  for (const { row, count, times } of rows) {
    row.hidden = !count;
    setText(part(row, "count"), count);
    setText(part(row, "best"), times.length ? formatSeconds(times[0]) : "–");
    setText(part(row, "usual"), times.length ? formatSeconds(median(times)) : "–");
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
  drawCalendar(part(document, "calendar"), entries);
  drawMilestones(part(document, "milestones"), entries);
  drawUnfinished(entries.filter(({ game }) => sections.has(game)));
  for (const [slug, section] of sections) {
    const ofGame = entries.filter(({ game }) => game === slug);
    drawFigures(section, ofGame);
    drawIdeas(section, ofGame);
    drawTimes(
      section,
      ofGame.filter(({ day }) => day),
    );
    if (section.hasAttribute("open")) drawCharts(section);
  }
}

/** @type {(section: HTMLElement) => Promise<void>} */
async function drawCharts(section) {
  const { chart, timesInOrder } = await import("./chart.js");
  const dailies = allEntries().filter(({ game, day }) => day && game === section.dataset.recordOf);
  for (const row of findAll(section, "[data-level]")) {
    const times = timesInOrder(dailies.filter(({ level }) => level === row.dataset.level));
    const drawn = times.length > 1 ? [chart(times.slice(-MOST_CHARTED), CHART_WIDTH)] : [];
    part(row, "chart").replaceChildren(...drawn);
  }
}

/** Both "/record/#lamps" and "/lamps/stats/" ask for one game. */
function openAskedFor() {
  for (const [slug, section] of sections) {
    const isAskedFor =
      location.hash === `#${slug}` || location.pathname === `${section.dataset.home}stats/`;
    if (isAskedFor || sections.size === 1) section.setAttribute("open", "");
  }
}

for (const section of sections.values())
  section.addEventListener("toggle", () => drawCharts(section));
addEventListener("hashchange", openAskedFor);
openAskedFor();
draw();
storage.onChange("", draw);
