// A frame in an article: it tells the article its height and a win, and plays a set in place.

import { find, findAll, part } from "../lampsite/dom.js";
import { keyOf, readEntry } from "../record/entries.js";

const listed = String(part(document, "listeners").dataset.listeners).split(" ").filter(Boolean);
const article = location.ancestorOrigins?.[0];
// A message's target cannot be a pattern. There, `frame-ancestors` has vetted the article already.
const possible = listed.some((origin) => origin.includes("*")) ? ["*"] : listed;
const targets = listed.includes(article) ? [article] : possible;

/** @param {object} message */
function tell(message) {
  if (parent !== window) for (const target of targets) parent.postMessage(message, target);
}

new ResizeObserver(() => {
  const height = Math.ceil(document.documentElement.getBoundingClientRect().height);
  tell({ type: "lampsite:height", height });
}).observe(document.documentElement);

document.addEventListener("lampsite:solved", () => {
  const { game = "", day, code = "", number } = find(document, "[data-game]").dataset;
  const { stars, seconds, moves, par } = readEntry(keyOf({ game, day, code }))?.result ?? {};
  const figures = { stars, seconds, moves: moves ?? null, par: par ?? null };
  const puzzle = { game, date: day ?? null, number: day ? Number(number) : null };
  tell({ type: "lampsite:solved", ...puzzle, ...figures });
});

for (const card of findAll(document, "[data-set] [data-puzzle]")) {
  const query = new URLSearchParams(location.search);
  query.set("day", String(part(document, "set").dataset.set));
  query.set("in_set", "true");
  card.setAttribute("href", `${card.dataset.dated}../embed/?${query}`);
  card.setAttribute("target", "_self");
}
