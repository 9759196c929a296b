// Says so when a background request fails, rather than leave an old answer looking current.

import { part, setText } from "../lampsite/dom.js";

const notice = part(document, "trouble");

/** @param {string} sentence */
function say(sentence) {
  notice.hidden = !sentence;
  setText(notice, sentence);
}

for (const name of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(name, () =>
    say("The site cannot be reached, so what shows below may be out of date."),
  );
}
document.addEventListener("htmx:afterOnLoad", (event) => {
  /** @type {XMLHttpRequest} */
  const xhr = /** @type {CustomEvent} */ (event).detail.xhr;
  if (xhr.status < 400) say("");
  else if (xhr.getResponseHeader("Content-Type")?.startsWith("text/plain")) say(xhr.responseText);
  else
    say(`The site answered with an error (${xhr.status}), so what shows below may be out of date.`);
});
