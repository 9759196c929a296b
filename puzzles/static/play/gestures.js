// Turns fingers, pens, the mouse and keys into calls that name squares. Fingers are followed by
// touch events, since pointer events end as soon as the browser suspects a scroll.

import { targetIn } from "../lampsite/dom.js";

const HOLD_MILLISECONDS = 450;
const DOUBLE_TAP_MILLISECONDS = 350;
const CLICK_MILLISECONDS = 100;
const TAP_SLIDE_PIXELS = 16;
const POINTER = -1;

/** @type {Watched[]} */
const boards = [];
/**
 * In the order in which they began, by a finger's identifier or `POINTER`.
 * @type {Map<number, Press>}
 */
const presses = new Map();
/** @type {Press | undefined} */
let lastTap;
let clickSpentUntil = 0;

/** @type {(one: Point, other: Point) => number} */
const apart = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

/** @type {(id: number, start: Touch | PointerEvent, time: number, other: boolean) => void} */
function begin(id, start, time, other) {
  const board = boards.find(({ grid }) => grid.indexIn(start) >= 0);
  if (board?.grid.element.closest("[data-locked]")) return;
  const from = board?.grid.indexIn(start) ?? -1;
  const origin = { clientX: start.clientX, clientY: start.clientY };
  /** @type {Press} */
  const press = {
    board,
    button: targetIn(/** @type {Loose} */ (start), ".game :is(button, input)"),
    at: origin,
    time,
    scale: visualViewport?.scale,
    stroke: { origin, from, to: from, crossed: [from], dx: 0, dy: 0, other },
  };
  presses.set(id, press);
  if (id !== POINTER) setTimeout(() => presses.get(id) === press && hold(press), HOLD_MILLISECONDS);
}

/** @param {Press} press */
function hold(press) {
  if (press.shared || !press.board) return cancel();
  if (press.dragged) return;
  press.held = true;
  press.stroke.other = Boolean(press.board.on.otherTap);
  press.board.on.drag?.(press.stroke);
}

/**
 * Whether a finger is going a way that the board's `touch-action` leaves to the browser.
 * @param {Press} press
 */
function isScrolling({ board, held, dragged, stroke }) {
  if (!board || held || dragged || board.on.claims?.(stroke)) return false;
  const allowed = getComputedStyle(board.grid.element).touchAction;
  const way = Math.abs(stroke.dy) > Math.abs(stroke.dx) ? "pan-y" : "pan-x";
  return allowed === "manipulation" || allowed.includes(way);
}

/** @type {(id: number, point: Point) => void} */
function follow(id, point) {
  const press = presses.get(id);
  if (!press) return;
  const { board, at, stroke } = press;
  const { clientX: x, clientY: y } = point;
  const travelled = apart(point, stroke.origin);
  if (press.shared || !board) return void (travelled > TAP_SLIDE_PIXELS && cancel());
  const { grid, on } = board;
  const side = grid.squares[0].offsetWidth;
  // A quick stroke skips squares between two events.
  const samples = Math.ceil(apart(point, at) / (side / 2));
  for (let left = samples - 1; left >= 0; left--) {
    const back = left / samples;
    stroke.to = grid.indexAt(x - (x - at.clientX) * back, y - (y - at.clientY) * back);
    if (!stroke.crossed.includes(stroke.to)) stroke.crossed.push(stroke.to);
  }
  press.at = { clientX: x, clientY: y };
  stroke.dx = x - stroke.origin.clientX;
  stroke.dy = y - stroke.origin.clientY;
  if (!press.dragged) {
    // A press that only rolls over a square's edge is still a tap.
    const slide = id === POINTER ? side / 2 : Math.max(TAP_SLIDE_PIXELS, side / 2);
    if (travelled <= (on.swipes ? TAP_SLIDE_PIXELS : slide)) return;
    if (id !== POINTER && isScrolling(press)) return cancel();
    if (!on.swipes && stroke.to === stroke.from && travelled < side) return;
    press.dragged = true;
    if (press.held) stroke.other = false; // The hold only kept the board from scrolling.
  }
  on.drag?.(stroke);
}

/**
 * Thumbs that overlap tap in the order in which they landed, whichever lifts first.
 * @type {(id: number, time: number) => void}
 */
