// What an editor has typed and not saved. It lasts as long as the tab, through reloads and logins.

const PREFIX = "desk:draft:";

/** @type {(name: string) => Loose} */
export function readDraft(name) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Null forgets the draft.
 * @type {(name: string, draft: unknown) => void}
 */
export function keepDraft(name, draft) {
  try {
    // An older draft must not outlive one that does not fit.
    sessionStorage.removeItem(PREFIX + name);
    if (draft !== null) sessionStorage.setItem(PREFIX + name, JSON.stringify(draft));
  } catch {
    // With storage blocked or full, the draft lasts for this page only.
  }
}
