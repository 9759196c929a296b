// Hanoi: input and painting. The pegs are buttons that stay still, in front of the discs.

import { digitOf, find, findAll, setAttribute, setText, targetIn } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import { watchGestures } from "../play/gestures.js";
import { equal } from "../play/kinds/equal.js";
import { play } from "../play/session.js";
import { isPosition, layoutIn, moved, movesIn, stacksIn, topOf } from "./pegs.js";
import { Rack } from "./rack.js";
import { waysTo } from "./search.js";
import { describePeg, explain } from "./wording.js";

const NONE = -1;

/** @type {(table: Table) => View} */
function view(table) {
  const element = find(table.root, ".pegs");
  const pegs = findAll(element, "[data-peg]");
  const rack = new Rack(find(element, "svg", SVGSVGElement));
  const goal = table.constraints.homes.map(({ to }) => to);
  /** @type {ReturnType<typeof waysTo> | undefined} */
  let wayFrom;
  // A tap that beat this script to the page has lifted a disc already.
  let lifted = pegs.findIndex((peg) => peg.matches("[aria-pressed=true]"));
  let shown = find(table.root, "[name=marks]", HTMLInputElement).value;
  let hinted = "";

  /** @param {number} peg */
  function lift(peg) {
    lifted = peg;
    table.preview();
  }

  /** @type {(source: number, target: number) => void} */
  function move(source, target) {
    const [disc, below] = [source, target].map((peg) => topOf(table.marks, peg));
    lifted = NONE;
    if (disc === Infinity) table.say(gettext("That peg has no disc to lift."));
    else if (below < disc)
      table.say(gettext("The %(disc)s cannot go on the smaller %(below)s.", { disc, below }));
    else table.move((marks) => moved(marks, source, target));
    table.preview();
  }

  /** @param {number} peg */
  function tap(peg) {
    if (table.isLocked) return;
    if (lifted !== NONE) move(lifted, peg);
    else if (topOf(table.marks, peg) < Infinity) lift(peg);
    else table.say(gettext("That peg has no disc to lift."));
  }

  /** @type {Surface} */
  const surface = {
    element,
    squares: pegs,
    indexIn: ({ target }) =>
      pegs.findIndex((peg) => target instanceof Node && peg.contains(target)),
    indexAt: (x) => pegs.slice(1).filter((peg) => peg.getBoundingClientRect().left <= x).length,
  };
  watchGestures(surface, {
    tap,
    drag({ from, to, origin, dx, dy }) {
      if (from === to && ![NONE, from].includes(lifted)) return; // A move's second tap, so far.
      rack.show(stacksIn(shown), from, new DOMPoint(origin.clientX + dx, origin.clientY + dy));
    },
    // A hurried tap slides, and is still a tap.
    drop: ({ from, to }) => (from === to ? tap(from) : move(from, to)),
    // A drop may follow at once, and its disc should go on from where the finger left it.
    cancel: () => queueMicrotask(() => table.preview()),
    swipes: true,
  });

  // On a page of its own, the board takes the numbers before anything has the focus.
  (table.root.matches(".compact") ? table.root : document.body).addEventListener(
    "keydown",
    (event) => {
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
      if (!isPlain || targetIn(event, "dialog, input, select, textarea")) return;
      const peg = digitOf(event) - 1;
      if (pegs[peg]) tap(peg);
      else if (event.key === "Escape") lift(NONE);
    },
  );

  /** @param {Scene} scene */
  function paint({ marks, looks }) {
    // A hint speaks of discs that are on their pegs.
    const hint = Object.keys(looks).join();
    if (marks !== shown || (hint && hint !== hinted)) lifted = NONE;
    [shown, hinted] = [marks, hint];
    const stacks = stacksIn(marks);
    pegs.forEach((button, peg) => {
      setAttribute(button, "aria-label", describePeg(stacks[peg], peg));
      setAttribute(button, "aria-pressed", String(peg === lifted));
      setAttribute(button, "data-hint", looks[peg]?.hint);
    });
    rack.show(stacks, lifted);
    for (const counter of findAll(table.root, "[data-moves]")) setText(counter, movesIn(marks));
  }

  /** @param {string} marks */
  function hint(marks) {
    wayFrom ??= waysTo(goal, pegs.length);
    const way = wayFrom(layoutIn(marks));
    const [{ source, target }] = way;
    return {
      text: explain(way, layoutIn(marks), goal, pegs.length),
      applied: moved(marks, source, target),
      looks: { [source]: { hint: "cause" }, [target]: { hint: "target" } },
    };
  }

  return {
    isPosition: (marks) => isPosition(marks, table.start),
    values: layoutIn,
    moves: movesIn,
    follows: (marks, { from }) => marks === from,
    // A move from the start means nothing on the layout that was saved.
    adopt: (marks) => marks,
    guide: { hint },
    paint,
  };
}

play("hanoi", { kinds: { equal }, view });
