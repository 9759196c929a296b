// Bridges on the day's page, solved. Links are in the order of the engine's chart.

import { INK, LIGHT } from "../record/card.js";

/** @type {SolvedCard} */
export function solve(card, marks) {
  const islands = [...card.svg.querySelectorAll("circle")].filter((one) =>
    one.hasAttribute("stroke"),
  );
  const places = islands.map(({ cx, cy }) => [cx.baseVal.value, cy.baseVal.value]);
  const links = places.flatMap(([x1, y1], at) => {
    const later = places.slice(at + 1);
    const ends = [later.find(([, y]) => y === y1), later.find(([x]) => x === x1)];
    return ends.flatMap((end) => (end ? { x1, y1, x2: end[0], y2: end[1] } : []));
  });
  links.forEach((link, at) => {
    for (const aside of { 1: [0], 2: [-0.13, 0.13] }[marks[at]] ?? []) {
      const transform = `translate(${aside} ${aside})`;
      card.add("line", { ...link, transform, stroke: INK, "stroke-width": 0.09 });
    }
  });
  for (const island of islands) island.setAttribute("fill", LIGHT);
  card.svg.append(...islands, ...card.svg.querySelectorAll("text"));
}
