// Free play keeps its board through a reload or Back, and comes back to it or to its size later.

import { find, part } from "../lampsite/dom.js";
import { connectSharing, publicAddress } from "../lampsite/share.js";
import * as storage from "../lampsite/storage.js";
import { keyOf, readEntry } from "../record/entries.js";

const PREFERENCE = "switch-free";

const link = find(document, "a[data-link]", HTMLAnchorElement);
const front = String(find(document, ".deal").getAttribute("action"));
const { code = "", posted } = part(document, "game").dataset;
const last = storage.preference(PREFERENCE);
const isAtFront = location.pathname === front;

if (isAtFront && !location.search && /^[01-]+$/.test(last) && posted === undefined) {
  const isSolved = readEntry(keyOf({ game: "switch", code: last }))?.result;
  location.replace(
    isSolved ? `${front}?size=${last.split("-").length}` : link.href.replace(code, last),
  );
} else {
  storage.setPreference(PREFERENCE, code);
  if (isAtFront) history.replaceState(null, "", link.href);
}

connectSharing(part(document, "sharing"), () => publicAddress(link.pathname));
