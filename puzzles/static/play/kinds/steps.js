/** @typedef {{words: string, most: number}} Steps */

/** @type {Map<string, Set<string>>} */
const unpacked = new Map();

/**
 * Each word lacks the letters that it keeps of the one before, and begins with a capital.
 * @param {string} packed
 */
function wordsIn(packed) {
  let word = "";
  const words =
    unpacked.get(packed) ??
    new Set(
      packed.match(/[A-Z][a-z]*/g)?.map((piece) => {
        word = word.slice(0, -piece.length) + piece.toLowerCase();
        return word;
      }),
    );
  unpacked.set(packed, words);
  return words;
}

/** @type {(constraint: Steps, last: string, word: string, number: number) => string} */
function refusal({ words, most }, last, word, number) {
  if (number > most) return "full";
  if ([...word].length !== last.length) return "length";
  if (word === last) return "same";
  if ([...word].filter((letter, place) => letter !== last[place]).length > 1) return "far";
  return wordsIn(words).has(word) ? "" : "unknown";
}

/**
 * Each value after the first is in a word list, and one letter from the value before it.
 * @type {(constraint: Steps, values: string[]) => Standing}
 */
export function steps(constraint, values) {
  const reason = values
    .slice(1)
    .map((word, before) => refusal(constraint, values[before], word, before + 1))
    .find(Boolean);
  return { state: reason ? "broken" : "met", reason };
}
