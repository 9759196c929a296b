// Counts a drill whose move follows, unless it was shown first, and points on to the next.

import { find, part } from "../lampsite/dom.js";
import { countDrill } from "../record/drills.js";

const root = part(document, "drill");
const message = find(root, ".message");
let isSettled = Boolean(find(root, "[name=helped]", HTMLInputElement).value);

function follow() {
  const follows = Boolean(part(message, "follows"));
  if (follows && !isSettled)
    countDrill(String(part(root, "game").dataset.game), String(root.dataset.drill));
  isSettled ||= follows || Boolean(part(message, "helped"));
  part(root, "next-drill").classList.toggle("primary", isSettled);
}

follow();
new MutationObserver(follow).observe(message, { childList: true });
