// Each game's ideas on the record's page: how often they were drilled, and where help was last needed.

import { findAll, part, setText } from "../lampsite/dom.js";
import { drillsDone } from "./drills.js";
import { boardInWords } from "./results.js";

/** @type {(section: HTMLElement, entries: NamedEntry[]) => void} */
export function drawIdeas(section, entries) {
  const game = String(section.dataset.recordOf);
  /** @param {Entry} entry */
  const lastPlayed = ({ playedAt, timedUntil }) => Math.max(playedAt, timedUntil);
  const latestFirst = [...entries].sort((a, b) => lastPlayed(b) - lastPlayed(a));
  for (const row of findAll(section, "[data-idea]")) {
    const rule = String(row.dataset.idea);
    const needed = latestFirst.find(({ ideas }) => ideas.includes(rule));
    setText(part(row, "drilled"), drillsDone(game, rule) || "–");
    setText(part(row, "needed"), needed ? boardInWords(needed) : "–");
  }
}
