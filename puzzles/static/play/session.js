// The one session behind every board (templates/puzzles/play/game.html). It owns the marks, the
// history, the time and the win. A game's view owns only input and painting.

import { addDays, dayAt, today } from "../lampsite/clock.js";
import { find, findAll, part, setAttribute, targetIn } from "../lampsite/dom.js";
import * as storage from "../lampsite/storage.js";
import { Controls } from "./controls.js";
import { buzz, withoutClashes } from "./habits.js";
import { edited, HISTORY_ACTIONS, moveTo, stepTo } from "./history.js";
import { judge } from "./judge.js";
import { Outcome } from "./outcome.js";
import { Progress } from "./progress.js";
import { Remarks } from "./remarks.js";
import { Timer } from "./timer.js";

/** @type {(slug: string, game: GameModule) => void} */
export function play(slug, game) {
  for (const root of findAll(document, `[data-game="${slug}"]`)) new Session(root, game);
}

/** @implements {Table} */
class Session {
  /** @type {import("./replay.js").Replay | undefined} */
  #replay;
  /** The square where the player last worked, near which help looks first. */
  near = 0;
  #touched = 0;
  /** The position about which help was last asked. */
  #askedAbout = "";
  #markedAutomatically = false;

  /**
   * @param {HTMLElement} root
   * @param {GameModule} game
   */
  constructor(root, game) {
    this.root = root;
    this.kinds = game.kinds;
    this.puzzle = /** @type {PuzzleFacts} */ (/** @type {unknown} */ (root.dataset));
    this.start = this.puzzle.start;
    /** @type {Table["constraints"]} */
    this.constraints = JSON.parse(String(find(root, "script").textContent));
    this.view = game.view(this);
    this.progress = new Progress(this.puzzle, (marks) => this.view.isPosition(marks));
    this.timer = new Timer(this.progress, root, () => this.#draw());
    this.remarks = new Remarks(this, this.#takeReply.bind(this));
    this.controls = new Controls(root, this.#act.bind(this));
    this.outcome = new Outcome(root, this.puzzle, this.progress);
    if (this.progress.key) storage.onChange(this.progress.key, () => this.#followOtherTab());
    storage.onChange("preference:", () => this.#followSettings());
    for (const type of ["pointerdown", "focusin"])
      root.addEventListener(type, (event) => {
        const square = targetIn(event, "[data-row]");
        if (square) this.#touched = findAll(root, "[data-row]").indexOf(square);
      });
    this.#open();
    if (this.#isReplaying) this.#loadReplay().then(() => this.#draw()); // A worked example.
  }

  get entry() {
    return this.progress.entry;
  }

  get marks() {
    return this.entry.marks;
  }

  get hasClash() {
    const standings = Object.values(this.#judge(this.marks).groups).flat();
    return standings.some(({ state }) => state === "broken");
  }

  get hidesClashes() {
    const applies = this.puzzle.par === undefined && this.progress.key !== "";
    return (
      applies && storage.preference("show-clashes") === false && this.marks !== this.#askedAbout
    );
  }

  get isLocked() {
    return this.entry.solved || this.#isReplaying || this.timer.isPaused;
  }

  get #isReplaying() {
    return !part(this.root, "replay").hidden;
  }

  /** @param {(marks: string) => string} next */
  move(next) {
    if (this.isLocked || next(this.marks) === this.marks) return;
    this.near = this.#touched;
    this.#change((entry) => {
      if (entry.solved) return;
      const moved = next(entry.marks);
      const marks = this.#withAutoMarks(moved, entry.marks);
      this.remarks.allowFor(stepTo(marks, moved));
      moveTo(entry, marks);
    });
    buzz(this.entry.solved ? "win" : this.hasClash && !this.hidesClashes ? "clash" : "move");
  }

  get #marksAutomatically() {
    return Boolean(this.progress.key && storage.preference(`auto-marks-${this.puzzle.game}`));
  }

  /** @type {(marks: string, before?: string) => string} */
  #withAutoMarks(marks, before) {
    return (this.#marksAutomatically && this.view.autoMarks?.(marks, before)) || marks;
  }

  /** Automatic marks start no clock. */
  #catchUpAutoMarks() {
    const marks = this.#withAutoMarks(this.marks);
    if (this.entry.solved || marks === this.marks) return false;
    this.progress.update((entry) =>
      entry.startedOn ? moveTo(entry, marks) : Object.assign(entry, { marks }),
    );
    return true;
  }

  #followSettings() {
    this.progress.load();
    const isNewlyOn = this.#marksAutomatically && !this.#markedAutomatically;
    this.#markedAutomatically = this.#marksAutomatically;
    if ((isNewlyOn && this.#catchUpAutoMarks()) || this.hidesClashes) this.#positionChanged();
    else this.#draw();
  }

  preview(marks = this.marks) {
    if (!this.isLocked) this.#paint(marks);
  }

  /** @param {string} sentence */
  say(sentence) {
    this.remarks.say(sentence);
    this.#draw();
  }

  #open() {
    // Marks may have been saved as a win that was never judged. It dates from their last move.
    const { solved, timedUntil } = this.entry;
    if (solved !== this.#judge(this.marks).solved) {
      const day = timedUntil ? dayAt(timedUntil) : today();
      this.progress.update((entry) => this.#settle(entry, day));
    }
    if (this.puzzle.posted !== undefined) this.#adoptFormTurn(this.puzzle.posted);
    else if (this.marks !== this.start || this.puzzle.setting === "drill") this.remarks.ask("move");
    this.#markedAutomatically = this.#marksAutomatically;
    if (!this.entry.startedOn) this.#catchUpAutoMarks();
    this.#draw();
  }

  /**
   * A move that beat this script to the page went as a plain form. It still counts.
   * @param {string} action
   */
  #adoptFormTurn(action) {
    history.replaceState(null, "", location.href); // So that a reload does not send it again.
    const field = (/** @type {string} */ name) =>
      find(this.root, `[name=${name}]`, HTMLInputElement).value;
    const posted = field("marks");
    const adopt = this.view.adopt ?? ((marks) => edited(marks, stepTo(posted, this.start)));
    this.#change((entry) => {
      const marks = entry.marks === this.start ? posted : adopt(entry.marks, posted);
      entry.helped ||= Boolean(field("helped"));
      if (!entry.solved && this.view.isPosition(marks)) moveTo(entry, marks);
    });
    if (["nudge", "hint", "check"].includes(action)) this.#act(action, "");
  }

