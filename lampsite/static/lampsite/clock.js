// The site's day, as an ISO date in its time zone. The server decides it: a device that disagrees
// asks, and is believed only when there is no answer.

import * as storage from "./storage.js";

const DAY = 86_400_000;
const MINUTE = 60_000;
const PATIENCE = 5000;
// A day is `held` after the site has moved to a zone where it has not yet begun.
const { today: served = "", zone, offset, held = "", now: clockUrl = "" } = document.body.dataset;
const FRESHEN = "lampsite:freshen";

let confirmed = served;
let deviceError = Number(storage.preference("clock-error")) || 0;
// A saved page is shown only after the server has failed to answer.
let isUnanswered = "saved" in document.body.dataset;
let askedAt = -Infinity;

/** @type {(time: number) => string} */
const utcDayAt = (time) => new Date(time).toISOString().slice(0, 10);
/** @type {(day: string, count: number) => string} */
export const addDays = (day, count) => utcDayAt(Date.parse(day) + count * DAY);
/** @type {(first: string, last: string) => number} */
export const daysBetween = (first, last) => (Date.parse(last) - Date.parse(first)) / DAY;
/** @type {(text: unknown) => boolean} */
export const isDay = (text) =>
  typeof text === "string" &&
  !Number.isNaN(Date.parse(text)) &&
  utcDayAt(Date.parse(text)) === text;

/** @type {(time: number) => string} */
let zoneDayAt;
try {
  const digits = /** @type {const} */ ({ year: "numeric", month: "2-digit", day: "2-digit" });
  const calendar = new Intl.DateTimeFormat("en-US", { timeZone: zone, ...digits });
  zoneDayAt = (time) => calendar.format(time).replace(/(\d+)\D(\d+)\D(\d+)/, "$3-$1-$2");
} catch {
  // The zone's name is newer than this browser.
  zoneDayAt = (time) => utcDayAt(time + Number(offset) * MINUTE);
}

/** @param {number} time By the device's clock. */
export function dayAt(time) {
  const day = zoneDayAt(time - deviceError);
  return held && day < held ? held : day;
}

export function today() {
  const here = dayAt(Date.now());
  if (here !== confirmed) askServer();
  return isUnanswered && here > confirmed ? here : confirmed;
}

async function askServer() {
  if (performance.now() - askedAt < 4000) return;
  askedAt = performance.now();
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE);
  try {
    const { day, time } = await (await fetch(clockUrl, { signal: giveUp.signal })).json();
    [confirmed, deviceError, isUnanswered] = [day, Date.now() - time, false];
    storage.setPreference("clock-error", deviceError);
  } catch {
    isUnanswered = true;
  }
  document.dispatchEvent(new Event(FRESHEN));
}

/**
 * Calls back now, every few seconds, and whenever the day may have changed.
 * @param {() => void} callback
 */
export function keepFresh(callback) {
  callback();
  setInterval(callback, 5000);
  for (const name of ["visibilitychange", FRESHEN]) document.addEventListener(name, callback);
}

/** Found by halving, since a day may have 23 or 25 hours, or more if it is held. */
export function minutesToMidnight() {
  const now = Date.now();
  let [before, after] = [0, 75 * 60];
  while (after - before > 1) {
    const middle = (before + after) >> 1;
    if (dayAt(now + middle * MINUTE) === dayAt(now)) before = middle;
    else after = middle;
  }
  return after;
}

/**
 * 102 is "1:42"; 3723 is "1:02:03".
 * @param {number} total
 */
export function formatSeconds(total) {
  const whole = Math.floor(total);
  const two = (/** @type {number} */ count) => String(count).padStart(2, "0");
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}
