// Erase, after asking: on the privacy page, and in a frame, whose storage may be kept apart.

import { part, targetIn } from "../lampsite/dom.js";
import { eraseAll } from "../lampsite/storage.js";
import { forgetSentTallies } from "../lampsite/tally.js";
import { eraseSavedPages } from "../offline/shelf.js";

const button = part(document, "erase");
const status = part(document, "erase-status");
const { question, done = "", blocked = "" } = button.dataset;
// A sandboxed frame may not call confirm(), so it brings a dialog of its own.
const dialog = /** @type {HTMLDialogElement | null} */ (part(document, "erase-dialog"));

async function erase() {
  try {
    eraseAll();
    // htmx notes the current page there. Other keys may be those of a site around this one.
    for (const key of Object.keys(sessionStorage))
      if (/^(htmx-|desk:)/.test(key)) sessionStorage.removeItem(key);
    await Promise.all([eraseSavedPages(), forgetSentTallies()]);
    status.textContent = done;
  } catch {
    status.textContent = blocked;
  }
}

button.addEventListener("click", () => {
  status.textContent = "";
  if (dialog) dialog.showModal();
  else if (confirm(question)) erase();
});
dialog?.addEventListener("click", (event) => {
  const answer = targetIn(event, "button");
  if (answer) dialog.close();
  if (answer?.matches("[value=erase]")) erase();
});
