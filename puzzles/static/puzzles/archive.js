// Marks the calendar's days from this browser's record.

import { find, findAll, setAttribute, setText } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import * as storage from "../lampsite/storage.js";
import { keyOf, readEntry } from "../record/entries.js";
import { starsInWords, starsOf } from "../record/results.js";

const game = String(find(document, "[data-archive]").dataset.archive);

function markDays() {
  for (const link of findAll(document, "[data-day]")) {
    const { result, startedOn } = readEntry(keyOf({ game, day: link.dataset.day })) ?? {};
    const badge = find(link, "[data-badge]");
    setAttribute(link, "data-progress", result ? "solved" : startedOn && "started");
    setText(badge, result ? starsOf(result) : startedOn ? "…" : "");
    setAttribute(badge, "role", (result ?? startedOn) && "img");
    setAttribute(
      badge,
      "aria-label",
      result ? starsInWords(result) : startedOn && gettext("started"),
    );
  }
}

markDays();
storage.onChange(`${game}:`, markDays);
