// Pegs and hints in words, as in wording.py.

import { gettext } from "../lampsite/gettext.js";

/** @type {(stack: number[], peg: number) => string} */
export const describePeg = (stack, peg) =>
  stack.length
    ? gettext("Peg %(peg)s, from the bottom: %(discs)s.", { peg: peg + 1, discs: stack.join(", ") })
    : gettext("Peg %(peg)s is empty.", { peg: peg + 1 });

/**
 * The first move of a shortest way, by what it does for the largest disc that is astray.
 * @type {(way: import("./pegs.js").Move[], layout: number[], goal: number[], pegs: number) => string}
 */
export function explain(way, layout, goal, pegs) {
  const [move] = way;
  const aim = way.reduce((first, later) => (later.disc > first.disc ? later : first));
  const largest = aim.disc;
  const smaller = layout.slice(0, largest - 1);
  const blocker = Math.max(smaller.lastIndexOf(aim.source), smaller.lastIndexOf(aim.target)) + 1;
  const inner =
    pegs === 3
      ? [gettext("the middle peg")]
      : [gettext("the second peg"), gettext("the third peg")];
  const names = [gettext("the left peg"), ...inner, gettext("the right peg")];
  const parts = {
    disc: move.disc,
    largest,
    blocker,
    peg: names[move.target],
    aim: names[aim.target],
  };
  if (move === aim && aim.target === goal[largest - 1])
    return gettext("Move the %(disc)s to %(peg)s. That is its place in the goal.", parts);
  if (move === aim)
    return gettext(
      "Move the %(disc)s to %(peg)s. It will move again, but this detour is a shortest way.",
      parts,
    );
  if (move.disc === blocker)
    return gettext(
      "The %(largest)s must reach %(aim)s, so clear the %(disc)s: move it to %(peg)s.",
      parts,
    );
  if (blocker)
    return gettext(
      "The %(largest)s must reach %(aim)s, so clear the %(blocker)s. To prepare, move the %(disc)s to %(peg)s.",
      parts,
    );
  return gettext(
    "The %(largest)s must reach %(aim)s, but that can wait. First move the %(disc)s to %(peg)s.",
    parts,
  );
}
