// A board's page: the Flag dialog, the guest's link, and the draft that has just become this board.

import { find, part, setText } from "../lampsite/dom.js";
import { keepDraft, readDraft } from "./drafts.js";

function connectFlag() {
  const dialog = find(document, "#flag", HTMLDialogElement);
  const note = find(dialog, "[name=note]", HTMLInputElement);
  part(document, "flag").addEventListener("click", () => dialog.showModal());
  part(dialog, "close").addEventListener("click", () => dialog.close());
  dialog.addEventListener("submit", () =>
    keepDraft("note", { page: location.pathname, text: note.value }),
  );

  const sent = readDraft("note");
  keepDraft("note", null);
  if (sent?.page === location.pathname && document.querySelector(".messagelist .error")) {
    note.value = sent.text;
    if (document.querySelector(".messagelist .interrupted")) dialog.showModal();
  }
}

function connectGuestLink() {
  const link = find(document, "[data-guest-link]", HTMLInputElement);
  part(document, "copy").addEventListener("click", async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      setText(part(document, "copied"), "Copied.");
    } catch {
      setText(part(document, "copied"), "It is selected, for you to copy."); // As over plain HTTP.
    }
  });
}

if (document.querySelector("#flag")) {
  connectFlag();
  connectGuestLink();
}
if (document.querySelector(".messagelist .placed")) keepDraft(readDraft("last sent"), null);
