// The links around a board that need the browser: Print, and a random unsolved day.

import { addDays, daysBetween } from "../lampsite/clock.js";
import { find, findAll, setText } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import { keyOf, readEntry } from "../record/entries.js";

document.querySelector("[data-print]")?.addEventListener("click", () => print());

for (const link of findAll(document, "[data-random]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    const { random: game = "", since = "" } = link.dataset;
    const here = find(document, "[data-game]")?.dataset.day;
    const length = daysBetween(since, String(document.body.dataset.today)) + 1;
    const unsolved = Array.from({ length }, (_, offset) => addDays(since, offset)).filter(
      (day) => day !== here && !readEntry(keyOf({ game, day }))?.result,
    );
    const day = unsolved[Math.floor(Math.random() * unsolved.length)];
    if (day) return location.assign(`${link.getAttribute("href")}../${day}/`);
    const sentence = here
      ? gettext("You have solved every other board.")
      : gettext("You have solved every board.");
    setText(/** @type {Element} */ (link.nextElementSibling), sentence);
  });
}
