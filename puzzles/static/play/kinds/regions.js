/**
 * Places with the same value are a region, and 0 is in none. Every place must be in a region that
 * holds exactly one number, which is its size.
 * @type {(constraint: {numbers: number[]}, values: number[]) => Standing}
 */
export function regions({ numbers }, values) {
  const wrong = new Set(values);
  for (const region of [...wrong]) {
    const inside = numbers.filter((_, place) => values[place] === region);
    if (!region || inside.filter(Boolean).join() === String(inside.length)) wrong.delete(region);
  }
  return { state: wrong.size ? "broken" : values.every(Boolean) ? "met" : "open", wrong };
}
