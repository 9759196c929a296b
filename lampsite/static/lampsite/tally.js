// Anonymous events: a POST with no body and no referrer. The browser keeps the "once" itself.

import * as storage from "./storage.js";

export function tally(name) {
  if (!("counting" in document.body.dataset)) return;
  fetch(`/tally/${name}/`, { method: "POST", referrerPolicy: "no-referrer", keepalive: true }).catch(() => {});
}

export function tallyOnce(name, key) {
  if (storage.read(`once:${name}:${key}`)) return;
  storage.write(`once:${name}:${key}`, true);
  tally(name);
}
