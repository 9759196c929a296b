// The "Your record" page.

import { formatSeconds, today } from "../lampsite/clock.js";
import * as storage from "../lampsite/storage.js";
import { resultOf, streaks } from "./results.js";
import { exportRecord, importRecord, RecordError } from "./transfer.js";

const LEVELS = ["easy", "middle", "hard", "sunday", "beyond"];
const part = (name) => document.querySelector(`[data-${name}]`);

function median(sorted) {
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

function drawTimes(solved) {
  const timesAt = (level) => solved.filter((one) => one.level === level).map((one) => one.seconds);
  const rows = LEVELS.map((level) => [level, timesAt(level).sort((a, b) => a - b)]).filter(([, times]) => times.length);
  const slowest = Math.max(1, ...rows.map(([, times]) => median(times)));
  const body = part("times").tBodies[0];
  body.replaceChildren();
  for (const [level, times] of rows) {
    const row = body.insertRow();
    row.append(Object.assign(document.createElement("th"), { scope: "row", textContent: level }));
    row.insertCell().append(times.length);
    row.insertCell().append(formatSeconds(times[0]));
    const bar = Object.assign(document.createElement("span"), { className: "bar" });
    bar.style.width = `calc((100% - 4.5em) * ${median(times) / slowest})`;
    row.insertCell().append(bar, formatSeconds(median(times)));
  }
  part("times").hidden = !rows.length;
  part("no-times").hidden = rows.length > 0;
}

function draw() {
  const solved = storage
    .keys("lamps:")
    .filter(resultOf)
    .map((key) => ({ ...resultOf(key), level: storage.read(key).level }));
  const figures = {
    solved: solved.length,
    stars: solved.reduce((sum, { stars }) => sum + stars, 0),
    practice: storage.keys("board:").filter(resultOf).length,
    ...streaks(today()),
  };
  for (const figure of document.querySelectorAll("[data-figure]")) figure.textContent = figures[figure.dataset.figure];
  drawTimes(solved);
}

function report(sentence, isError) {
  part("transfer").textContent = sentence;
  part("transfer").classList.toggle("error", isError);
}

part("export").addEventListener("click", () => {
  const href = URL.createObjectURL(new Blob([exportRecord()], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `lampsite-record-${today()}.json` }).click();
});

const picker = document.querySelector("[type=file]");
part("import").addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  if (!picker.files.length) return;
  try {
    const { added, improved, kept } = await importRecord(picker.files[0]);
    report(`Imported: ${added} new, ${improved} improved, ${kept} already as good here.`, false);
  } catch (error) {
    const reason = error instanceof RecordError ? error.message : "The file could not be read.";
    report(`${reason} Nothing was changed.`, true);
  }
  picker.value = "";
  draw();
});

draw();
storage.onChange("", draw);
