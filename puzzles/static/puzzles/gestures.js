// Turns taps, right clicks and drags on a board into calls that name squares.

import { SQUARE } from "../lampsite/grid.js";

const RIGHT_BUTTON = 2;
// Once a finger has gone about this far, a browser may take it for a scroll, and sends no click.
const SLIDE_PIXELS = 8;

/** A drag calls `onDrag(squares so far)` as it grows, then `onDragEnd(squares)`. */
export function watchGestures({ grid, all }, { onTap, onDot, onDrag, onDragEnd }) {
  const indexOf = (element) => all.indexOf(element?.closest(SQUARE));
  let press = null;
  // The browser follows a drag or a right click with events of its own, which must not count again.
  let handled = false;

  function finish() {
    if (press?.dragged) onDragEnd([...press.crossed]);
    press = null;
  }

  grid.addEventListener("pointerdown", (event) => {
    finish();
    handled = event.button === RIGHT_BUTTON;
    const start = indexOf(event.target);
    if (!event.isPrimary || start < 0 || event.button === 1) return;
    const at = [event.clientX, event.clientY];
    press = { id: event.pointerId, start, origin: at, at, crossed: new Set([start]), dragged: false, slid: false };
  });

  addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    const side = all[0].offsetWidth;
    const [x, y] = press.at;
    const [dx, dy] = [event.clientX - x, event.clientY - y];
    // A quick stroke skips squares between two events.
    const samples = Math.ceil(Math.hypot(dx, dy) / (side / 2));
    for (let sample = 1; sample <= samples; sample++) {
      const index = indexOf(document.elementFromPoint(x + (dx * sample) / samples, y + (dy * sample) / samples));
      if (index >= 0) press.crossed.add(index);
    }
    press.at = [event.clientX, event.clientY];
    // A finger that only rolls over a square's edge is still tapping.
    const travelled = Math.hypot(event.clientX - press.origin[0], event.clientY - press.origin[1]);
    press.dragged ||= press.crossed.size > 1 && travelled > side / 2;
    press.slid ||= event.pointerType === "touch" && travelled > SLIDE_PIXELS;
    if (press.dragged) {
      handled = true;
      onDrag([...press.crossed]);
    }
  });

  // Even where touch-action forbids scrolling, Chromium flings, and drops the tap that follows.
  function keepFromScrolling(event) {
    if (press?.slid && event.cancelable && !grid.closest("[data-solved]")) event.preventDefault();
  }
  grid.addEventListener("touchmove", keepFromScrolling, { passive: false });

  addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    if (event.button === RIGHT_BUTTON && !press.dragged) onDot(press.start);
    if (press.slid && !press.dragged) {
      handled = true;
      onTap(press.start);
    }
    finish();
  });
  addEventListener("pointercancel", finish);
  grid.addEventListener("keydown", () => (handled = false));

  grid.addEventListener("click", (event) => {
    event.preventDefault();
    // Screen readers click with no pointer and no count.
    if (!handled || event.detail === 0) onTap(indexOf(event.target));
  });

  // A long press, Control-click or the menu key does what a right click does.
  grid.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (handled) return;
    handled = true;
    press = null;
    onDot(indexOf(event.target));
  });
}
