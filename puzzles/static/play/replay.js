// Steps through the solver's way: after a solve, and in a worked example, whose page holds it.

import { find, findAll, part, say, setAttribute } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import { looksIn } from "./remarks.js";

export class Replay {
  #current = 0;

  /**
   * @param {HTMLElement} root
   * @param {() => void} onChange
   */
  constructor(root, onChange) {
    this.root = root;
    this.onChange = onChange;
    this.panel = part(root, "replay");
    this.note = find(this.panel, ".note");
    this.buttons = findAll(this.panel, "[data-step]");
    for (const button of this.buttons) {
      button.addEventListener("click", () => {
        this.#goTo(this.#current + Number(button.dataset.step));
        onChange();
      });
    }
    this.panel.querySelector("[data-close]")?.addEventListener("click", () => {
      this.close();
      onChange();
      find(root, "[value=replay]").focus({ preventScroll: true });
    });
    this.note.addEventListener("htmx:beforeSwap", (event) => {
      const { detail } = /** @type {CustomEvent} */ (event);
      detail.shouldSwap &&= /^\s*<div data-frames\b/.test(detail.serverResponse);
    });
    this.#goTo(0);
  }

  get isOpen() {
    return !this.panel.hidden;
  }

  get #frames() {
    return findAll(this.note, "[data-frames] > *");
  }

  get frame() {
    const frame = this.isOpen && this.#frames[this.#current];
    return frame ? { marks: String(frame.dataset.marks), looks: looksIn(frame) } : null;
  }

  /**
   * The server gives the steps only for a solved position.
   * @param {string} marks
   */
  async open(marks) {
    const { note } = this;
    this.panel.hidden = false;
    this.buttons[1].focus({ preventScroll: true });
    if (!this.#frames.length) say(note, gettext("Fetching the solver’s steps…"));
    this.onChange();
    find(this.root, ".game-board").scrollIntoView({ block: "nearest" });
    const request = { source: note, target: note, values: { marks } };
    for (let tries = 1; this.isOpen && !this.#frames.length && tries <= 5; tries++) {
      await htmx.ajax("POST", `${this.root.dataset.url}replay/`, request).catch(() => {});
      if (!this.#frames.length) await new Promise((resolve) => setTimeout(resolve, 1000));
    }
    if (!this.#frames.length)
      say(note, gettext("The steps could not be fetched. Close this and try again."));
    this.#goTo(0);
    this.onChange();
  }

  close() {
    this.panel.hidden = true;
  }

  /** @param {number} wanted */
  #goTo(wanted) {
    const frames = this.#frames;
    if (!frames[wanted]) return;
    this.#current = wanted;
    for (const frame of frames) setAttribute(frame, "data-current", frame === frames[wanted] && "");
    for (const button of this.buttons) {
      setAttribute(button, "aria-disabled", !frames[wanted + Number(button.dataset.step)]);
    }
  }
}
