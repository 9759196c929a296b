// The play component (templates/puzzles/play/game.html). The browser owns the marks and shows them
// at once; clashes, hints and winning are the server's to decide.

import { today } from "../lampsite/clock.js";
import { setAttribute } from "../lampsite/grid.js";
import { connectMoves, say } from "../lampsite/moves.js";
import * as storage from "../lampsite/storage.js";
import { watchGestures } from "./gestures.js";
import { Outcome } from "./outcome.js";
import { beginTrial, dropTrial, edited, keepTrial, moveTo, Progress, redo, undo } from "./progress.js";
import { Replay } from "./replay.js";
import { isOnTime } from "./results.js";
import { DOT, EMPTY, LAMP, looksIn, Squares } from "./squares.js";
import { Timer } from "./timer.js";

const AFTER_TAP = { [EMPTY]: LAMP, [LAMP]: DOT, [DOT]: EMPTY };

class Game {
  /** What the server is being asked about the position: "move", "check" or "hint". */
  question = "move";

  constructor(root) {
    this.root = root;
    this.message = root.querySelector(".message");
    this.looks = looksIn(this.message);
    this.squares = new Squares(root.querySelector(".board"));
    const { key, board, level, game } = root.dataset;
    const served = root.querySelector("[name=marks]").value;
    const start = game === "lesson" ? served : EMPTY.repeat(served.length);
    this.progress = new Progress({ key, board, level, start, isWhite: this.squares.isWhite });
    this.timer = new Timer(this.progress, root.querySelector("[data-timer]"));
    this.outcome = new Outcome(root, this.progress);
    this.replay = new Replay(root, this.squares, () => {
      this.draw();
      this.button("replay").focus({ preventScroll: true });
    });
    this.send = connectMoves(root.querySelector("[data-sender]"), {
      values: () => ({ marks: this.record.marks, action: this.question }),
      onReply: () => this.takeReply(),
      onTrouble: (sentence) => this.showTrouble(sentence),
    });
    this.listen();
    this.draw();
    if (served !== start || root.querySelector("[name=helped]").value) this.adoptFormTurn(served);
    else if (this.record.marks !== served || this.record.solved) this.send();
  }

  /** A tap that beat this script to the page went as a plain form. It still counts. */
  adoptFormTurn(served) {
    history.replaceState(null, "", location.href); // So that a reload does not send it again.
    const helped = Boolean(this.root.querySelector("[name=helped]").value);
    const marked = [...served].map((mark, index) => [index, mark]).filter(([, mark]) => mark !== EMPTY);
    this.change((record) => {
      record.helped ||= helped;
      if (!record.solved) moveTo(record, edited(record.marks, marked));
    });
    if (helped) this.ask("hint");
  }

  get record() {
    return this.progress.record;
  }

  button = (action) => this.root.querySelector(`[name=action][value=${action}]`);

  listen() {
    watchGestures(this.squares, {
      onTap: (index) => this.mark([index], (mark) => AFTER_TAP[mark]),
      onDot: (index) => this.mark([index], (mark) => (mark === DOT ? EMPTY : DOT)),
      onDrag: (indexes) => this.record.solved || this.draw(this.remarked(indexes, dotIfEmpty)),
      onDragEnd: (indexes) => this.mark(indexes, dotIfEmpty),
    });
    this.root.querySelector(".game-side").addEventListener("click", (event) => {
      const button = event.target.closest("button[name]");
      if (!button) return;
      event.preventDefault();
      if (button.name === "action") return this.actions[button.value]();
      this.button("hint").focus({ preventScroll: true }); // Apply is about to go.
      this.change((record) => moveTo(record, button.value));
    });
    // Where a page has several boards, the shortcut belongs to the one with the focus.
    (this.root.dataset.game === "lesson" ? this.root : document).addEventListener("keydown", (event) => {
      const isShortcut = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
      if (!isShortcut || event.target.matches("input, textarea") || this.record.solved) return;
      event.preventDefault();
      this.change(event.shiftKey ? redo : undo);
    });
    if (this.progress.key) storage.onChange(this.progress.key, () => this.followOtherTab());
  }

  actions = {
    undo: () => this.change(undo),
    redo: () => this.change(redo),
    restart: () => this.restart(),
    check: () => this.ask("check"),
    hint: () => this.ask("hint"),
    trial: () => this.changeTrial(beginTrial, "keep"),
    keep: () => this.changeTrial(keepTrial, "trial"),
    drop: () => this.changeTrial(dropTrial, "trial"),
    replay: () => {
      this.replay.open(this.record.marks);
      this.draw();
    },
  };

