/**
 * The values at `of` add up to between `least` and `most`.
 * @type {(constraint: {of: number[], least: number, most: number}, values: number[]) => Standing}
 */
export function sum({ of, least, most }, values) {
  const total = of.reduce((sofar, place) => sofar + values[place], 0);
  return { state: total > most ? "broken" : total < least ? "open" : "met", total };
}
