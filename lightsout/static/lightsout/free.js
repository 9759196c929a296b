// Free play keeps its board through a reload or Back, and comes back to it or to its size later.

import { find, part } from "../lampsite/dom.js";
import * as storage from "../lampsite/storage.js";
import { keyOf, readEntry } from "../record/entries.js";

const PREFERENCE = "switch-free";

const link = find(document, "[data-link]", HTMLAnchorElement);
const front = String(find(document, "#deal").getAttribute("action"));
const code = String(part(document, "game").dataset.code);
const last = storage.preference(PREFERENCE);

if (location.pathname === front && !location.search && /^[01-]+$/.test(last) && !find(document, "[data-posted]")) {
  const isSolved = readEntry(keyOf({ game: "switch", code: last }))?.result;
  location.replace(isSolved ? `${front}?size=${last.split("-").length}` : link.href.replace(code, last));
} else {
  storage.setPreference(PREFERENCE, code);
  if (location.pathname === front) history.replaceState(null, "", link.href);
}
