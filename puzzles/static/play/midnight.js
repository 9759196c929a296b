// What a page of one day does about the next: count down to it, then offer it.

import { keepFresh, minutesToMidnight, today } from "../lampsite/clock.js";
import { findAll, setAttribute, setText } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";

function countdown() {
  const left = minutesToMidnight();
  const time = { hours: Math.floor(left / 60), minutes: left % 60 };
  return time.hours
    ? gettext("New puzzles in %(hours)s h %(minutes)s min", time)
    : gettext("New puzzles in %(minutes)s min", time);
}

// templates/partials/new_day.html is only on pages that showed today when they were drawn.
for (const offer of findAll(document, "[data-new-day]")) {
  const day = document.body.dataset.today;
  const wasPastAlready = "saved" in document.body.dataset && today() !== day;
  const underlined = findAll(document, ":is(.masthead nav, [data-set]) [aria-current]");
  offer.querySelector("button")?.addEventListener("click", () => offer.remove());
  keepFresh(() => {
    for (const line of findAll(document, "[data-countdown]"))
      setText(line, today() === day ? countdown() : "");
    offer.hidden = today() === day || wasPastAlready;
    for (const link of underlined) setAttribute(link, "aria-current", today() === day && "true");
    setAttribute(document.body, "data-past", today() !== day && "");
  });
}
