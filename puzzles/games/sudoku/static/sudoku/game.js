// Sudoku: input and painting. A player chooses a square and presses digits, or, with no square to
// write in, takes up a digit and taps squares.

import { digitOf, find, findAll, part, setAttribute, setText, targetIn } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import { watchGestures } from "../play/gestures.js";
import { Grid } from "../play/grid.js";
import { distinct } from "../play/kinds/distinct.js";
import { play } from "../play/session.js";
import * as moves from "./marks.js";

const ERASE = 0;

/**
 * The player's notes, under those that help shows. display.py draws them in the same way.
 * @type {(noted: number[], look?: Record<string, string>) => string}
 */
const candidates = (noted, look = {}) =>
  moves.DIGITS.map((digit) => {
    const kind =
      ["struck", "used", "barred"].find((name) => look[name]?.includes(String(digit))) ??
      (noted.includes(digit) && "noted");
    return kind ? `<i class="${kind}" data-note="${digit}"></i>` : "";
  }).join("");

/** @type {(table: Table) => View} */
function view(table) {
  const { root } = table;
  const grid = new Grid(find(root, ".board"));
  const pad = part(root, "pad");
  const keys = findAll(pad, "[data-digit]");
  const givens = [...String(root.dataset.board)].map((symbol) => Number(symbol) || 0);
  let chosen = -1;
  /**
   * The digit, or ERASE, that a tap on a square writes.
   * @type {number | null}
   */
  let held = null;
  let isNoting = false;

  /** @type {(square: number, digit: number | null) => void} */
  function choose(square, digit) {
    [chosen, held] = [square, digit];
    table.preview();
  }

  /** @type {(square: number, digit: number, asNote: boolean) => void} */
  function write(square, digit, asNote) {
    if (givens[square]) return;
    table.move((marks) => {
      if (asNote && digit) return moves.withNoteToggled(marks, square, digit);
      return moves.withDigit(marks, square, moves.read(marks)[square].digit === digit ? 0 : digit);
    });
  }

  /** @type {(square: number, asNote: boolean) => void} */
  function tapSquare(square, asNote) {
    grid.squares[square].focus({ preventScroll: true });
    if (held === null) choose(square, null);
    else if (givens[square]) choose(-1, held && givens[square]);
    else write(square, held, asNote);
  }

  /** @param {number} digit */
  const takeUp = (digit) => choose(-1, held === digit ? null : digit);

  /** @param {number} digit */
  function press(digit) {
    if (chosen < 0 || givens[chosen]) return takeUp(digit);
    write(chosen, digit, isNoting);
    if (pad.contains(document.activeElement))
      setText(part(root, "announcement"), String(grid.squares[chosen].getAttribute("aria-label")));
  }

  function toggleNoting() {
    isNoting = !isNoting;
    table.preview();
  }

  watchGestures(grid, {
    tap: (square) => tapSquare(square, isNoting),
    otherTap: (square) => tapSquare(square, !isNoting),
  });
  grid.element.addEventListener("focusin", (event) => {
    if (held === null) choose(grid.indexIn(event), null);
  });
  watchGestures(
    {
      element: pad,
      squares: keys,
      indexIn: ({ target }) => keys.findIndex((key) => key.contains(/** @type {Node} */ (target))),
      indexAt: (x, y) => keys.findIndex((key) => key.contains(document.elementFromPoint(x, y))),
    },
    {
      tap: (key) => press(Number(keys[key].dataset.digit)),
      otherTap: (key) => takeUp(Number(keys[key].dataset.digit)),
    },
  );
  // The arrows go on working after a click on the pad.
  pad.addEventListener("mousedown", (event) => event.preventDefault());
  part(pad, "noting").addEventListener("click", toggleNoting);
  part(pad, "fill").addEventListener("click", () => table.move(moves.withAllNotes));
  document.addEventListener("click", (event) => {
    if (chosen >= 0 && !targetIn(event, ".board, [data-playing], .game-head")) choose(-1, null);
  });

  // Where a page has several boards, a key belongs to the one with the focus.
  (root.matches(".compact") ? root : document.body).addEventListener("keydown", (event) => {
    const { key, shiftKey } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (table.isLocked || targetIn(event, "dialog, :read-write")) return;
    const digit = ["Backspace", "Delete"].includes(key) ? ERASE : digitOf(event);
    const square = held === null ? chosen : grid.indexIn(event);
    if (key === "Escape") choose(grid.indexIn(event), null);
    else if (key.toLowerCase() === "n") toggleNoting();
    else if (Number.isNaN(digit)) return;
    else if (square < 0 || (held !== null && givens[square])) takeUp(digit);
    else {
      choose(square, null);
      write(square, digit, isNoting !== shiftKey);
    }
  });

  /** @param {Scene} scene */
  function paint({ marks, looks, bookmark, groups, solved }) {
    const cells = moves.read(marks);
    const settled = moves.read(bookmark ?? marks);
    const clashing = new Set(groups.units.flatMap(({ repeated }) => repeated));
    // Help has shading of its own.
    const isPlain = table.isLocked || solved || Object.keys(looks).length > 0;
    const lit = isPlain ? 0 : (held ?? cells[chosen]?.digit);
    grid.paint((square) => {
      const { digit } = cells[square];
      const noted = moves.notesOf(cells[square]);
      const isOnTrial = digit > 0 && digit !== settled[square].digit;
      const inside = digit ? String(digit) : candidates(noted, looks[square]);
      if (grid.squares[square].innerHTML !== inside) grid.squares[square].innerHTML = inside;
      return {
        data: {
          mark: givens[square] ? "given" : digit ? "digit" : "empty",
          state: clashing.has(square) && "clashing",
          trial: isOnTrial && "",
          chosen: square === chosen && !table.isLocked && "",
          seen: !isPlain && chosen >= 0 && moves.sees(square, chosen) && "",
          same: digit > 0 && digit === lit && "",
        },
        words: [
          digit
            ? String(digit)
            : noted.length
              ? gettext("notes %(digits)s", { digits: noted.join(" ") })
              : gettext("empty"),
          givens[square] > 0 && gettext("given"),
          clashing.has(square) && gettext("clashing"),
          isOnTrial && gettext("on trial"),
        ],
      };
    }, looks);
    for (const note of findAll(grid.element, "[data-note]"))
      note.toggleAttribute("data-same", note.dataset.note === String(lit));
    paintPad(cells);
  }

  /** @param {moves.Cell[]} cells */
  function paintPad(cells) {
    setAttribute(part(pad, "noting"), "aria-pressed", String(isNoting));
    pad.classList.toggle("noting", isNoting);
    for (const key of keys) {
      const digit = Number(key.dataset.digit);
      setAttribute(key, "aria-pressed", String(digit === held));
      if (digit === ERASE) continue;
      const left = Math.max(0, 9 - cells.filter((cell) => cell.digit === digit).length);
      setAttribute(key, "data-left", left);
      setAttribute(key, "aria-label", gettext("%(digit)s, %(left)s left", { digit, left }));
    }
  }

  /** @param {string} marks */
  const values = (marks) => moves.read(marks).map(({ digit }) => digit);

  return {
    isPosition: (marks) =>
      moves.FORM.test(marks) && values(marks).every((digit, at) => [0, digit].includes(givens[at])),
    values,
    paint,
    autoMarks: moves.withAllNotes,
    guide: { mistakes: moves.mistakes, advance: moves.advance },
    // Notes may be made along with a hint, which lasts until a digit changes.
    follows: (marks, { from }) => String(values(marks)) === String(values(from)),
    adopt: (marks, posted) => moves.advance(marks, table.start, posted),
  };
}

play("sudoku", { kinds: { distinct }, view });
