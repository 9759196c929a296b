// What the server says about the position: its sentence, and help. The board waits for neither.

import { find, findAll, part, say, setAttribute } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import { connectMoves } from "../lampsite/moves.js";
import { edited } from "./history.js";

const PATIENCE_MILLISECONDS = 300;
const SILENCE_MILLISECONDS = 3000;

/** @type {(marks: string, hint: Hint) => boolean} */
const changesOnlyItsTargets = (marks, { from, applied }) =>
  marks.length === from.length &&
  applied.length === from.length &&
  [...marks].every((mark, place) => mark === from[place] || applied[place] !== from[place]);

/** @type {(element: HTMLElement) => Looks} */
export const looksIn = (element) => JSON.parse(String(part(element, "looks").dataset.looks));

/**
 * The board's path, if the worker has saved it, and with it the code that reads it.
 * @param {Table} table
 */
async function savedHelp({ root: { dataset } }) {
  if (!dataset.path || !navigator.serviceWorker?.controller) return;
  try {
    const saved = await caches.match(dataset.path, { ignoreVary: true });
    return saved && { path: await saved.json(), ...(await import("./saved_help.js")) };
  } catch {}
}

export class Remarks {
  /** @type {Hint | null} */
  hint = null;
  /** "move", "nudge", "hint" or "check"; empty when nothing is being asked. */
  #question = "";
  #waiting = 0;
  #silence = 0;
  #isSiteAway = false;

  /**
   * @param {Table & {entry: Entry, view: View, near: number}} session
   * @param {(reply: HTMLElement, question: string) => void} onReply
   */
  constructor(session, onReply) {
    this.session = session;
    this.onReply = onReply;
    this.message = find(session.root, ".message");
    this.send = connectMoves(part(session.root, "sender"), {
      values: () => {
        const { marks, entry, near } = session;
        return this.#question ? { marks, action: this.#question, hints: entry.hints, near } : null;
      },
      onTrouble: (sentence, status) => this.#troubled(sentence, status),
      onReply: () => {
        this.#isSiteAway = false;
        this.#answered();
      },
    });
    savedHelp(session); // Loaded now, since a release would replace the saved code.
  }

  /** @param {string} question */
  ask(question) {
    const { marks } = this.session;
    const { hint } = this;
    const isOnShow = hint?.question === question && hint.from === marks;
    // A hint of words alone leads on to another.
    if (isOnShow && (question === "nudge" || hint.applied !== marks)) return;
    if (question === "move" && this.session.hidesClashes && !this.session.entry.solved) {
      this.#begin("");
      return this.message.replaceChildren(); // The site's sentence would name them.
    }
    this.#begin(question);
    if (question !== "move") {
      this.#waiting = setTimeout(() => {
        say(
          this.message,
          question === "check" ? gettext("Checking…") : gettext("Looking for a hint…"),
        );
        setAttribute(this.message, "data-waiting", "");
      }, PATIENCE_MILLISECONDS);
      const wait = this.#isSiteAway ? 0 : SILENCE_MILLISECONDS;
      this.#silence = setTimeout(() => this.#answerFromSaved(), wait);
    }
    this.send();
  }

  /**
   * A hint stays while it is being followed. Any other help was for one position only.
   * @param {View["follows"]} follows
   */
  moved(follows = changesOnlyItsTargets) {
    const { marks, solved } = this.session.entry;
    const { hint } = this;
    this.#dropPassing();
    const isFollowed = hint?.question === "hint" && marks !== hint.applied && follows(marks, hint);
    if (isFollowed && !solved) return;
    this.hint = null;
    if (this.message.querySelector(".note-head, [data-solved]")) this.message.replaceChildren();
    this.ask("move");
  }

  /**
   * Automatic marks are no departure from the hint on show.
   * @param {HistoryStep} made
   */
  allowFor(made) {
    const { hint } = this;
    if (hint) [hint.from, hint.applied] = [edited(hint.from, made), edited(hint.applied, made)];
  }

  /**
   * A hint has cost a star, so one that is on show, or on its way, stays.
   * @param {string} sentence
   */
  say(sentence) {
    if (this.#question === "move") this.#begin("");
    this.#dropPassing();
    const line = Object.assign(document.createElement("p"), { textContent: sentence });
    setAttribute(line, "data-passing", "");
    const hint = this.hint && part(this.message, "reply");
    if (hint) hint.append(line);
    else this.message.replaceChildren(line);
  }

  /**
   * Shows another step of the hint.
   * @param {number} by
   */
  walk(by) {
    const steps = findAll(this.message, "[data-step-looks]");
    const wanted = steps.findIndex((step) => !step.hidden) + by;
    if (!this.hint || !steps[wanted]) return;
    for (const step of steps) step.hidden = step !== steps[wanted];
    for (const button of findAll(this.message, "[data-by]"))
      setAttribute(button, "aria-disabled", !steps[wanted + Number(button.dataset.by)]);
    this.hint.looks = JSON.parse(String(steps[wanted].dataset.stepLooks));
  }

  #dropPassing() {
    part(this.message, "passing")?.remove();
  }

  /** @param {string} question */
  #begin(question) {
    this.#question = question;
    clearTimeout(this.#silence);
    clearTimeout(this.#waiting);
    if (this.message.hasAttribute("data-waiting") && question) this.message.replaceChildren();
    setAttribute(this.message, "data-waiting", false);
  }

  #answered() {
    const question = this.#question;
    this.#begin("");
    const applied = this.message.querySelector("[name=apply]")?.getAttribute("value");
    const from = this.session.marks;
    const looks = looksIn(this.message);
    const isDrawn = question === "hint" || Object.keys(looks).length;
    this.hint = isDrawn ? { question, from, applied: applied ?? from, looks } : null;
    this.onReply(part(this.message, "reply"), question);
    // On a short screen, a large board leaves help below the fold.
    if (question !== "move" && find(this.message, "p").getBoundingClientRect().bottom > innerHeight)
      this.message.scrollIntoView({ block: "nearest" });
  }

  async #answerFromSaved() {
    const { session } = this;
    const saved = await savedHelp(session);
    if (!saved || ["", "move"].includes(this.#question)) return;
    this.#isSiteAway = true;
    const reply = saved.replyFrom(this.#question, saved.path, session);
    this.message.replaceChildren(reply);
    this.#answered();
  }

  /** @type {(trouble: string, status: number) => Promise<void>} */
  async #troubled(trouble, status) {
    const asked = this.#question;
    this.#isSiteAway = true;
    await this.#answerFromSaved();
    if (this.#question !== asked) return;
    clearTimeout(this.#waiting);
    setAttribute(this.message, "data-waiting", false);
    const needs = {
      hint: gettext("No connection. Hint needs a connection, and will come once there is one."),
      nudge: gettext("No connection. Nudge needs a connection, and will come once there is one."),
      check: gettext("No connection. Check needs a connection, and will answer once there is one."),
    }[asked];
    say(this.message, (status === 0 && needs) || trouble);
  }
}
