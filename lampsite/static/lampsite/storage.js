// The browser's record: one localStorage entry per puzzle, so damage to one spares the rest.
// Where storage is blocked or full, entries last in memory for as long as the page does.

const SITE = "lampsite:";
const PREFIX = `${SITE}v1:`;
/** @type {Map<string, string>} */
const unsaved = new Map();

/** @type {<Result>(action: () => Result) => Result | null} */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

const storedNames = () => attempt(() => Object.keys(localStorage)) ?? [];

/**
 * The value under a key; null if there is none or it is damaged.
 * @param {string} key
 */
export function read(key) {
  return attempt(() =>
    JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null"),
  );
}

/**
 * False if the value will not outlast this page.
 * @type {(key: string, value: unknown) => boolean}
 */
export function write(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}

export function keys() {
  const stored = storedNames()
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => name.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])];
}

export function eraseAll() {
  unsaved.clear();
  for (const name of storedNames()) if (name.startsWith(SITE)) localStorage.removeItem(name);
  dispatchEvent(new StorageEvent("storage")); // The browser tells only the other tabs.
}

/**
 * Calls back when another tab may have changed a key that begins with `start`.
 * @type {(start: string, callback: () => void) => void}
 */
export function onChange(start, callback) {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(PREFIX + start)) callback();
  });
  // A page that the Back button revives has missed those events.
  addEventListener("pageshow", ({ persisted }) => persisted && callback());
}

/** @param {string} name */
export const preference = (name) => read(`preference:${name}`);
/** @type {(name: string, value: unknown) => boolean} */
export const setPreference = (name, value) => write(`preference:${name}`, value);

/**
 * Sets a preference that this page follows at once, as other tabs do.
 * @type {(name: string, value: unknown) => void}
 */
export function choose(name, value) {
  setPreference(name, value);
  const change = { key: `${PREFIX}preference:${name}`, newValue: JSON.stringify(value) };
  dispatchEvent(new StorageEvent("storage", change));
}
