/**
 * The values at `of` add up to an odd number, or to an even one.
 * @type {(constraint: {of: number[], odd: boolean}, values: number[]) => Standing}
 */
export function parity({ of, odd }, values) {
  const total = of.reduce((sofar, place) => sofar + values[place], 0);
  return { state: total % 2 === Number(odd) ? "met" : "open" };
}
