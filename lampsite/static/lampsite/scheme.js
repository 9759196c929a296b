// Makes a theme's own `prefers-color-scheme` rules follow `data-scheme` on the html element.
// It is no module, so that it runs before the first paint.

{
  const root = document.documentElement;
  const link = /** @type {HTMLLinkElement} */ (document.querySelector("link[data-theme]"));
  /** @type {(rule: Loose) => MediaList[]} */
  const mediaIn = (rule) => [rule?.media ?? [], ...[...(rule?.cssRules ?? [])].map(mediaIn)].flat();
  const queries = new Map(mediaIn(link.sheet).map((media) => [media, media.mediaText]));

  const obey = () => {
    const { scheme } = root.dataset;
    for (const [media, text] of queries)
      media.mediaText = text.replace(/\(prefers-color-scheme: (\w+)\)/g, (query, asked) =>
        scheme ? `(${asked === scheme ? "min" : "max"}-width: 0px)` : query,
      );
  };
  obey();
  new MutationObserver(obey).observe(root, { attributeFilter: ["data-scheme"] });
}