  restart() {
    const wasSolved = this.record.solved;
    this.change((record) => {
      moveTo(record, this.progress.start);
      if (record.solved) Object.assign(record, { undo: [], seconds: 0 });
      Object.assign(record, { bookmark: null, solved: false });
    });
    if (wasSolved) this.squares.grid.querySelector("[tabindex='0']").focus({ preventScroll: true });
  }

  changeTrial(change, nextButton) {
    this.change(change);
    this.button(nextButton).focus({ preventScroll: true });
  }

  remarked(indexes, next) {
    const { marks } = this.record;
    return edited(marks, indexes.filter(this.squares.isWhite).map((index) => [index, next(marks[index])]));
  }

  mark(indexes, next) {
    if (this.record.solved || !indexes.some(this.squares.isWhite)) return;
    this.change((record) => moveTo(record, this.remarked(indexes, next)));
  }

  save(change) {
    this.progress.update((record) => {
      this.timer.bank(record);
      change(record);
    });
  }

  change(change) {
    this.save((record) => {
      change(record);
      if (record.marks !== this.progress.start) record.startedOn ??= today();
    });
    if (this.record.marks !== this.progress.start) this.outcome.marked();
    this.positionChanged();
  }

  followOtherTab() {
    const { marks, solved } = this.record;
    this.progress.load();
    if (marks !== this.record.marks || solved !== this.record.solved) this.positionChanged();
    else this.draw();
  }

  /** Help is for one position only, so it goes at once; clashes stay until the server has spoken. */
  positionChanged() {
    for (const [index, { state }] of Object.entries(this.looks)) this.looks[index] = { state };
    if (this.message.querySelector(".note-head, [data-solved]")) this.message.replaceChildren();
    this.replay.close();
    this.draw();
    this.ask("move");
  }

  ask(question) {
    this.question = question;
    this.send();
  }

  takeReply() {
    const reply = this.message.querySelector("[data-looks]").dataset;
    this.looks = looksIn(this.message);
    if ("helped" in reply) {
      this.save((record) => Object.assign(record, { helped: true, startedOn: record.startedOn ?? today() }));
    }
    if ("solved" in reply && !(this.record.solved && this.record.result)) this.win();
    else if (!("solved" in reply) && this.record.solved) this.save((record) => (record.solved = false));
    this.draw();
  }

  win() {
    const { day } = this.root.dataset;
    const hadFocus = this.root.querySelector("[data-controls]").contains(document.activeElement);
    this.save((record) => {
      const onTime = Boolean(day) && isOnTime(day, record.startedOn, today());
      record.result ??= { stars: record.helped ? 2 : 3, seconds: Math.floor(record.seconds), onTime };
      // Without their history, decades of solved boards fit in the browser's storage.
      Object.assign(record, { solved: true, undo: [], redo: [], bookmark: null });
    });
    this.root.classList.add("celebrating");
    setTimeout(() => this.root.classList.remove("celebrating"), 2000);
    this.draw();
    if (hadFocus) this.outcome.card.focus({ preventScroll: true });
    this.outcome.solved();
  }

  showTrouble(sentence) {
    this.looks = {};
    say(this.message, sentence);
    this.draw();
  }

  draw(marks = this.record.marks) {
    const { bookmark, solved, result, undo, redo } = this.record;
    const part = (name) => this.root.querySelector(`[data-${name}]`);
    if (!this.replay.isOpen) this.squares.paint(marks, this.looks, bookmark);
    setAttribute(this.root, "data-solved", solved && "");
    setAttribute(this.squares.grid, "aria-readonly", solved);
    setAttribute(this.button("undo"), "aria-disabled", !undo.length);
    setAttribute(this.button("redo"), "aria-disabled", !redo.length);
    for (const shown of [this.button("restart"), this.button("trial"), part("rules")]) shown.hidden = bookmark !== null;
    for (const shown of [this.button("drop"), this.button("keep"), part("trial-help")]) shown.hidden = bookmark === null;
    part("controls").hidden = solved;
    part("unsaved").hidden = this.progress.saving;
    this.outcome.show(solved && !this.replay.isOpen && result);
    this.timer.refresh();
  }
}

const dotIfEmpty = (mark) => (mark === EMPTY ? DOT : mark);

for (const root of document.querySelectorAll("[data-game]")) new Game(root);
