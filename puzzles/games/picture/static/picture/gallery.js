// The record's gallery: every picture that the player has finished, the latest first.

import { gettext } from "../lampsite/gettext.js";
import * as storage from "../lampsite/storage.js";
import { allEntries } from "../record/entries.js";
import { drawColours, inBlack } from "./colours.js";

const SLUG = "picture";
// The record's page loads no game's styles.
const GALLERY = {
  display: "grid",
  gridTemplateColumns: "repeat(auto-fill, minmax(4.5rem, 1fr))",
  gap: "0.6rem",
};
const FIGURE = { margin: "0", fontSize: "0.8rem", textAlign: "center", overflowWrap: "anywhere" };

/** @type {(tag: string, ...children: (Node | string)[]) => HTMLElement} */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * A result with no keepsake is drawn in black from its marks, while they still solve it.
 * @param {NamedEntry} entry
 */
function figuresOf({ result, solved, size, marks, day }) {
  const kept = result?.keepsake ?? (solved && `${Number.parseInt(size, 10)} ${inBlack(marks)} `);
  const [, width, colours, title] = /^([1-9]\d?) (\w+) (.*)$/s.exec(String(kept)) ?? [];
  if (!colours) return [];
  const caption = element("figcaption", title || day || "");
  const figure = element("figure", drawColours(colours, Number(width)), caption);
  Object.assign(figure.style, FIGURE);
  return [figure];
}

function show() {
  const figures = allEntries()
    .filter(({ game }) => game === SLUG)
    .sort((one, other) => other.playedAt - one.playedAt)
    .flatMap(figuresOf);
  const gallery = element("div", ...figures);
  gallery.className = "picture-gallery";
  Object.assign(gallery.style, GALLERY);
  document
    .querySelector(`[data-record-of=${SLUG}] [data-extra]`)
    ?.replaceChildren(...(figures.length ? [element("h3", gettext("Gallery")), gallery] : []));
}

storage.onChange(`${SLUG}:`, show);
show();
