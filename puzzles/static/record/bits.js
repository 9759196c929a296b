// Numbers and words as few bits, written six to a character. Both ends learn the same recent
// words, so a word that comes again costs only its place among them.

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const MOST_BITS = 31;
const MOST_LETTERS = 4000;
const MOST_RECENT = 64;

/** @type {(number: number, width: number) => string} */
export const binary = (number, width) => number.toString(2).padStart(width, "0");

/** @type {<Item>(recent: Item[], item: Item) => Item} */
function putFirst(recent, item) {
  if (recent.includes(item)) recent.splice(recent.indexOf(item), 1);
  recent.unshift(item);
  recent.splice(MOST_RECENT);
  return item;
}

export class Writer {
  #bits = "";
  /** @type {string[]} */
  #letters = [];

  /**
   * An exponential Golomb code: a number below 2 ** `usualBits` takes one bit more than that.
   * @param {unknown} value
   */
  number(value, usualBits = 0) {
    const whole = Math.min(Math.max(Math.floor(Number(value)) || 0, 0), 2 ** (MOST_BITS - 1));
    const digits = (whole + 2 ** usualBits).toString(2);
    this.#bits += "0".repeat(digits.length - 1 - usualBits) + digits;
  }

  /** @param {unknown} isSo */
  flag(isSo) {
    this.#bits += isSo ? "1" : "0";
    return Boolean(isSo);
  }

  /** @param {string} text */
  text(text) {
    const letters = [...text].slice(0, MOST_LETTERS);
    this.number(letters.length);
    for (const letter of letters)
      if (this.#isNew(this.#letters, letter)) this.number(letter.codePointAt(0), 7);
  }

  /** @type {(recent: string[], word: string) => void} */
  word(recent, word) {
    if (this.#isNew(recent, word)) this.text(word);
  }

  /** @type {(recent: string[], item: string) => boolean} */
  #isNew(recent, item) {
    const place = recent.indexOf(item);
    this.number(place < 0 ? recent.length : place);
    putFirst(recent, item);
    return place < 0;
  }

  toString() {
    return this.#bits.replace(/.{1,6}/g, (six) => DIGITS[Number.parseInt(six.padEnd(6, "0"), 2)]);
  }
}

/** Throws a RangeError at whatever no Writer could have written. */
export class Reader {
  #bits;
  #at = 0;
  /** @type {string[]} */
  #letters = [];

  /** @param {string} written */
  constructor(written) {
    this.#bits = written.replace(/./g, (digit) => binary(DIGITS.indexOf(digit), 6));
  }

  /** @param {number} count */
  #take(count) {
    this.#at += count;
    if (count < 1 || count > 2 * MOST_BITS || this.#at > this.#bits.length) throw new RangeError();
    return Number.parseInt(this.#bits.slice(this.#at - count, this.#at), 2);
  }

  number(usualBits = 0, most = 2 ** (MOST_BITS - 1)) {
    const zeros = this.#bits.indexOf("1", this.#at) - this.#at;
    const number = this.#take(zeros < 0 ? 0 : 2 * zeros + 1 + usualBits) - 2 ** usualBits;
    if (number > most) throw new RangeError();
    return number;
  }

  flag() {
    return this.#take(1) === 1;
  }

  /** @returns {string} */
  text() {
    const spell = () => String.fromCodePoint(this.number(7));
    const length = this.number(0, MOST_LETTERS);
    return Array.from({ length }, () => this.word(this.#letters, spell)).join("");
  }

  /** @param {string[]} recent */
  word(recent, spell = () => this.text()) {
    return putFirst(recent, recent[this.number(0, recent.length)] ?? spell());
  }
}
