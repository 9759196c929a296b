// "Erase this browser's data", after asking.

import { part } from "../lampsite/dom.js";
import { eraseAll } from "../lampsite/storage.js";
import { forgetSentTallies } from "../lampsite/tally.js";
import { gettext } from "../lampsite/words.js";
import { eraseSavedPages } from "../offline/shelf.js";

const status = part(document, "erase-status");

part(document, "erase").addEventListener("click", async () => {
  status.textContent = "";
  const question = gettext(
    "Erase your progress, results, streak and preferences from this browser? This cannot be undone.",
  );
  if (!confirm(question)) return;
  try {
    await eraseSavedPages();
    eraseAll();
    // htmx notes the current page there. Other keys may be those of a site around this one.
    for (const key of Object.keys(sessionStorage))
      if (/^(htmx-|desk:)/.test(key)) sessionStorage.removeItem(key);
    await forgetSentTallies();
    status.textContent = gettext(
      "Erased. This browser now holds none of your data from this site.",
    );
  } catch {
    status.textContent = gettext(
      "This browser blocked the site’s storage. To be sure, clear the site’s data in its settings.",
    );
  }
});
