// The Share and Copy buttons of templates/partials/share.html.

import { find, part } from "./dom.js";
import { gettext } from "./gettext.js";

/** @param {string} path */
export const publicAddress = (path) => (document.body.dataset.origin ?? location.origin) + path;

/**
 * @param {HTMLElement} root
 * @param {() => string} text What to share.
 * @param {() => void} onShared Called each time that it has gone somewhere.
 */
export function connectSharing(root, text, onShared = () => {}) {
  const status = part(root, "share-status");
  const field = find(root, "[data-share-text]", HTMLTextAreaElement);

  function showText() {
    field.hidden = false;
    field.value = text();
  }

  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
    } catch {
      // A page on plain http has no clipboard API, but may still copy a selection.
      showText();
      field.select();
      if (!document.execCommand("copy")) {
        status.textContent = gettext("Copy the selected text.");
        return;
      }
    }
    status.textContent = gettext("Copied.");
    onShared();
  }

  part(root, "copy").addEventListener("click", copy);
  part(root, "share").addEventListener("click", async () => {
    try {
      await navigator.share({ text: text() });
      onShared();
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
      // With no share sheet, the player sees the text and has it ready to paste.
      showText();
      await copy();
    }
  });
}
