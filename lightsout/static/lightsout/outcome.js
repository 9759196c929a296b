// What follows from playing: the result card, links to share, and the daily's anonymous tally.

import { today } from "../lampsite/clock.js";
import { watchMidnight } from "../lampsite/midnight.js";
import { connectSharing } from "../lampsite/share.js";
import { tallyOnce } from "../lampsite/tally.js";

const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const summary = ({ clicks, minimum, hints }) =>
  `${counted(clicks, "click")}, minimum ${minimum}, ${hints ? counted(hints, "hint") : "no hints"}`;

export class Outcome {
  /** `firstResult()` gives the result that stands for a daily. */
  constructor(root, firstResult) {
    this.firstResult = firstResult;
    this.day = root.dataset.day;
    this.card = root.querySelector("[data-result]");
    this.link = root.querySelector("[data-link]");
    if (this.day) {
      const title = `${root.querySelector("h1").textContent} · ${this.day}`;
      connectSharing(this.card, () => `${title}\n💡 ${summary(firstResult())}\n${location.origin}${root.dataset.url}`);
      watchMidnight(root, this.day);
    } else {
      connectSharing(root.querySelector("[data-sharing]"), () => this.link.href);
    }
  }

  dealt(start) {
    this.link.href = new URL(`../${start}/`, this.link.href);
    const sharing = this.link.closest("[data-sharing]");
    sharing.querySelector("[data-share-status]").textContent = "";
    sharing.querySelector("[data-share-text]").hidden = true;
    // The address may hold the last pattern or its size; a reload should not bring that back.
    history.replaceState(null, "", document.querySelector("#play").getAttribute("action"));
  }

  solved() {
    if (!this.day) return;
    if (this.day === today()) tallyOnce("switch-solve", this.day);
    document.dispatchEvent(new CustomEvent("lampsite:solved"));
  }

  /** Shows the result of the attempt on the board, or with none hides the card. */
  show(result) {
    this.card.hidden = !result;
    if (!result) return;
    const part = (name) => this.card.querySelector(`[data-${name}]`);
    part("verdict").textContent = result.clicks === result.minimum ? "Lights out, at the minimum" : "Lights out";
    part("result-clicks").textContent = result.clicks;
    part("minimum").textContent = result.minimum;
    if (!this.day) return;
    const first = summary(this.firstResult());
    part("first-result").hidden = first === summary(result);
    part("first-result").textContent = `Your first result stands: ${first}.`;
  }
}
