// How far the record has come towards each goal that its page lists.

import { today } from "../lampsite/clock.js";
import { findAll, part, setAttribute, setText } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import { streaks } from "./results.js";

/** @type {(root: HTMLElement, entries: NamedEntry[]) => void} */
export function drawMilestones(root, entries) {
  const dailies = entries.filter(({ day, result }) => day && result);
  /** @type {Record<string, number>} */
  const counts = {
    dailies: dailies.length,
    streak: streaks(entries, today()).best,
    games: new Set(dailies.map(({ game }) => game)).size,
    sundays: dailies.filter(({ level, result }) => level === "sunday" && result?.stars === 3)
      .length,
  };
  for (const item of findAll(root, "[data-milestone]")) {
    const [count, goal] = [counts[String(item.dataset.milestone)], Number(item.dataset.goal)];
    setAttribute(item, "data-reached", count >= goal && "");
    setText(
      part(item, "standing"),
      count >= goal ? `✓ ${gettext("Reached")}` : `${count} / ${goal}`,
    );
  }
}
