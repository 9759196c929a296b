// A note for players lasts until it is saved, through a login or a visit to another day.

import { find } from "../lampsite/dom.js";
import { keepDraft, readDraft } from "./drafts.js";

const name = `players-note${location.pathname}`;
const field = find(document, ".day-note textarea", HTMLTextAreaElement);
const seen = find(document, ".day-note [name=seen]", HTMLInputElement);

if (document.querySelector(".messagelist .noted")) keepDraft(name, null);
const draft = readDraft(name);
if (draft && draft.text !== field.value) {
  field.value = draft.text;
  seen.value = draft.seen;
  field.after(Object.assign(document.createElement("p"), { textContent: "Not saved yet." }));
}
field.addEventListener("input", () => keepDraft(name, { text: field.value, seen: seen.value }));
