// The record's gallery: every picture that the player has finished, the latest first.

import { gettext } from "../lampsite/gettext.js";
import * as storage from "../lampsite/storage.js";
import { allEntries } from "../record/entries.js";
import { keptPicture } from "./kept.js";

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

/** @param {NamedEntry} entry */
function figuresOf(entry) {
  const { picture, title } = keptPicture(entry);
  if (!picture) return [];
  const caption = element("figcaption", title || entry.day || "");
  const figure = element("figure", picture, caption);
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