function finish(id, time) {
  for (const [earlier, press] of presses) {
    if (!presses.has(id)) return;
    // Under a pinch the page follows the fingers, so they seem to rest.
    if (press.scale !== visualViewport?.scale) return cancel();
    presses.delete(earlier);
    const { board, stroke, dragged } = press;
    if (dragged || press.held) board?.on.cancel?.();
    const isSecond =
      lastTap !== undefined &&
      lastTap.board === board &&
      press.time - lastTap.time < DOUBLE_TAP_MILLISECONDS &&
      (lastTap.stroke.from === stroke.from ||
        apart(lastTap.stroke.origin, stroke.origin) < TAP_SLIDE_PIXELS / 2);
    lastTap = dragged ? undefined : { ...press, time };
    if (dragged) board?.on.drop?.(stroke);
    else if (board)
      board.on[stroke.other ? "otherTap" : "tap"]?.(stroke.from, stroke.origin, isSecond);
    else if (press.shared) press.button?.click(); // A browser clicks for a lone finger only.
  }
}

function cancel() {
  for (const { board, dragged, held } of presses.values())
    if (dragged || held) board?.on.cancel?.();
  presses.clear();
}

addEventListener("touchstart", ({ touches, changedTouches, timeStamp }) => {
  const resting = touches.length - changedTouches.length;
  if (!resting) cancel(); // That includes a pen which sends touch events too.
  // A finger that joins a stroke or a scroll makes a pinch.
  const still = [...presses.values()].filter(({ dragged, held }) => !dragged && !held);
  if (still.length < resting) return cancel();
  for (const touch of changedTouches) begin(touch.identifier, touch, timeStamp, false);
  for (const press of presses.values()) press.shared = touches.length > 1;
});
addEventListener(
  "touchmove",
  ({ changedTouches }) => {
    for (const touch of changedTouches) follow(touch.identifier, touch);
  },
  { capture: true },
);
addEventListener("touchend", (event) => {
  for (const touch of event.changedTouches) {
    const isSquare = boards.some(({ grid }) => grid.indexIn(touch) >= 0);
    // No click follows.
    if (event.cancelable && (isSquare || presses.get(touch.identifier)?.shared))
      event.preventDefault();
    finish(touch.identifier, event.timeStamp);
  }
});
addEventListener("touchcancel", cancel);

addEventListener("pointerdown", (event) => {
  if (event.pointerType === "touch" || event.button === 1) return;
  cancel();
  begin(POINTER, event, event.timeStamp, event.button === 2 || event.ctrlKey);
});
addEventListener("pointermove", (event) => event.pointerType === "touch" || follow(POINTER, event));
addEventListener("pointerup", ({ timeStamp }) => {
  if (!presses.has(POINTER)) return;
  finish(POINTER, timeStamp);
  clickSpentUntil = performance.now() + CLICK_MILLISECONDS;
});
addEventListener("pointercancel", () => presses.has(POINTER) && cancel());

/** @type {(grid: Surface, on: Gestures) => void} */
export function watchGestures(grid, on) {
  const { element } = grid;
  boards.push({ grid, on });

  element.addEventListener(
    "touchmove",
    (event) => {
      const press = presses.get(event.changedTouches[0].identifier);
      // Even where touch-action forbids scrolling, Chromium flings, and drops the tap that follows.
      if (press?.board && !press.shared && !isScrolling(press) && event.cancelable)
        event.preventDefault();
    },
    { passive: false },
  );
  element.addEventListener("contextmenu", (event) => event.preventDefault());

  // Screen readers click with no press.
  element.addEventListener("click", (event) => {
    if (grid.indexIn(event) < 0) return;
    event.preventDefault();
    if (event.timeStamp > clickSpentUntil || !event.detail) on.tap(grid.indexIn(event));
  });

  // A button clicks only when Space comes up, and by then an arrow may have moved the focus.
  element.addEventListener("keydown", (event) => {
    const index = grid.indexIn(event);
    if (event.key === "Escape") cancel();
    if (index < 0 || ![" ", "Enter", "ContextMenu"].includes(event.key)) return;
    event.preventDefault();
    if (event.repeat) return;
    const isOther = event.shiftKey || event.key === "ContextMenu";
    ((isOther && on.otherTap) || on.tap)(index);
  });
  element.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
}
