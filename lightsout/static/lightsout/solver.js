// The solver page. The browser owns the pattern; the server answers once the painting pauses.

import { find, part, say, setAttribute, targetIn } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import { connectMoves } from "../lampsite/moves.js";
import { watchGestures } from "../play/gestures.js";
import { Grid } from "../play/grid.js";
import { digitsOf, flipped, light } from "./cells.js";

// Long enough that even steady painting stays well under the rate limit.
const PAUSE = 400;
/** @type {Record<string, string>} */
const OUTLINE_WORDS = { press: gettext("press here"), quiet: gettext("in the quiet pattern") };

const root = part(document, "solver");
const answer = find(root, "#answer");
/** @param {string} name */
const field = (name) => find(root, `[name=${name}]`, HTMLInputElement);
const isPressing = () => find(root, "[name=tool]:checked", HTMLInputElement).value === "press";
const reply = () => part(answer, "reply").dataset;

let grid = connectBoard();
let outline = String(reply().outline);
/** @type {number[]} */
let outlined = JSON.parse(String(reply().cells));
let waiting = 0;

const send = connectMoves(part(root, "sender"), {
  values: () =>
    Object.fromEntries(["pattern", "size", "kept"].map((name) => [name, field(name).value])),
  onReply() {
    if (!grid.element.isConnected) grid = connectBoard();
    const { pattern = "", kept = "", cells = "" } = reply();
    [field("pattern").value, field("kept").value] = [pattern, kept];
    [outline, outlined] = [String(reply().outline), JSON.parse(cells)];
    paint(pattern);
    setAttribute(answer, "aria-busy", false);
    root.querySelector("#mistake")?.setAttribute("hidden", "");
    history.replaceState(null, "", `?pattern=${pattern}`);
  },
  onTrouble(sentence) {
    setAttribute(answer, "aria-busy", false);
    say(answer, sentence);
  },
});

function connectBoard() {
  const board = new Grid(find(root, ".board"));
  /** @param {Stroke} stroke */
  function painted({ from, crossed }) {
    const digits = digitsOf(field("pattern").value);
    return flipped(
      field("pattern").value,
      isPressing() ? [] : crossed.filter((cell) => digits[cell] === digits[from]),
    );
  }
  watchGestures(board, {
    tap: (cell) => (isPressing() ? press(cell) : change(flipped(field("pattern").value, [cell]))),
    drag: (stroke) => paint(painted(stroke)),
    drop: (stroke) => change(painted(stroke)),
    cancel: () => paint(field("pattern").value),
  });
  return board;
}

/**
 * What is left of a solution stays outlined while it is pressed.
 * @param {number} cell
 */
function press(cell) {
  const flips = JSON.parse(String(part(root, "flips").dataset.flips));
  const left =
    outline === "press" && outlined.includes(cell) ? outlined.filter((one) => one !== cell) : [];
  change(flipped(field("pattern").value, flips[cell]), left);
}

/** @type {(pattern: string, stillOutlined?: number[], pause?: number) => void} */
function change(pattern, stillOutlined = [], pause = PAUSE) {
  field("pattern").value = pattern;
  outlined = stillOutlined;
  paint(pattern);
  setAttribute(answer, "aria-busy", true);
  clearTimeout(waiting);
  waiting = setTimeout(send, pause);
}

/** @param {string} pattern */
function paint(pattern) {
  const digits = digitsOf(pattern);
  grid.paint((cell) => {
    const { data, words } = light(digits[cell] === 1);
    const shown = outlined.includes(cell) && outline;
    return { data: { ...data, outline: shown }, words: [...words, shown && OUTLINE_WORDS[shown]] };
  });
}

root.addEventListener("click", (event) => {
  const button = targetIn(event, "[name=fill], [data-solve]");
  if (!(button instanceof HTMLButtonElement)) return;
  event.preventDefault();
  if (button.name) field("kept").value = "";
  const digit = { on: "1", off: "0" }[button.value] ?? "$&";
  change(field("pattern").value.replace(/[01]/g, digit), [], 0);
});
field("size").addEventListener("change", () => change(field("pattern").value, [], 0));
