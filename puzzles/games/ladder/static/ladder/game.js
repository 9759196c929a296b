// Ladder: input and painting. Its marks are its words, from the start: "cold,cord,card".

import { find, findAll, part, setAttribute, setText, targetIn } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import { equal } from "../play/kinds/equal.js";
import { steps } from "../play/kinds/steps.js";
import { play } from "../play/session.js";
import { paintRungs } from "./rungs.js";

/**
 * For each refusal, its sentence and a few words to stand beside the entry.
 * @type {(parts: object) => Record<string, string[]>}
 */
const refusals = (parts) => ({
  full: [
    gettext("A ladder has at most %(most)s moves. Undo some, or restart.", parts),
    gettext("Too many moves"),
  ],
  length: [
    gettext("Type a word of %(letters)s letters.", parts),
    gettext("Needs %(letters)s letters", parts),
  ],
  same: [
    gettext("You are on %(word)s already. Change one letter.", parts),
    gettext("No letter has changed"),
  ],
  far: [
    gettext("%(word)s is not one letter away from %(last)s.", parts),
    gettext("Change just one letter"),
  ],
  unknown: [
    gettext("%(word)s is unknown: it is not in the word list.", parts),
    gettext("Not a word we know"),
  ],
});

/** @param {string} marks */
const wordsIn = (marks) => marks.split(",");

/** @type {(table: Table) => View} */
function view(table) {
  const board = find(table.root, ".ladder");
  const [list, flag] = [part(board, "rungs"), part(board, "flag")];
  const entry = find(board, "input", HTMLInputElement);
  const add = find(board, "button");
  const model = find(list, "li").cloneNode(true);
  const rule = /** @type {Loose} */ (table.constraints.steps[0]);
  const [start, goal] = [wordsIn(table.start)[0], table.constraints.goal[0].to];
  let shown = "";
  /** Whether a button has the focus only because it was clicked. */
  let isClicked = false;

  /** @param {string} marks */
  function isPosition(marks) {
    const words = wordsIn(marks);
    return (
      words[0] === start && !words.slice(0, -1).includes(goal) && steps(rule, words).state === "met"
    );
  }

  /** @type {(marks: string, word: string) => string} */
  const climbed = (marks, word) => (isPosition(`${marks},${word}`) ? `${marks},${word}` : marks);

  function submit() {
    const word = entry.value.normalize("NFKC").replace(/\s/g, "").toLowerCase();
    const words = wordsIn(table.marks);
    const { reason } = steps(rule, [...words, word]);
    if (!reason) {
      entry.value = "";
      table.move((marks) => climbed(marks, word));
    } else if (word) {
      const parts = {
        word: word.toUpperCase(),
        last: words.at(-1)?.toUpperCase(),
        letters: goal.length,
        most: rule.most,
      };
      const [sentence, inShort] = refusals(parts)[reason];
      table.say(sentence);
      showFlag(inShort);
    }
    keepInView();
  }

  function showFlag(words = "") {
    setText(flag, words);
    setAttribute(entry, "aria-invalid", Boolean(words));
    setAttribute(entry, "data-overlong", entry.value.length > goal.length && "");
  }

  /** The last word, the entry and the goal, above a phone's keyboard. */
  function keepInView() {
    if (document.activeElement !== entry) return;
    const onward = find(board, ".onward");
    find(board, ".rungs").scrollTop = list.scrollHeight;
    onward.scrollIntoView({ block: "nearest" });
    // Safari's keyboard lies over the page, where `scrollIntoView` takes no notice of it.
    const { offsetTop = 0, height = innerHeight } = visualViewport ?? {};
    const covered = onward.getBoundingClientRect().bottom - offsetTop - height;
    if (covered > 1) scrollBy(0, covered);
  }

  // Enter in the box clicks this button too.
  add.addEventListener("click", (event) => {
    event.preventDefault();
    entry.focus({ preventScroll: true });
    submit();
  });
  add.addEventListener("mousedown", (event) => event.preventDefault()); // The keyboard stays up.
  entry.addEventListener("input", () => showFlag());
  entry.addEventListener("focus", keepInView);
  visualViewport?.addEventListener("resize", () => visualViewport?.scale === 1 && keepInView());
  table.root.addEventListener("click", (event) => {
    isClicked = Boolean(event.detail && targetIn(event, ".game-side button"));
    if (!targetIn(event, "[value=restart]")) return;
    entry.value = "";
    showFlag();
  });
  // Typing goes to the entry wherever the focus is. So does Enter, once a button has been clicked.
  (table.root.matches(".compact") ? table.root : document.body).addEventListener(
    "keydown",
    (event) => {
      const { key, ctrlKey, metaKey, altKey } = event;
      if (key === "Tab") isClicked = false;
      if (ctrlKey || metaKey || altKey || targetIn(event, "dialog, input, select, textarea"))
        return;
      if (/^([a-z]|Backspace)$/i.test(key)) entry.focus();
      else if (key === "Enter" && isClicked && entry.value && !table.isLocked) {
        event.preventDefault();
        add.click();
      }
    },
  );

  /** @param {Scene} scene */
  function paint({ marks, solved }) {
    const words = wordsIn(marks);
    const isCompared = solved && part(table.root, "replay").hidden;
    paintRungs(list, words, [start, goal], model);
    setAttribute(board, "data-arrived", solved && "");
    setAttribute(board, "data-compared", isCompared && "");
    for (const par of isCompared ? findAll(board, "[data-par-rungs]") : []) {
      const parMarks = decodeURIComponent(String(par.dataset.parRungs).replace(/../g, "%$&"));
      paintRungs(par, wordsIn(parMarks), [start, goal], model);
    }
    for (const counter of findAll(table.root, "[data-moves]")) setText(counter, words.length - 1);
    if (shown && shown !== marks) {
      if (entry.value.trim().toLowerCase() === words.at(-1)) entry.value = ""; // A hint got there first.
      showFlag();
      find(board, ".rungs").scrollTop = list.scrollHeight;
    }
    shown = marks;
  }

  return {
    isPosition,
    values: wordsIn,
    moves: (marks) => wordsIn(marks).length - 1,
    follows: (marks, hint) => marks === hint.from,
    adopt: (marks, posted) => wordsIn(posted).slice(1).reduce(climbed, marks),
    paint,
  };
}

play("ladder", { kinds: { steps, equal }, view });
