// A board's page: the Flag dialog, the guest's link, and the draft that has just become this board.

import { find, part, setText } from "../lampsite/dom.js";
import { keepDraft, readDraft } from "./drafts.js";

function connectFlag() {
  const dialog = find(document, "#flag", HTMLDialogElement);
  const note = find(dialog, "[name=note]", HTMLInputElement);
  part(document, "flag").addEventListener("click", () => dialog.showModal());
  // A note lasts until it is saved or cancelled, whatever page its form has led to.
  const draft = `note${location.pathname}`;
  const revision = find(dialog, "[name^=revision]", HTMLInputElement).value;
  const keep = () => keepDraft(draft, { text: note.value, revision });
  note.addEventListener("input", keep);
  dialog.addEventListener("close", () => keepDraft(draft, null));
  part(dialog, "close").addEventListener("click", () => dialog.close());

  const kept = readDraft(draft);
  keepDraft(draft, null);
  const isUnchanged = kept?.revision === revision;
  if (isUnchanged || (kept && document.querySelector(".messagelist .error"))) {
    note.value = kept.text;
    keep();
    if (isUnchanged) dialog.showModal();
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
const sent = readDraft("last sent");
if (document.querySelector(".messagelist .placed")) keepDraft(sent, null);
if (document.querySelector(".messagelist .placed-one")) {
  const draft = readDraft(sent);
  if (draft) keepDraft(sent, { ...draft, values: { ...draft.values, ...draft.unlabelled } });
}
