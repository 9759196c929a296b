// The sheet of settings (templates/puzzles/play/settings.html). A field's markup has its default.

import { find, openDialog, part } from "../lampsite/dom.js";
import * as storage from "../lampsite/storage.js";

const sheet = find(document, "[data-settings]", HTMLDialogElement);
part(sheet, "vibration").hidden = !navigator.vibrate;

sheet.addEventListener("change", ({ target }) => {
  const { name, type, value, checked } = /** @type {HTMLInputElement} */ (target);
  storage.choose(name, type === "radio" ? value : checked);
});

export function openSettings() {
  for (const field of sheet.querySelectorAll("input")) {
    const chosen = storage.preference(field.name);
    const wanted = field.type === "radio" ? field.value : true;
    field.checked = chosen === null ? field.defaultChecked : chosen === wanted;
  }
  openDialog(sheet);
}
