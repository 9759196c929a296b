// The play component (templates/lightsout/play/game.html). The browser owns the presses and shows
// them at once; deals, hints and the result are the server's to decide.

import { setAttribute } from "../lampsite/grid.js";
import { connectMoves, say } from "../lampsite/moves.js";
import * as storage from "../lampsite/storage.js";
import { Cells, cellsOn, countOn, flipped } from "./cells.js";
import { Outcome } from "./outcome.js";
import { Progress } from "./progress.js";

const MOVE = { action: "move" };

class Game {
  /** What the server is being asked: to look at the position, for a hint, or for a new deal. */
  question = MOVE;

  constructor(root) {
    this.root = root;
    this.message = root.querySelector("#message");
    this.key = root.dataset.day && `switch:${root.dataset.day}`;
    this.outcome = new Outcome(root, () => this.record.result);
    this.send = connectMoves(root.querySelector("[data-sender]"), {
      values: () => this.values(),
      onReply: () => this.takeReply(),
      onTrouble: (sentence) => this.showTrouble(sentence),
    });
    this.begin(this.reply.start);
    this.listen();
    this.draw();
    if (this.record.clicks || this.record.hinted) this.send();
  }

  begin(start) {
    this.cells = new Cells(this.root.querySelector(".board"));
    this.flips = JSON.parse(this.cells.grid.dataset.flips);
    this.progress = new Progress(start, this.key);
    this.hint = null;
  }

  get record() {
    return this.progress.record;
  }

  get lights() {
    return flipped(this.progress.start, cellsOn(this.record.pressed).flatMap((cell) => this.flips[cell]));
  }

  get isDark() {
    return countOn(this.lights) === 0;
  }

  get isDealing() {
    return this.question.action === "new";
  }

  get reply() {
    return JSON.parse(this.message.querySelector("[data-state]").dataset.state);
  }

  values() {
    const { pressed, clicks, hints, hinted } = this.record;
    return { start: this.progress.start, pressed, clicks, hints, hinted, ...this.question };
  }

  listen() {
    const actions = {
      retry: () => this.change(() => ({ pressed: this.progress.unpressed, clicks: 0 })),
      hint: () => this.ask({ action: "hint" }),
    };
    this.root.addEventListener("click", (event) => {
      const button = event.target.closest("button[name]");
      if (!button) return;
      event.preventDefault();
      const { name, value } = button;
      if (name === "size") this.ask({ action: "new", size: value });
      else if (this.isDealing) return; // The board is on its way out.
      else if (name === "cell") this.press(Number(value));
      else if (value === "new") this.ask({ action: "new" });
      else actions[value]();
    });
    if (this.key) storage.onChange(this.key, () => this.followOtherTab());
  }

  press(cell) {
    if (this.isDark) return;
    this.change(({ pressed, clicks }) => ({ pressed: flipped(pressed, [cell]), clicks: clicks + 1 }));
  }

  change(changes) {
    this.progress.update((record) => ({ ...changes(record), hinted: false }));
    this.positionChanged();
  }

  followOtherTab() {
    const before = JSON.stringify(this.record);
    this.progress.load();
    if (JSON.stringify(this.record) !== before) this.positionChanged();
  }

  /** A hint is for one position only, so it goes at once. */
  positionChanged() {
    if (this.hint !== null) this.message.replaceChildren();
    this.hint = null;
    this.ask(MOVE);
  }

  ask(question) {
    this.question = question;
    this.draw();
    this.send();
  }

  takeReply() {
    const { start, hint, hints, minimum } = this.reply;
    if (this.isDealing) {
      this.begin(start);
      this.outcome.dealt(start);
    }
    this.question = MOVE;
    this.hint = hint;
    if (hints !== this.record.hints) this.progress.update(() => ({ hints, hinted: true }));
    if (minimum !== null && !this.record.result) this.win(minimum);
    this.draw();
  }

  win(minimum) {
    this.progress.update(({ result, clicks, hints }) => ({ result: result ?? { clicks, minimum, hints } }));
    this.root.classList.add("celebrating");
    setTimeout(() => this.root.classList.remove("celebrating"), 1500);
    this.outcome.solved();
  }

  showTrouble(sentence) {
    // A deal that came long after it was asked for would take the board from under the player.
    if (this.isDealing) this.question = MOVE;
    say(this.message, sentence);
    this.draw();
  }

  draw() {
    const { clicks, hints, result } = this.record;
    const { lights, isDark, root } = this;
    const part = (name) => root.querySelector(`[data-${name}]`);
    this.cells.paint(lights, [this.hint]);
    setAttribute(this.cells.grid, "aria-readonly", isDark);
    setAttribute(this.cells.grid.parentElement, "aria-busy", this.isDealing);
    part("clicks").textContent = clicks;
    part("lights-on").textContent = countOn(lights);
    part("hints").textContent = hints;
    part("unsaved").hidden = this.progress.saving;
    root.querySelector("[name=action][value=hint]").hidden = isDark;
    for (const button of root.querySelectorAll("[name=size]")) {
      setAttribute(button, "aria-pressed", String(Number(button.value) === this.cells.size));
    }
    this.outcome.show(isDark && result && { clicks, hints, minimum: result.minimum });
  }
}

new Game(document.querySelector("[data-switch]"));
