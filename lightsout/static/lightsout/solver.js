// The solver page. The browser owns the painted pattern; the server answers once the painting pauses.

import { setAttribute } from "../lampsite/grid.js";
import { connectMoves, say } from "../lampsite/moves.js";
import { Cells, filled, flipped, isOn } from "./cells.js";

// Long enough that even steady painting stays well under the rate limit.
const PAUSE = 400;

const root = document.querySelector("[data-solver]");
const board = root.querySelector("#board");
const answer = root.querySelector("#answer");
const size = root.querySelector("[name=size]");
let cells = new Cells(board.querySelector(".board"));
let lights = cells.lights;
let waiting;
let stroke = null;

const send = connectMoves(root.querySelector("[data-sender]"), {
  values: () => ({ pattern: lights, size: size.value }),
  onReply: showAnswer,
  onTrouble(sentence) {
    setAttribute(answer, "aria-busy", false);
    say(answer, sentence);
  },
});

function showAnswer() {
  if (!cells.grid.isConnected) {
    cells = new Cells(board.querySelector(".board"));
    lights = cells.lights;
  }
  const reply = answer.querySelector("[data-outline]").dataset;
  cells.paint(lights, JSON.parse(reply.cells), reply.outline);
  setAttribute(answer, "aria-busy", false);
  root.querySelector("#mistake")?.setAttribute("hidden", "");
  history.replaceState(null, "", `?pattern=${lights}`);
}

function paint(pattern, pause = 0) {
  lights = pattern;
  cells.paint(lights);
  setAttribute(answer, "aria-busy", true);
  clearTimeout(waiting);
  waiting = setTimeout(send, pause);
}

root.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.form?.id !== "paint") return;
  event.preventDefault();
  const { name, value } = button;
  if (name === "fill") paint(filled(lights, value === "on" ? "1" : "0"));
  else if (name !== "cell") paint(lights);
  else if (!stroke?.moved) paint(flipped(lights, [Number(value)]), PAUSE);
});
size.addEventListener("change", () => paint(lights));

// A mouse can drag to paint a stroke of lights. A finger that drags is scrolling.
board.addEventListener("pointerdown", ({ target, pointerType, button }) => {
  const first = cells.buttons.indexOf(target);
  stroke = pointerType === "mouse" && button === 0 && first >= 0 ? { first, on: !isOn(lights, first) } : null;
});
board.addEventListener("pointerover", ({ target, buttons }) => {
  const cell = cells.buttons.indexOf(target);
  if (!stroke || buttons !== 1 || cell < 0 || cell === stroke.first) return;
  stroke.moved = true;
  paint(flipped(lights, [stroke.first, cell].filter((crossed) => isOn(lights, crossed) !== stroke.on)), PAUSE);
});
// After the click that this release may cause.
addEventListener("pointerup", () => {
  const ended = stroke;
  setTimeout(() => stroke === ended && (stroke = null));
});
