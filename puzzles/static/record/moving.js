// The record's ways in and out (templates/puzzles/record_moving.html): a file, a link and a code.

import { today } from "../lampsite/clock.js";
import { find, part, setAttribute, setText } from "../lampsite/dom.js";
import { download } from "../lampsite/download.js";
import { gettext, ngettext } from "../lampsite/gettext.js";
import { connectSharing, publicAddress } from "../lampsite/share.js";
import { onFragment } from "./links.js";
import { exportRecord, mergeRecord, RecordError, recordIn } from "./transfer.js";

const status = part(document, "transfer");
const outgoing = part(document, "outgoing");
const incoming = part(document, "incoming");
const paste = find(document, "[data-paste]", HTMLFormElement);
const address = publicAddress(String(paste.dataset.paste));

/** @type {(sentence: string, isError?: boolean) => void} */
function report(sentence, isError = false) {
  setText(status, sentence);
  status.classList.toggle("error", isError);
  if (sentence) status.focus();
}

/**
 * A listener that tells the player why it failed.
 * @type {<Given>(action: (given: Given) => Promise<void> | void) => (given: Given) => Promise<void>}
 */
const reporting = (action) => async (given) => {
  report("");
  try {
    await action(given);
  } catch (error) {
    const reason =
      error instanceof RecordError ? error.message : gettext("The file could not be read.");
    report(`${reason} ${gettext("Nothing was changed.")}`, true);
  }
};

const loadLinks = () =>
  import("./record_link.js").catch(() => {
    throw new RecordError(gettext("This needs a connection. Reload the page."));
  });

/** @param {import("./transfer.js").Incoming} record */
function add(record) {
  const counts = mergeRecord(record);
  dispatchEvent(new StorageEvent("storage")); // The browser tells only the other tabs.
  report(
    gettext(
      "Imported: %(added)s new, %(improved)s improved, %(kept)s already as good here.",
      counts,
    ),
  );
}

part(document, "export").addEventListener("click", () => {
  const title = `${part(document, "export").dataset.export} ${today()}`;
  download(title, "json", "application/json", exportRecord());
});

const picker = find(document, "[type=file]", HTMLInputElement);
part(document, "import").addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  const [file] = picker.files ?? [];
  if (file) await reporting(async () => add(await recordIn(file)))(null);
  picker.value = "";
});

const link = find(outgoing, "[data-link]", HTMLInputElement);
connectSharing(outgoing, () => link.value);
link.addEventListener("focus", () => link.select());
part(document, "move").addEventListener(
  "click",
  reporting(async () => {
    if (outgoing.hidden) {
      const offer = (await loadLinks()).offerAt(address);
      if (!offer) return report(gettext("There are no results to move yet."));
      link.value = offer.link;
      part(outgoing, "code").replaceChildren(offer.code);
      setText(part(outgoing, "reach"), offer.reach);
    }
    outgoing.hidden = !outgoing.hidden;
    setAttribute(part(document, "move"), "aria-expanded", String(!outgoing.hidden));
    outgoing.scrollIntoView({ block: "nearest" });
  }),
);

// Anyone can send a link, so opening one changes nothing until the player agrees.
let arrived = "";
const receive = reporting(async (/** @type {string} */ hash) => {
  incoming.hidden = true;
  const { length } = (await loadLinks()).recordAt(hash).entries;
  arrived = hash;
  setText(
    part(incoming, "arrived"),
    ngettext("This link holds %(count)s result.", "This link holds %(count)s results.", length),
  );
  incoming.hidden = false;
  incoming.focus();
});
onFragment("move", receive);
paste.addEventListener("submit", (event) => {
  event.preventDefault();
  // Mail breaks a long link into lines, and a message may have words around it.
  const pasted = find(paste, "input", HTMLInputElement).value;
  const [, body = "", check = ""] = /#move=([\s\w-]*)\.\s*(\w*)/.exec(pasted) ?? [];
  receive(`#move=${body.replace(/\s/g, "")}.${check}`);
  paste.reset();
});
part(incoming, "accept").addEventListener(
  "click",
  reporting(async () => {
    add((await loadLinks()).recordAt(arrived));
    incoming.hidden = true;
  }),
);
part(incoming, "decline").addEventListener("click", () => {
  incoming.hidden = true;
  report(gettext("Nothing was changed."));
});

// Only iOS has `standalone`. Its camera opens a code in Safari, and never in the installed app.
part(incoming, "in-safari").hidden = /** @type {Loose} */ (navigator).standalone !== false;
connectSharing(incoming, () => address + arrived);
