// Anonymous events: a POST with no body and no referrer. The browser keeps the "once" itself.

import { today } from "./clock.js";
import * as storage from "./storage.js";

const DATABASE = "lampsite-tallies";
const SENT = "sent";
const UNSENT = "unsent:";
// The address of an event called NAME, unless counting is off.
const { counting } = document.body.dataset;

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
export async function tally(name) {
  if (!counting) return;
  const day = today();
  const response = await fetch(counting.replace(/NAME\/$/, `${name}/`), {
    method: "POST",
    referrerPolicy: "no-referrer",
    credentials: "omit",
    keepalive: true,
  }).catch(() => {});
  if (response?.status === 204) sendUnsent();
  else if (!isLeaving && response?.status !== 404)
    storage.write(UNSENT + Math.random(), { name, day });
}

async function sendUnsent() {
  for (const key of storage.keys().filter((one) => one.startsWith(UNSENT))) {
    const { name, day } = storage.read(key) ?? {};
    if (!navigator.onLine) return;
    storage.remove(key);
    if (day === today() && (await isFirstTab(key).catch(() => true))) tally(name);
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
