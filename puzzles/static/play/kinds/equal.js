/**
 * The value at `at` is `to`. The last place is -1.
 * @type {(constraint: {at: number, to: string}, values: string[]) => Standing}
 */
export function equal({ at, to }, values) {
  return { state: values.at(at) === to ? "met" : "open" };
}
