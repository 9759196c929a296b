// What the server says about the position: its sentence, Check and Hint. The board waits for none.

import { find, part, say, setAttribute } from "../lampsite/dom.js";
import { connectMoves } from "../lampsite/moves.js";
import { gettext } from "../lampsite/words.js";

const PATIENCE_MILLISECONDS = 300;

/** @type {(marks: string, hint: Hint) => boolean} */
const changesOnlyItsTargets = (marks, { from, applied }) =>
  marks.length === from.length &&
  applied.length === from.length &&
  [...marks].every((mark, place) => mark === from[place] || applied[place] !== from[place]);

/** @type {(element: HTMLElement) => Looks} */
export const looksIn = (element) => JSON.parse(String(part(element, "looks").dataset.looks));

export class Remarks {
  /** @type {Hint | null} */
  hint = null;
  /** "move", "check" or "hint"; empty when nothing is being asked. */
  #question = "";
  #waiting = 0;

  /**
   * @param {HTMLElement} root
   * @param {() => Entry} entry
   * @param {(reply: HTMLElement, question: string) => void} onReply
   */
  constructor(root, entry, onReply) {
    this.entry = entry;
    this.message = find(root, ".message");
    this.send = connectMoves(part(root, "sender"), {
      values: () =>
        this.#question
          ? { marks: entry().marks, action: this.#question, hints: entry().hints }
          : null,
      onTrouble: (sentence) => this.#show(sentence),
      onReply: () => {
        const question = this.#question;
        this.#begin("");
        const applied = this.message.querySelector("[name=apply]")?.getAttribute("value");
        const from = entry().marks;
        this.hint =
          question === "hint"
            ? { from, applied: applied ?? from, looks: looksIn(this.message) }
            : null;
        onReply(part(this.message, "reply"), question);
      },
    });
  }

  /** @param {string} question */
  ask(question) {
    const { marks } = this.entry();
    const isShowing =
      question === "hint" && this.hint?.from === marks && this.hint.applied !== marks;
    if (isShowing) return;
    this.#begin(question);
    if (question !== "move") {
      this.#waiting = setTimeout(() => {
        say(
          this.message,
          question === "hint" ? gettext("Looking for a hint…") : gettext("Checking…"),
        );
        setAttribute(this.message, "data-waiting", "");
      }, PATIENCE_MILLISECONDS);
    }
    this.send();
  }

  /**
   * A hint stays while it is being followed. Any other help was for one position only.
   * @param {View["follows"]} follows
   */
  moved(follows = changesOnlyItsTargets) {
    const { marks, solved } = this.entry();
    const { hint } = this;
    if (hint && !solved && marks !== hint.applied && follows(marks, hint)) return;
    this.hint = null;
    if (this.message.querySelector(".note-head, [data-solved], [data-passing]"))
      this.message.replaceChildren();
    this.ask("move");
  }

  /** @param {string} sentence */
  say(sentence) {
    this.#begin("");
    this.hint = null;
    say(this.message, sentence);
    setAttribute(find(this.message, "p"), "data-passing", "");
  }

  /** @param {string} question */
  #begin(question) {
    this.#question = question;
    clearTimeout(this.#waiting);
    if (this.message.hasAttribute("data-waiting") && question) this.message.replaceChildren();
    setAttribute(this.message, "data-waiting", false);
  }

  /** @param {string} trouble */
  #show(trouble) {
    clearTimeout(this.#waiting);
    setAttribute(this.message, "data-waiting", false);
    say(this.message, trouble);
  }
}
