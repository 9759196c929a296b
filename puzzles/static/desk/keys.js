// Single-key shortcuts: a key clicks the control that names it in aria-keyshortcuts.

import { find, findAll, targetIn } from "../lampsite/dom.js";
import { isLeaving } from "./once.js";

const SWITCHED_OFF = "desk:keys-off";
const toggle = find(document, "[data-keys]", HTMLInputElement);
const show = () => document.body.classList.toggle("keys-on", toggle.checked);

try {
  toggle.checked = !localStorage.getItem(SWITCHED_OFF);
  toggle.addEventListener("change", () =>
    localStorage.setItem(SWITCHED_OFF, toggle.checked ? "" : "yes"),
  );
} catch {
  // With storage blocked, the switch lasts for this page only.
}
toggle.addEventListener("change", show);
show();

document.addEventListener("keydown", (event) => {
  const isTyping = targetIn(event, "textarea, select, input:not([type=checkbox])");
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
  if (
    !toggle.checked ||
    isLeaving() ||
    isTyping ||
    !isPlain ||
    document.querySelector("dialog[open]")
  )
    return;
  const control = findAll(document, "[aria-keyshortcuts]").find(
    (candidate) => candidate.getAttribute("aria-keyshortcuts") === event.key.toUpperCase(),
  );
  // Holding a key down may run through steps, but must not approve boards unseen.
  if (!control || (event.repeat && !control.matches("[type=button]"))) return;
  event.preventDefault();
  control.click();
});
