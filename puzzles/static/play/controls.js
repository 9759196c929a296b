// The buttons beside a board, and their keys. None of them ever moves or changes its meaning.

import { find, findAll, part, setAttribute, setText, targetIn } from "../lampsite/dom.js";

/**
 * The Latin letter of a shortcut. Layouts with another script have it only in the key's code.
 * @param {KeyboardEvent} event
 */
const letterOf = ({ key, code }) =>
  (/^[a-z]$/i.test(key) ? key : code.replace("Key", "")).toLowerCase();

export class Controls {
  /**
   * @param {HTMLElement} root
   * @param {(action: string, value: string) => void} act
   */
  constructor(root, act) {
    this.root = root;
    const menu = root.querySelector("details.menu");
    const closeMenu = () => menu?.removeAttribute("open");
    addEventListener("pointerdown", (event) => targetIn(event, ".menu") === menu || closeMenu());
    addEventListener("keydown", ({ key }) => key === "Escape" && closeMenu());
    root.addEventListener("click", (event) => {
      const button = targetIn(event, "button:is([name=action], [name=apply], [name=step])");
      if (!(button instanceof HTMLButtonElement)) return;
      event.preventDefault();
      const action = button.name === "action" ? button.value : button.name;
      // These are about to go, and would take the focus with them.
      if (action === "apply") this.#button("hint")?.focus({ preventScroll: true });
      if (button.closest(".menu, .trial-bar")) {
        closeMenu();
        menu?.querySelector("summary")?.focus({ preventScroll: true });
      }
      if (!button.hasAttribute("aria-disabled")) act(action, button.dataset.by ?? button.value);
    });
    // Where a page has several boards, a shortcut belongs to the one with the focus.
    (root.matches(".compact") ? root : document.body).addEventListener("keydown", (event) => {
      const action = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[letterOf(event)];
      const field = targetIn(event, ":read-write");
      const isTyping = field && "value" in field && field.value;
      if (!action || !(event.ctrlKey || event.metaKey) || event.altKey || isTyping) return;
      event.preventDefault();
      act(action, "");
    });
  }

  /** @param {Entry} entry */
  show({ undo, redo, bookmark, solved, hints }) {
    const useless = {
      undo: !undo.length,
      redo: !redo.length,
      trial: solved || bookmark !== null,
      check: solved,
      hint: solved,
      nudge: solved,
    };
    for (const [action, isUseless] of Object.entries(useless)) {
      const button = this.#button(action);
      if (button) setAttribute(button, "aria-disabled", isUseless);
    }
    part(this.root, "trial-bar").hidden = bookmark === null;
    for (const counter of findAll(this.root, "[data-hints]")) setText(counter, hints);
  }

  /** @type {(action: string) => HTMLElement | null} */
  #button = (action) => find(this.root, `[name=action][value=${action}]`);
}
