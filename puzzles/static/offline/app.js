// Every page's part in playing offline: it has the worker save, once the page itself is playable.

import { keepFresh, today } from "../lampsite/clock.js";
import { find } from "../lampsite/dom.js";
import * as storage from "../lampsite/storage.js";
import "../lampsite/tally.js"; // Any page sends the events that are waiting.
import { playersSet } from "../record/chosen.js";
import { allEntries } from "../record/entries.js";

const HEAD_START_MILLISECONDS = 500;
const RETRY_MILLISECONDS = 30_000;

const { worker, offer, saved, today: servedOn } = document.body.dataset;

// A saved copy of today's page stays hidden until it is known to be today's still.
if (saved === "today" && today() !== servedOn)
  location.replace(
    `${offer}?late=${encodeURIComponent(location.pathname + location.search)}${location.hash}`,
  );
else if (saved) document.body.dataset.saved = "";

let doneOn = "";
let nextTry = 0;

export async function save(insists = false) {
  nextTry = performance.now() + RETRY_MILLISECONDS;
  if (!worker || !(await navigator.serviceWorker?.register(worker).catch(() => {}))) return;
  const { active } = await navigator.serviceWorker.ready;
  if (nextTry === Infinity) return;
  /** @type {Wish} */
  const wish = {
    games: playersSet(),
    solved: allEntries().flatMap(({ game, code, result }) =>
      code && result ? `${game} ${code}` : [],
    ),
    open: find(document, "[data-setting=daily], [data-setting=practice]")?.dataset.url,
    savesData: Boolean(/** @type {Loose} */ (navigator).connection?.saveData),
    insists,
  };
  const { port1, port2 } = new MessageChannel();
  const day = today();
  port1.onmessage = ({ data: end }) => {
    if (nextTry === Infinity) return;
    if (end !== "failed") doneOn = day;
    document.dispatchEvent(new CustomEvent("lampsite:saving", { detail: end }));
  };
  active?.postMessage(wish, [port2]);
}

function saveIfDue() {
  if (doneOn !== today() && performance.now() >= nextTry && !document.hidden) save();
}

addEventListener("load", () => setTimeout(keepFresh, HEAD_START_MILLISECONDS, saveIfDue));
storage.onChange("preference:left-out", () => {
  if (nextTry < Infinity) [doneOn, nextTry] = ["", 0];
});
addEventListener("online", () => nextTry < Infinity && save());
document.addEventListener("lampsite:erasing", () => {
  nextTry = Infinity;
});

// Firefox asks the player, so a refusal is left alone for the rest of the month.
document.addEventListener("lampsite:solved", async () => {
  const month = today().slice(0, 7);
  const isDue =
    allEntries().some(({ result }) => result) && storage.preference("asked-to-keep") !== month;
  if (!isDue || (await navigator.storage?.persisted?.()) !== false) return;
  storage.setPreference("asked-to-keep", month);
  navigator.storage.persist();
});
