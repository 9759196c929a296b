// After a solve: fetches the solver's steps, which the server gives only for a solved position.

import { say } from "../lampsite/moves.js";
import { connectStepper } from "./stepper.js";

export class Replay {
  constructor(root, squares, onClose) {
    this.root = root;
    this.panel = root.querySelector("[data-replay]");
    this.showFirst = connectStepper(this.panel, squares);
    this.panel.querySelector("[data-close]").addEventListener("click", () => {
      this.close();
      onClose();
    });
  }

  get isOpen() {
    return !this.panel.hidden;
  }

  async open(marks) {
    const note = this.panel.querySelector(".note");
    this.panel.hidden = false;
    this.panel.querySelector('[data-step="1"]').focus({ preventScroll: true });
    say(note, "Fetching the solver’s steps…");
    await htmx.ajax("POST", `${this.root.dataset.url}replay/`, { source: note, target: note, values: { marks } }).catch(() => {});
    if (!note.querySelector("[data-frames]")) say(note, "The steps could not be fetched. Close this and try again.");
    else if (this.isOpen) this.showFirst();
  }

  close() {
    this.panel.hidden = true;
  }
}
