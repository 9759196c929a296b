// The discs as they are seen, measured as display.py does. They only follow the marks, so a move
// never waits for a glide.

import { find } from "../lampsite/dom.js";

const GLIDE = { duration: 240, easing: "ease-out" };
const LIFT = { duration: 110, easing: "ease-out" };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {(x: number, y: number) => string} */
const at = (x, y) => `translate(${x}px, ${y}px)`;

export class Rack {
  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.svg = svg;
    this.posts = [...svg.querySelectorAll("line")].map((post) => post.x1.baseVal.value);
    this.floor = Number(svg.dataset.floor);
    this.pitch = Number(svg.dataset.pitch);
    this.above = Number(svg.dataset.top) - this.pitch / 2;
  }

  /**
   * The top disc of the `lifted` peg hangs above it, or is at the `hand` that drags it.
   * @type {(stacks: number[][], lifted: number, hand?: DOMPoint) => void}
   */
  show(stacks, lifted, hand) {
    stacks.forEach((stack, peg) => {
      stack.forEach((number, height) => {
        const disc = find(this.svg, `[data-disc="${number}"]`);
        const isLifted = peg === lifted && height === stack.length - 1;
        if (isLifted && hand) {
          const { x, y } = hand.matrixTransform(this.svg.getScreenCTM()?.inverse());
          if (disc.nextElementSibling) this.svg.append(disc); // In front of the others.
          this.#put(disc, x, y - this.pitch);
        } else {
          const resting = this.floor - (height + 0.5) * this.pitch;
          this.#glide(disc, this.posts[peg], isLifted ? this.above : resting);
        }
      });
    });
  }

  /** @type {(disc: HTMLElement, x: number, y: number) => void} */
  #put(disc, x, y) {
    for (const animation of disc.getAnimations()) animation.cancel();
    disc.style.transform = at(x, y);
  }

  /**
   * From wherever it is just now: up, over and down.
   * @type {(disc: HTMLElement, x: number, y: number) => void}
   */
  #glide(disc, x, y) {
    if (disc.style.transform === at(x, y)) return;
    if (!disc.style.transform || stillness.matches) return this.#put(disc, x, y);
    const { e: fromX, f: fromY } = new DOMMatrix(getComputedStyle(disc).transform);
    const isOnPeg = this.posts.includes(fromX);
    const over = isOnPeg && fromX !== x ? [at(fromX, this.above), at(x, this.above)] : [];
    this.#put(disc, x, y);
    const path = new Set([at(fromX, fromY), ...over, at(x, y)]);
    disc.animate({ transform: [...path] }, over.length ? GLIDE : LIFT);
  }
}