  /** @type {(action: string, value: string) => void} */
  #act(action, value) {
    if (this.timer.isPaused) return;
    if (action === "restart") this.#restart();
    else if (action === "replay") this.#openReplay();
    else if (this.isLocked) return;
    else if (action === "apply") {
      this.#touched = Number(Object.keys(this.remarks.hint?.looks ?? {})[0] ?? this.near);
      this.move(() => this.remarks.hint?.applied ?? value);
    } else if (action === "step") {
      this.remarks.walk(Number(value));
      this.#draw();
    } else if (action in HISTORY_ACTIONS) {
      // A hint's Apply would slide under the finger.
      if (action === "keep" || action === "drop") this.remarks.hint = null;
      this.#change(HISTORY_ACTIONS[action]);
    } else {
      this.#askedAbout = this.marks;
      this.remarks.ask(action);
    }
  }

  /** The steps come from the site, so the code that shows them can wait until they are wanted. */
  async #loadReplay() {
    const { Replay } = await import("./replay.js");
    this.#replay ??= new Replay(this.root, () => this.#draw());
  }

  async #openReplay() {
    await this.#loadReplay().catch(() => {});
    part(this.root, "no-replay").hidden = Boolean(this.#replay);
    if (this.entry.solved) this.#replay?.open(this.marks);
  }

  #restart() {
    this.remarks.hint = null;
    this.#change((entry) => {
      if (entry.solved) entry.seconds = 0;
      moveTo(entry, this.#withAutoMarks(this.start));
      entry.bookmark = null;
    });
  }

  /** @param {(entry: Entry) => unknown} change */
  #change(change) {
    const { solved } = this.entry;
    this.progress.update((entry) => {
      const { marks } = entry;
      this.timer.bank(entry);
      change(entry);
      if (entry.marks !== marks) entry.playedAt = Date.now();
      if (entry.marks !== this.start) entry.startedOn ??= today();
      this.#settle(entry, today());
    });
    if (this.marks !== this.start) this.outcome.marked();
    this.#positionChanged();
    if (this.entry.solved && !solved) this.outcome.won();
  }

  /** @type {(entry: Entry, playedOn: string) => void} */
  #settle(entry, playedOn) {
    entry.moves = this.view.moves?.(entry.marks);
    entry.solved = this.#judge(entry.marks).solved;
    if (!entry.solved) return;
    const { day } = this.puzzle;
    const { moves, hints, helped, nudges } = entry;
    const par = Number(this.puzzle.par);
    const keepsake = this.view.keepsake?.();
    entry.result ??= {
      stars: 3 - Number(helped) - Number((moves ?? 0) > Number(this.puzzle.mostMoves)),
      seconds: Math.floor(entry.seconds),
      onTime: day !== undefined && playedOn <= addDays(day, 1),
      ...(moves !== undefined && { moves, par, hints }),
      ...(nudges && { nudges }),
      ...(keepsake && { keepsake }),
    };
    // Without their history, decades of solved boards fit in the browser's storage.
    Object.assign(entry, { undo: [], redo: [], bookmark: null });
  }

  #followOtherTab() {
    const { marks } = this;
    this.progress.load();
    if (marks === this.marks) this.#draw();
    else this.#positionChanged();
  }

  #positionChanged() {
    this.remarks.moved(this.view.follows);
    this.#replay?.close();
    this.#draw();
  }

  /** @type {(reply: HTMLElement, question: string) => void} */
  #takeReply(reply, question) {
    const { idea, helped } = reply.dataset;
    if (question !== "move" && (idea || helped !== undefined)) {
      this.progress.update((entry) => {
        this.timer.bank(entry);
        entry.hints += Number(question === "hint");
        entry.nudges += Number(question === "nudge");
        entry.helped ||= helped !== undefined;
        if (idea && !entry.ideas.includes(idea)) entry.ideas.push(idea);
        entry.startedOn ??= today();
      });
    }
    this.#draw();
  }

  /** @param {string} marks */
  #judge(marks) {
    return judge(this.constraints, this.kinds, this.view.values(marks));
  }

  /** @param {string} marks */
  #paint(marks, looks = this.remarks.hint?.looks ?? {}) {
    const judged = this.#judge(marks);
    const shown = this.hidesClashes ? withoutClashes(judged) : judged;
    this.view.paint({ ...shown, marks, looks, bookmark: this.entry.bookmark });
  }

  #draw() {
    const frame = this.#replay?.frame;
    this.#paint(frame?.marks ?? this.marks, frame?.looks);
    setAttribute(this.root, "data-solved", this.entry.solved && "");
    setAttribute(this.root, "data-paused", this.timer.isPaused && "");
    for (const cover of findAll(this.root, "[data-cover]")) cover.hidden = !this.timer.isPaused;
    setAttribute(this.root, "data-locked", this.isLocked && "");
    for (const grid of findAll(this.root, "[role=grid]"))
      setAttribute(grid, "aria-readonly", this.isLocked);
    part(this.root, "unsaved").hidden = this.progress.isSaving;
    part(this.root, "playing").hidden = this.#isReplaying;
    this.controls.show(this.entry);
    this.outcome.show();
    this.timer.refresh();
  }
}
