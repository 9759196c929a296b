// Makes a theme's own `prefers-color-scheme` rules follow `data-scheme` on the html element.
// It is no module, so that it runs before the first paint.

{
  const root = document.documentElement;
  const link = /** @type {HTMLLinkElement} */ (document.querySelector("link[data-theme]"));
  /** @type {(rule: Loose) => MediaList[]} */
  const mediaIn = (rule) => [rule?.media ?? [], ...[...(rule?.cssRules ?? [])].map(mediaIn)].flat();
  /** @type {Map<MediaList, string>} */
  const asWritten = new Map();

  const obey = () => {
    const { scheme } = root.dataset;
    for (const media of mediaIn(link.sheet)) {
      const text = asWritten.get(media) ?? media.mediaText;
      asWritten.set(media, text);
      media.mediaText = text.replace(/\(prefers-color-scheme: (\w+)\)/g, (query, asked) =>
        scheme ? `(${asked === scheme ? "min" : "max"}-width: 0px)` : query,
      );
    }
  };
  obey();
  link.addEventListener("load", obey);
  new MutationObserver(obey).observe(root, { attributeFilter: ["data-scheme"] });
}
