/**
 * The places of a line that hold 1 make exactly these `runs`, in order. A place that holds -1 is
 * known to be empty, and one that holds 0 may yet be either.
 * @type {(constraint: {first: number, step: number, length: number, runs: number[]}, values: number[]) => Standing}
 */
export function runs({ first, step, length, runs: wanted }, values) {
  const line = Array.from({ length }, (_, place) => values[first + place * step]);
  // Each run is a state for each of its squares, between two gaps. Only a gap's state can repeat.
  const isFilled = [false, ...wanted.flatMap((run) => [...Array(run).fill(true), false])];
  /** @param {number[]} squares */
  function fits(squares) {
    let reached = isFilled.map((_, state) => state === 0);
    for (const value of squares) {
      reached = isFilled.map((filled, state) =>
        filled
          ? value >= 0 && reached[state - 1]
          : value <= 0 && (reached[state - 1] || reached[state]),
      );
    }
    return reached.slice(-2).includes(true);
  }
  if (!fits(line)) return { state: "broken" };
  return { state: fits(line.map((value) => value || -1)) ? "met" : "open" };
}
