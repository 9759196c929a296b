// Turns fingers, the mouse and keys into calls that name squares. Fingers are followed by touch
// events, since pointer events end as soon as the browser suspects a scroll.

const HOLD_MILLISECONDS = 450;
const TAP_SLIDE_PIXELS = 16;

/** @type {(grid: import("./grid.js").Grid, on: Gestures) => void} */
export function watchGestures(grid, on) {
  const { element } = grid;
  /** @type {{origin: Point, at: Point, stroke: Stroke, finger: boolean, dragged: boolean, held?: boolean} | null} */
  let press = null;
  let holding = 0;
  let isClickSpent = false;

  /** @type {(event: Event, point: Point, finger: boolean, other: boolean) => void} */
  function begin(event, { clientX, clientY }, finger, other) {
    cancel();
    const from = grid.indexIn(event);
    if (from < 0 || element.closest("[data-locked]")) return;
    const at = { clientX, clientY };
    press = {
      origin: at,
      at,
      finger,
      dragged: false,
      stroke: { from, to: from, crossed: [from], dx: 0, dy: 0, other },
    };
    if (finger) holding = setTimeout(hold, HOLD_MILLISECONDS);
  }

  function hold() {
    if (!press || press.dragged) return;
    press.held = true;
    press.stroke.other = Boolean(on.otherTap);
    on.drag?.(press.stroke);
  }

  /** Whether the finger is going a way that the board's `touch-action` leaves to the browser. */
  function isScrolling() {
    if (!press?.finger || press.held || press.dragged) return false;
    const allowed = getComputedStyle(element).touchAction;
    const way = Math.abs(press.stroke.dy) > Math.abs(press.stroke.dx) ? "pan-y" : "pan-x";
    return allowed === "manipulation" || allowed.includes(way);
  }

  /** @param {Point} point */
  function follow({ clientX: x, clientY: y }) {
    if (!press) return;
    const { at, origin, stroke } = press;
    const side = grid.squares[0].offsetWidth;
    // A quick stroke skips squares between two events.
    const samples = Math.ceil(Math.hypot(x - at.clientX, y - at.clientY) / (side / 2));
    for (let left = samples - 1; left >= 0; left--) {
      stroke.to = grid.indexAt(
        x - ((x - at.clientX) * left) / samples,
        y - ((y - at.clientY) * left) / samples,
      );
      if (!stroke.crossed.includes(stroke.to)) stroke.crossed.push(stroke.to);
    }
    press.at = { clientX: x, clientY: y };
    Object.assign(stroke, { dx: x - origin.clientX, dy: y - origin.clientY });
    // A press that only rolls over a square's edge is still a tap.
    const travelled = Math.hypot(stroke.dx, stroke.dy);
    if (!press.dragged && travelled <= Math.max(press.finger ? TAP_SLIDE_PIXELS : 0, side / 2))
      return;
    if (isScrolling()) return cancel();
    press.dragged ||= stroke.to !== stroke.from;
    if (press.dragged) on.drag?.(stroke);
  }

  function finish() {
    if (!press) return;
    const { stroke, dragged, origin } = press;
    cancel();
    if (dragged) on.drop?.(stroke);
    else (stroke.other ? on.otherTap : on.tap)?.(stroke.from, origin);
  }

  function cancel() {
    clearTimeout(holding);
    if (press?.dragged || press?.held) on.cancel?.();
    press = null;
  }

  element.addEventListener(
    "touchstart",
    (event) => begin(event, event.changedTouches[0], true, false),
    {
      passive: true,
    },
  );
  // A second finger, wherever it lands, makes a pinch.
  addEventListener("touchstart", ({ touches }) => touches.length > 1 && cancel(), {
    passive: true,
  });
  element.addEventListener(
    "touchmove",
    (event) => {
      follow(event.changedTouches[0]);
      // Even where touch-action forbids scrolling, Chromium flings, and drops the tap that follows.
      if (press && !isScrolling() && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );
  element.addEventListener("touchend", (event) => {
    if (event.cancelable && grid.indexIn(event) >= 0) event.preventDefault(); // No click follows.
    finish();
  });
  element.addEventListener("touchcancel", cancel);

  element.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "mouse" || event.button === 1) return;
    begin(event, event, false, event.button === 2 || event.ctrlKey);
  });
  addEventListener("pointermove", (event) => event.pointerType === "mouse" && follow(event));
  addEventListener("pointerup", ({ pointerType }) => {
    if (pointerType !== "mouse" || !press) return;
    finish();
    isClickSpent = true;
    setTimeout(() => {
      isClickSpent = false;
    });
  });
  element.addEventListener("contextmenu", (event) => event.preventDefault());

  // Screen readers click with no press.
  element.addEventListener("click", (event) => {
    if (grid.indexIn(event) < 0) return;
    event.preventDefault();
    if (!isClickSpent) on.tap(grid.indexIn(event));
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
