// What stands around a board: the how-to, Settings and Zoom.

import { find, openDialog, part, setAttribute } from "../lampsite/dom.js";

const SMALL_SQUARE_PIXELS = 34;

const root = find(document, ".game");
part(root, "help").addEventListener("click", () =>
  openDialog(find(root, "dialog", HTMLDialogElement)),
);
part(root, "open-settings")?.addEventListener("click", async () =>
  (await import("./settings.js")).openSettings(),
);

const zoom = part(root, "zoom");
const pane = find(root, ".game-board");

/** @param {boolean} isZoomed */
function setZoom(isZoomed) {
  // The pane keeps its size, so that nothing around it moves.
  const { width, height } = pane.getBoundingClientRect();
  Object.assign(
    pane.style,
    isZoomed ? { width: `${width}px`, height: `${height}px` } : { width: "", height: "" },
  );
  setAttribute(root, "data-zoomed", isZoomed && "");
  setAttribute(zoom, "aria-pressed", String(isZoomed));
}

let measuredAt = 0;
function offerZoom() {
  if (measuredAt === innerWidth) return; // A phone's toolbar changes the height at every scroll.
  measuredAt = innerWidth;
  setZoom(false);
  zoom.hidden = !((find(pane, "[data-row]")?.offsetWidth ?? Infinity) < SMALL_SQUARE_PIXELS);
}

zoom.addEventListener("click", () => setZoom(!root.hasAttribute("data-zoomed")));
addEventListener("resize", offerZoom);
offerZoom();

// A hint may be about a part of the board that is out of sight.
root.addEventListener("htmx:afterRequest", () => {
  const target = pane
    .querySelector("[data-hint=target], [data-hint=mistake]")
    ?.getBoundingClientRect();
  if (!target) return;
  const { left, top, width, height } = pane.getBoundingClientRect();
  pane.scrollBy(
    target.left - left - (width - target.width) / 2,
    target.top - top - (height - target.height) / 2,
  );
});
