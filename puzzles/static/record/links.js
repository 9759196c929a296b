// What a link carries in its fragment, which no browser sends: "#name=body.check".

/**
 * Tells a link that was cut short, mistyped or meant for another puzzle. Anyone can forge it.
 * @param {string} text
 */
function checkOf(text) {
  let sum = 0;
  for (const character of text) sum = (sum * 131 + character.charCodeAt(0)) % 1_679_609;
  return sum.toString(36);
}

/** @type {(name: string, body: string, subject?: string) => string} */
export const fragment = (name, body, subject = "") => `#${name}=${body}.${checkOf(subject + body)}`;

/**
 * Empty, unless the fragment is whole and its body has that shape.
 * @type {(hash: string, name: string, shape: RegExp, subject?: string) => string}
 */
export function bodyOf(hash, name, shape, subject) {
  const body = hash.slice(name.length + 2, hash.lastIndexOf("."));
  return shape.test(body) && hash === fragment(name, body, subject) ? body : "";
}

/**
 * Hands over the page's fragment of that name, now and whenever one comes. It leaves the address
 * first, since htmx sends the whole address in a header.
 * @type {(name: string, take: (hash: string) => void) => void}
 */
export function onFragment(name, take) {
  function look() {
    const { hash, pathname, search } = location;
    if (!hash.startsWith(`#${name}=`)) return;
    history.replaceState(null, "", pathname + search);
    take(hash);
  }
  addEventListener("hashchange", look);
  look();
}

/** A result to beat: stars, seconds, nudges and moves, as in "3-102--14". */
export const BEAT = /^[1-3](-\d{0,7}){0,3}$/;

/** @param {Result} result */
export const beatOf = ({ stars, seconds, nudges, moves }) =>
  [stars, seconds, nudges, moves].join("-").replace(/-+$/, "");
