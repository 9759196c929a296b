/**
 * Each place of `of` has a value, or shares one of `groups` with a place that has.
 * @type {(constraint: {of: number[], groups: number[][]}, values: number[]) => Standing}
 */
export function covered({ of, groups }, values) {
  const reached = new Set(groups.filter((group) => group.some((place) => values[place])).flat());
  for (const place of of) if (values[place]) reached.add(place);
  return { state: of.every((place) => reached.has(place)) ? "met" : "open", reached };
}
