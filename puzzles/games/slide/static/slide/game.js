// Slide: input and painting. Squares stay still and only their faces glide, so no tap is lost.

import { find, findAll, setText, targetIn } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import { watchGestures } from "../play/gestures.js";
import { Grid } from "../play/grid.js";
import { equal } from "../play/kinds/equal.js";
import { play } from "../play/session.js";
import { GAP, isPosition, offset, pushed, slidesIn, trayIn, WIDTH } from "./tray.js";

const GLIDE = { duration: 130, easing: "ease-out" };
/**
 * From the gap to the tile that each key slides.
 * @type {Record<string, number>}
 */
const ARROWS = { ArrowUp: WIDTH, ArrowDown: -WIDTH, ArrowLeft: 1, ArrowRight: -1 };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {(table: Table) => View} */
function view(table) {
  const grid = new Grid(find(table.root, ".board"));
  const faces = grid.squares.map((square) => find(square, "span"));
  const gapIn = (/** @type {string} */ marks) => marks.indexOf(GAP);
  const goal = table.constraints.homes.map(({ to }) => to).join("");
  let shown = "";

  /** @param {number} square */
  const push = (square) => table.move((marks) => pushed(marks, square, goal));

  /** @param {Stroke} stroke */
  function isTowardsGap({ from, dx, dy }) {
    const [across, down] = offset(from, gapIn(table.marks));
    return !(across && down) && (Math.abs(dx) > Math.abs(dy) ? across * dx : down * dy) > 0;
  }

  watchGestures(grid, {
    tap(square, point) {
      if (pushed(table.marks, square, goal) !== table.marks) push(square);
      else if (point) animate(square, { rotate: ["0deg", "-3deg", "3deg", "0deg"] });
      else if (!table.isLocked)
        table.say(gettext("Only a tile in the gap’s row or column can slide."));
    },
    drop: (stroke) => isTowardsGap(stroke) && push(stroke.from),
    swipes: true,
    claims: isTowardsGap,
  });

  // On a page of its own, the tray takes the arrows before anything has the focus.
  const keys = table.root.matches(".compact") ? table.root : document.body;
  keys.addEventListener("keydown", slideByArrow, { capture: true });

  /** @param {KeyboardEvent} event */
  function slideByArrow(event) {
    const isPlain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.altKey);
    const isElsewhere = targetIn(event, "dialog, input, select, textarea");
    if (!(event.key in ARROWS) || !isPlain || isElsewhere || table.isLocked) return;
    event.preventDefault();
    event.stopPropagation();
    const gap = gapIn(table.marks);
    push(gap + ARROWS[event.key]);
    // A screen reader then names the tile that has moved.
    if (gapIn(table.marks) !== gap && !table.isLocked)
      grid.squares[gap].focus({ preventScroll: true });
  }

  /** @type {(square: number, frames: PropertyIndexedKeyframes) => void} */
  function animate(square, frames) {
    if (!stillness.matches) faces[square].animate(frames, GLIDE);
  }

  /** @param {Scene} scene */
  function paint({ marks, groups, looks }) {
    const tray = trayIn(marks);
    grid.paint((square) => {
      const letter = tray[square];
      if (letter === GAP) return { data: { gap: "" }, words: [gettext("gap")] };
      const isHome = groups.homes[square].state === "met";
      const words = [letter.toUpperCase(), isHome && gettext("in its place")];
      return { data: { letter, home: isHome && "" }, words };
    }, looks);
    [...tray].forEach((letter, square) => {
      setText(faces[square], letter === GAP ? "" : letter.toUpperCase());
      if (!shown || shown[square] === letter || letter === GAP) return;
      const [across, down] = offset(square, shown.indexOf(letter));
      animate(square, { translate: [`${across * 108}% ${down * 108}%`, "0 0"] });
    });
    for (const counter of findAll(table.root, "[data-moves]")) setText(counter, slidesIn(marks));
    shown = tray;
  }

  return {
    isPosition: (marks) => isPosition(marks, table.start),
    values: (marks) => [...trayIn(marks)],
    moves: slidesIn,
    // The hint that names the words is true of every position.
    follows: (marks, { from, applied }) => marks === from || applied === from,
    // A tap on the start's tray means nothing on the one that was saved.
    adopt: (marks) => marks,
    paint,
  };
}

play("slide", { kinds: { equal }, view });
