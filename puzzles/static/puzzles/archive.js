// Marks the calendar's days from this browser's record.

import { setAttribute } from "../lampsite/grid.js";
import * as storage from "../lampsite/storage.js";
import { resultOf, starsOf } from "./results.js";

function markDays() {
  for (const link of document.querySelectorAll("[data-day]")) {
    const key = `lamps:${link.dataset.day}`;
    const result = resultOf(key);
    const started = Boolean(storage.read(key)?.startedOn);
    const badge = link.querySelector("i");
    setAttribute(link, "data-progress", result ? "solved" : started && "started");
    badge.textContent = result ? starsOf(result) : started ? "started" : "";
    setAttribute(badge, "role", result && "img");
    setAttribute(badge, "aria-label", result && `solved with ${result.stars} stars`);
  }
}

markDays();
storage.onChange("lamps:", markDays);
