// What a daily's page does about the next one: count down to it, then offer it.

import { keepFresh, timeToMidnight, today } from "./clock.js";

/** Drives the [data-countdown] and templates/partials/new_day.html of the board of `day`. */
export function watchMidnight(root, day) {
  const wasToday = day === document.body.dataset.today;
  keepFresh(() => {
    const isToday = day === today();
    for (const offer of root.querySelectorAll("[data-new-day]")) offer.hidden = isToday || !wasToday;
    for (const line of root.querySelectorAll("[data-countdown]")) {
      line.textContent = isToday ? `Next board in ${timeToMidnight()}` : "";
    }
  });
}
