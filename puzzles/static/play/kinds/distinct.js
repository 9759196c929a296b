/**
 * Each place of `of` has a value, and no two have the same one.
 * @type {(constraint: {of: number[]}, values: number[]) => Standing}
 */
export function distinct({ of }, values) {
  const filled = of.filter((place) => values[place]);
  const repeated = filled.filter((place) =>
    filled.some((other) => other !== place && values[other] === values[place]),
  );
  return {
    state: repeated.length ? "broken" : filled.length < of.length ? "open" : "met",
    repeated,
  };
}
