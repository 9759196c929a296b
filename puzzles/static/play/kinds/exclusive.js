/**
 * At most one place of `of` has a value.
 * @type {(constraint: {of: number[]}, values: number[]) => Standing}
 */
export function exclusive({ of }, values) {
  return { state: of.filter((place) => values[place]).length > 1 ? "broken" : "met" };
}
