// Free play keeps its board through a reload or Back, and comes back to it or to its size later.

import { find, part } from "../lampsite/dom.js";
import { connectSharing, publicAddress } from "../lampsite/share.js";
import * as storage from "../lampsite/storage.js";
import { keyOf, readEntry } from "../record/entries.js";

const link = find(document, "a[data-link]", HTMLAnchorElement);
const front = String(find(document, ".deal").getAttribute("action"));
const { game = "", code = "", posted } = part(document, "game").dataset;
const preference = `${game}-free`;
const last = storage.preference(preference);
const isAtFront = location.pathname === front;

if (isAtFront && !location.search && last && /^[\w-]+$/.test(last) && posted === undefined) {
  const isSolved = readEntry(keyOf({ game, code: last }))?.result;
  storage.setPreference(preference, ""); // So that a damaged one is tried only once.
  location.replace(isSolved ? `${front}?unlike=${last}` : link.href.replace(code, last));
} else {
  storage.setPreference(preference, code);
  if (isAtFront) history.replaceState(null, "", link.href);
}

connectSharing(part(document, "sharing"), () => publicAddress(link.pathname));
