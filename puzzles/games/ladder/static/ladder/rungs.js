// A list of words, as templates/ladder/rung.html draws them.

import { find, setAttribute, setText } from "../lampsite/dom.js";

/**
 * Rungs that are already right are left alone, so that a screen reader names only the new one.
 * @type {(list: HTMLElement, words: string[], ends: string[], model: Node) => void}
 */
export function paintRungs(list, words, ends, model) {
  while (list.children.length > words.length) list.lastElementChild?.remove();
  words.forEach((word, step) => {
    const rung = /** @type {HTMLElement} */ (list.children[step] ?? model.cloneNode(true));
    const tiles = find(rung, ".tiles");
    setText(find(rung, ".unseen"), word);
    setAttribute(tiles, "data-end", ends.includes(word) && "");
    [...tiles.children].forEach((tile, place) => {
      setText(tile, word[place]);
      setAttribute(tile, "data-changed", step > 0 && word[place] !== words[step - 1][place] && "");
    });
    rung.style.setProperty("--place", String(step / words.length));
    if (!rung.parentNode) list.append(rung);
  });
}
