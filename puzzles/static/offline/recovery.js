// Leaves the "No connection" page for the one that it stands in for, as soon as that can be had.

import { today } from "../lampsite/clock.js";
import { find, targetIn } from "../lampsite/dom.js";
import { savedPages } from "./shelf.js";

const RETRY_MILLISECONDS = 5000;
const MOST_MILLISECONDS = 30_000;

const { offer, now } = document.body.dataset;
const again = find(document, "[data-again]", HTMLAnchorElement);
// The page whose saved copy turned out to be of an earlier day.
const late = new URLSearchParams(location.search).get("late");
if (location.pathname !== offer) again.href = location.href.split("#")[0];
else if (late?.startsWith("/")) again.href = location.origin + late + location.hash;

async function hasArrived() {
  const isTodays = (/** @type {Saved} */ { url, savedOn }) =>
    url === again.pathname && savedOn === today();
  return late !== null && (await savedPages()).some(isTodays);
}

/** The worker hears the answer too, and then waits for the page however slow it is. */
async function isAnswering() {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), MOST_MILLISECONDS);
  const reply = await fetch(`${now}?awaited`, { signal: giveUp.signal }).catch(() => {});
  return Boolean(reply?.ok);
}

// The player's own choice of a board must not be overtaken while it loads.
let isLeaving = false;
addEventListener("click", (event) => {
  isLeaving ||= Boolean(targetIn(event, "a:not([data-again])"));
});
addEventListener("pageshow", () => {
  isLeaving = false;
});

async function recover() {
  if (document.hidden || !((await hasArrived()) || (await isAnswering())) || isLeaving) return;
  isLeaving = true;
  if (location.pathname === offer) location.replace(again.href);
  else location.reload();
}

if ("saved" in document.body.dataset) {
  recover();
  setInterval(recover, RETRY_MILLISECONDS);
  addEventListener("online", recover);
}
