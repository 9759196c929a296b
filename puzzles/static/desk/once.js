// A double click, or a key pressed again before the next page arrives, sends a form once.

const PATIENCE_MILLISECONDS = 3000;
let sentAt = -Infinity;

export const isLeaving = () => performance.now() - sentAt < PATIENCE_MILLISECONDS;

addEventListener("submit", (event) => {
  if (isLeaving()) event.preventDefault();
  else sentAt = performance.now();
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) sentAt = -Infinity;
});
