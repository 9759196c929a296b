// Help with no network, from the solver's path that is saved beside the board.

import { find, findAll, say } from "../lampsite/dom.js";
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

/** @typedef {{marks: string, html: string, nudge: string | null}[]} Path */

/** @param {string} html */
function parsed(html) {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  return /** @type {HTMLElement} */ (holder.firstElementChild);
}

/**
 * One of the path's replies, with other words.
 * @type {(path: Path, title: string, hint: {text: string, applied?: string, looks?: Looks}) => HTMLElement}
 */
function reworded(path, title, { text, applied, looks = {} }) {
  const reply = parsed(path[0].html);
  const [head, apply] = [reply.children[0], find(reply, "[name=apply]", HTMLButtonElement)];
  head.replaceChildren(head.children[0], ...(applied ? [apply] : []));
  head.children[0].textContent = title;
  apply.value = applied ?? "";
  say(reply, text);
  reply.prepend(head);
  reply.dataset.looks = JSON.stringify(looks);
  delete reply.dataset.idea;
  return reply;
}

/** @param {HTMLElement} reply */
function costingAStar(reply) {
  reply.dataset.helped = "";
  return reply;
}

/**
 * A game that is played against par, and cannot find its own way, is led back to the path.
 * @type {(path: Path, table: Table & {entry: Entry}) => HTMLElement}
 */
function alongParPath(path, { start, marks, entry }) {
  const positions = [start, ...path.map((step) => step.marks)];
  if (positions.includes(marks)) return parsed(path[positions.indexOf(marks)].html);
  const onPath = entry.undo.reduceRight(
    (at, step) => (positions.includes(String(at)) ? at : edited(String(at), step)),
    marks,
  );
  return reworded(path, gettext("Hint"), {
    text: gettext("With no connection, Hint knows just one shortest way. Apply goes back to it."),
    applied: positions.find((position) => position === onPath) ?? start,
  });
}

/**
 * A reply in the form of the server's.
 * @type {(question: string, path: Path, table: Table & {entry: Entry, view: View}) => HTMLElement}
 */
export function replyFrom(question, path, table) {
  const { start, marks, hasClash, root, view } = table;
  const own = view.guide ?? {};
  if ("hint" in own) return costingAStar(reworded(path, gettext("Hint"), own.hint(marks)));
  if (root.dataset.par) return costingAStar(alongParPath(path, table));

  const guide = "advance" in own ? own : guideByPlace(own);
  const mistakes = guide.mistakes(marks, path[path.length - 1].marks);
  if (question === "check") {
    const count = mistakes.length
      ? ngettext("%(count)s mark is wrong.", "%(count)s marks are wrong.", mistakes.length)
      : gettext("No wrong marks so far.");
    const text = hasClash ? gettext("Clear the clash first.") : count;
    const reply = reworded(path, gettext("Check"), { text });
    return hasClash ? reply : costingAStar(reply);
  }
  if (question === "hint" && mistakes.length) {
    const [{ squares, applied }] = mistakes;
    const { row, col } = findAll(root, "[data-row][data-col]")[squares[0]].dataset;
    const text = gettext(
      "The mark at row %(row)s, column %(col)s is wrong, so take it away before you go on.",
      { row, col },
    );
    const looks = Object.fromEntries(squares.map((square) => [square, { hint: "mistake" }]));
    return costingAStar(reworded(path, gettext("Hint · A wrong mark"), { text, applied, looks }));
  }

  /** @param {number} step */
  const applied = (step) => guide.advance(marks, path[step - 1]?.marks ?? start, path[step].marks);
  const step = Math.max(
    0,
    path.findIndex((_, index) => applied(index) !== marks),
  );
  const { html, nudge } = path[step];
  if (question === "nudge") {
    const text = gettext("There is no nudge from here, but Hint can help.");
    return nudge ? parsed(nudge) : reworded(path, gettext("Nudge"), { text });
  }
  const reply = parsed(html);
  find(reply, "[name=apply]", HTMLButtonElement).value = applied(step);
  return costingAStar(reply);
}
