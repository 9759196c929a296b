// The Share and Copy buttons of templates/partials/share.html.

/** `text()` gives what to share; `onShared()` is called each time it has gone somewhere. */
export function connectSharing(root, text, onShared = () => {}) {
  const share = root.querySelector("[data-share]");
  const status = root.querySelector("[data-share-status]");
  const field = root.querySelector("[data-share-text]");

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
        status.textContent = "Copy the selected text.";
        return;
      }
    }
    status.textContent = "Copied.";
    onShared();
  }

  root.querySelector("[data-copy]").addEventListener("click", copy);
  share.addEventListener("click", async () => {
    try {
      await navigator.share({ text: text() });
      onShared();
    } catch (error) {
      if (error.name === "AbortError") return;
      // With no share sheet, the player sees the text and has it ready to paste.
      showText();
      await copy();
    }
  });
}
