// Single-key shortcuts: a key clicks the control that names it in aria-keyshortcuts.

const SWITCHED_OFF = "desk:keys-off";
const toggle = document.querySelector("[data-keys]");
const show = () => document.body.classList.toggle("keys-on", toggle.checked);

try {
  toggle.checked = !localStorage.getItem(SWITCHED_OFF);
  toggle.addEventListener("change", () => localStorage.setItem(SWITCHED_OFF, toggle.checked ? "" : "yes"));
} catch {
  // With storage blocked, the switch lasts for this page only.
}
toggle.addEventListener("change", show);
show();

// A second press before the next page arrives would be refused as a clash with the first.
let leaving = false;
addEventListener("submit", (event) => {
  if (leaving) return event.preventDefault();
  leaving = true;
  setTimeout(() => (leaving = false), 3000);
});

document.addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("textarea, select, input:not([type=checkbox])");
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
  if (!toggle.checked || leaving || isTyping || !isPlain || document.querySelector(":popover-open")) return;
  const control = [...document.querySelectorAll("[aria-keyshortcuts]")].find(
    (candidate) => candidate.getAttribute("aria-keyshortcuts") === event.key.toUpperCase(),
  );
  // Holding a key down may run through steps, but must not approve boards unseen.
  if (!control || (event.repeat && control.type !== "button")) return;
  event.preventDefault();
  control.click();
});
