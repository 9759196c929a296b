// Hint and Check with no network, from the solver's path that is saved beside the board.

import { say } from "../lampsite/dom.js";
import { gettext, ngettext } from "../lampsite/gettext.js";
import { edited } from "./history.js";

/**
 * What holds for marks that are a character for each place.
 * @type {(rules: PlaceRules) => Guide}
 */
const guideByPlace = ({
  isWrong = (mark, answer) => (mark === "o") !== (answer === "o"),
  isNeedless = () => false,
  squaresOf = (place) => [place],
  takenBack = () => "-",
}) => ({
  mistakes: (marks, answer) =>
    [...marks].flatMap((mark, place) =>
      mark !== "-" && isWrong(mark, answer[place])
        ? { squares: squaresOf(place), applied: edited(marks, [[place, takenBack(mark)]]) }
        : [],
    ),
  advance: (marks, from, to) =>
    [...to]
      .map((mark, place) =>
        mark === from[place] || isNeedless(marks, place, mark) ? marks[place] : mark,
      )
      .join(""),
});

/**
 * A reply in the form of the server's.
 * @param {string} question
 * @param {{marks: string, html: string}[]} path
 * @param {Table} table
 * @param {View["guide"]} own
 */
export function replyFrom(question, path, { start, marks, hasClash, root }, own = {}) {
  const guide = "advance" in own ? own : guideByPlace(own);
  const mistakes = guide.mistakes(marks, path[path.length - 1].marks);
  const applied = (/** @type {number} */ step) =>
    guide.advance(marks, path[step - 1]?.marks ?? start, path[step].marks);
  const step = Math.max(
    0,
    path.findIndex((_, index) => applied(index) !== marks),
  );
  const holder = document.createElement("div");
  holder.innerHTML = path[step].html;
  const reply = /** @type {HTMLElement} */ (holder.firstElementChild);
  const [head, apply] = [
    reply.children[0],
    /** @type {HTMLButtonElement} */ (reply.querySelector("button")),
  ];

  /** @type {(title: string, sentence: string, squares?: number[]) => void} */
  function reword(title, sentence, squares = []) {
    say(reply, sentence);
    reply.prepend(head);
    head.children[0].textContent = title;
    reply.dataset.looks = JSON.stringify(
      Object.fromEntries(squares.map((square) => [square, { hint: "mistake" }])),
    );
  }

  if (question === "check") {
    apply.remove();
    const count = mistakes.length
      ? ngettext("%(count)s mark is wrong.", "%(count)s marks are wrong.", mistakes.length)
      : gettext("No wrong marks so far.");
    reword(gettext("Check"), hasClash ? gettext("Clear the clash first.") : count);
    if (hasClash) return reply;
  } else if (mistakes.length) {
    const { squares } = mistakes[0];
    const { row, col } = /** @type {HTMLElement} */ (
      root.querySelectorAll("[data-row][data-col]")[squares[0]]
    ).dataset;
    const sentence = gettext(
      "The mark at row %(row)s, column %(col)s is wrong, so take it away before you go on.",
      { row, col },
    );
    reword(gettext("Hint · A wrong mark"), sentence, squares);
    apply.value = mistakes[0].applied;
  } else apply.value = applied(step);
  reply.dataset.helped = "";
  return reply;
}
