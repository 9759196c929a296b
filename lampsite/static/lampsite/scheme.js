// Puts the player's light or dark in `data-scheme` on the html element, unless an embed has its own,
// and makes a theme's `prefers-color-scheme` rules follow it.
// It is no module, so that it runs before the first paint.

{
  const KEY = "lampsite:v1:preference:scheme";
  const root = document.documentElement;
  const fixed = root.dataset.scheme;
  const theme = /** @type {HTMLLinkElement | null} */ (document.querySelector("link[data-theme]"));
  /** @type {(rule: Loose) => MediaList[]} */
  const mediaIn = (rule) => [rule?.media ?? [], ...[...(rule?.cssRules ?? [])].map(mediaIn)].flat();
  /** @type {Map<object, string>} */
  const asWritten = new Map();

  /** @type {(owner: object, text: string) => string} */
  const rewritten = (owner, text) => {
    const { scheme } = root.dataset;
    if (!asWritten.has(owner)) asWritten.set(owner, text);
    return String(asWritten.get(owner)).replace(
      /\(prefers-color-scheme: (\w+)\)/g,
      (query, asked) => (scheme ? `(${asked === scheme ? "min" : "max"}-width: 0px)` : query),
    );
  };
  const obey = () => {
    for (const media of mediaIn(theme?.sheet)) media.mediaText = rewritten(media, media.mediaText);
    for (const meta of document.querySelectorAll("meta"))
      if (meta.media) meta.media = rewritten(meta, meta.media);
  };

  /** @param {string | null} stored */
  const take = (stored) => {
    const scheme = fixed ?? /^"(light|dark)"$/.exec(String(stored))?.[1];
    if (scheme) root.dataset.scheme = scheme;
    else delete root.dataset.scheme;
    obey();
  };
  const takeStored = () => {
    try {
      take(localStorage.getItem(KEY));
    } catch {
      obey(); // Storage is blocked.
    }
  };

  takeStored();
  theme?.addEventListener("load", obey);
  addEventListener("pageshow", ({ persisted }) => persisted && takeStored());
  addEventListener("storage", ({ key, newValue }) => [KEY, null].includes(key) && take(newValue));
}
