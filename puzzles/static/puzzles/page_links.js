// The links around a board that need the browser: Print, and a random unsolved day.

import { addDays, daysBetween } from "../lampsite/clock.js";
import { resultOf } from "./results.js";

document.querySelector("[data-print]")?.addEventListener("click", () => print());

const link = document.querySelector("[data-random-since]");
link?.addEventListener("click", (event) => {
  event.preventDefault();
  const first = link.dataset.randomSince;
  const here = document.querySelector("[data-game]")?.dataset.day;
  const length = daysBetween(first, document.body.dataset.today) + 1;
  const unsolved = Array.from({ length }, (_, offset) => addDays(first, offset)).filter(
    (day) => day !== here && !resultOf(`lamps:${day}`),
  );
  if (unsolved.length) location.assign(`/lamps/${unsolved[Math.floor(Math.random() * unsolved.length)]}/`);
  else link.nextElementSibling.textContent = `You have solved every ${here ? "other " : ""}board.`;
});
