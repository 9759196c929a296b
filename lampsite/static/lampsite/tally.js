// Anonymous events: a POST with no body and no referrer. The browser keeps the "once" itself.

import { today } from "./clock.js";
import * as storage from "./storage.js";

const DATABASE = "lampsite-tallies";
const SENT = "sent";
const UNSENT = "unsent:";
// The address of an event called NAME, unless counting is off.
const { counting, now: clockUrl = "" } = document.body.dataset;

// A request that is cut off by leaving has most likely arrived.
let isLeaving = false;
addEventListener("pagehide", () => {
  isLeaving = true;
});
addEventListener("pageshow", () => {
  isLeaving = false;
  sendUnsent();
});
addEventListener("online", sendUnsent);

/** @param {string} name */
export function tally(name) {
  if (!counting) return;
  // A request from a closing page does not get past a service worker.
  const isBlocked = isLeaving && navigator.serviceWorker?.controller;
  if (navigator.onLine && !isBlocked && !("saved" in document.body.dataset)) return send(name);
  keepForLater(name, today());
  return sendUnsent();
}

/** @type {(name: string, day: string) => boolean} */
const keepForLater = (name, day) => storage.write(UNSENT + Math.random(), { name, day });

/** @param {string} name */
async function send(name) {
  const day = today();
  const response = await fetch(String(counting).replace(/NAME\/$/, `${name}/`), {
    method: "POST",
    referrerPolicy: "no-referrer",
    credentials: "omit",
    keepalive: true,
  }).catch(() => {});
  if (!isLeaving && ![204, 403, 404].includes(Number(response?.status))) keepForLater(name, day);
}

/** An event leaves the store only once the site has answered, and has said what day it is. */
async function sendUnsent() {
  const unsent = storage.keys().filter((key) => key.startsWith(UNSENT));
  if (!counting || !unsent.length) return;
  const site = await fetch(clockUrl)
    .then((response) => response.json())
    .catch(() => {});
  for (const key of site ? unsent : []) {
    const { name, day } = storage.read(key) ?? {};
    if (day === site.day && (await isFirstTab(key).catch(() => true))) send(name);
    storage.remove(key);
  }
}

/**
 * Sends the event unless this browser has sent it for `key` before. The key stays here.
 * @type {(name: string, key: string) => Promise<void>}
 */
export async function tallyOnce(name, key) {
  const note = `once:${name}:${key}`;
  // A browser that can keep no note sends nothing, because it could not keep to "once".
  if (!counting || storage.read(note) || !storage.write(note, true)) return;
  // A page that is closing cannot wait to hear that it was first, and almost surely was.
  const leaving = new Promise((resolve) =>
    addEventListener("pagehide", () => resolve(true), { once: true }),
  );
  if (await Promise.race([isFirstTab(note).catch(() => true), leaving])) tally(name);
}

/**
 * Two tabs can both find a localStorage entry missing, and plain http has no navigator.locks.
 * IndexedDB lets exactly one of them add a key.
 * @param {string} note
 */
function isFirstTab(note) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(SENT);
    opening.onerror = reject;
    opening.onsuccess = () => {
      const adding = opening.result.transaction(SENT, "readwrite");
      adding.objectStore(SENT).add(true, note);
      adding.oncomplete = () => resolve(true);
      adding.onabort = () => resolve(false);
      opening.result.close();
    };
  });
}

export function forgetSentTallies() {
  return new Promise((resolve, reject) => {
    Object.assign(indexedDB.deleteDatabase(DATABASE), { onsuccess: resolve, onerror: reject });
  });
}
