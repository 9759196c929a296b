// A solved card shows the solved board, from the player's own record: the page holds no answer.

import { find } from "../lampsite/dom.js";
import { orderedGames } from "./chosen.js";
import { onSetChange, puzzleOf } from "./set.js";

/** Each card's picture as it came, and what it shows now. */
const faces = new Map();

/** @param {string} game */
async function show(game) {
  const { link, entry } = puzzleOf(game);
  const script = link.parentElement?.querySelector("template")?.content.querySelector("script");
  if (!script) return;
  if (!faces.has(game)) faces.set(game, { start: find(link, "svg"), shown: "" });
  const face = faces.get(game);
  const marks = entry?.solved ? entry.marks : "";
  const wanted = entry?.result ? `solved ${marks}` : "";
  if (wanted === face.shown) return;
  face.shown = wanted;
  const picture = face.start.cloneNode(true);
  if (entry?.result) {
    const [{ Card }, { solve }] = await Promise.all([
      import("./card.js"),
      import(String(script.getAttribute("src"))),
    ]);
    solve(new Card(picture), marks, entry);
  }
  if (wanted === face.shown) find(link, ".face").replaceChildren(picture);
}

// A card that cannot be drawn keeps its starting board, and its stars.
onSetChange(() => Promise.allSettled(orderedGames().map(show)));
