// "Erase this browser's data", after asking.

import { eraseAll } from "../lampsite/storage.js";
import { forgetSentTallies } from "../lampsite/tally.js";

const QUESTION = "Erase your progress, results, streak and preferences from this browser? This cannot be undone.";
const status = document.querySelector("[data-erase-status]");

document.querySelector("[data-erase]").addEventListener("click", async () => {
  status.textContent = "";
  if (!confirm(QUESTION)) return;
  try {
    eraseAll();
    sessionStorage.clear(); // htmx notes the current page there.
    await forgetSentTallies();
    status.textContent = "Erased. This browser now holds none of your data from this site.";
  } catch {
    status.textContent = "This browser blocked the site’s storage. To be sure, clear the site’s data in its settings.";
  }
});
