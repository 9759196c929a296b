// Pages come from the network first, and from what saving.js has kept when there is none.
// A saved page names its scripts by their hashes and is kept with them, so releases never mix.
{
  const worker = /** @type {Loose} */ (self);
  const PATIENCE_MILLISECONDS = 3000;
  // With nothing better to show, a slow page is worth a longer wait.
  const PATIENCE_IF_UNSAVED = 7000;
  const PATIENCE_IF_ANSWERING = 60_000;
  const JUST_NOW_MILLISECONDS = 2000;
  // When the site last answered offline/recovery.js, which then opens the page that it awaits.
  let answeredAt = -Infinity;

  /** @param {string} url */
  const saved = (url) =>
    caches.match(url, { cacheName: SITE.cache, ignoreVary: true }).catch(() => undefined);

  /** @param {Response} copy */
  function isOutOfDate({ headers }) {
    /** @type {Partial<Saved>} */
    const { reason, dayEndsAt = 0 } = JSON.parse(headers.get("Saved") ?? "{}");
    return reason === "today" && Date.now() >= dayEndsAt;
  }

  /** @param {Request} request */
  async function listenFor(request) {
    const reply = await fetch(request);
    if (reply.ok) answeredAt = performance.now();
    return reply;
  }

  /** @param {Request} request */
  async function page(request) {
    const { pathname, search } = new URL(request.url);
    const [copy, offer] = await Promise.all([saved(pathname), saved(SITE.offer)]);
    // A saved page has just found itself out of date, so the network has been tried.
    if (offer && pathname === SITE.offer && search.startsWith("?late")) return offer;
    const fallback = copy ?? offer;
    if (!fallback) return fetch(request);
    const isAnswering = performance.now() - answeredAt < JUST_NOW_MILLISECONDS;
    answeredAt = -Infinity;
    const usual = copy && !isOutOfDate(copy) ? PATIENCE_MILLISECONDS : PATIENCE_IF_UNSAVED;
    const patience = isAnswering ? PATIENCE_IF_ANSWERING : usual;
    const silence = new Promise((resolve) => setTimeout(resolve, patience));
    const fresh = await Promise.race([fetch(request).catch(() => {}), silence]);
    // A proxy answers for a site that is down.
    const isAway = !fresh || (!isAnswering && fresh.status >= (copy ? 500 : 502));
    return isAway ? fallback : fresh;
  }

  worker.addEventListener("fetch", (/** @type {Loose} */ event) => {
    const { request } = event;
    const { origin, pathname, search } = new URL(request.url);
    if (request.method !== "GET" || origin !== location.origin) return;
    if (request.mode === "navigate") {
      if (request.destination === "document" && !pathname.startsWith(SITE.desk))
        event.respondWith(page(request));
    } else if (search === "?awaited") {
      event.respondWith(listenFor(request));
    } else if (SITE.assets.some((folder) => pathname.startsWith(folder))) {
      event.respondWith(saved(pathname).then((copy) => copy ?? fetch(request)));
    }
  });

  // An open page is never reloaded, and the site keeps its scripts, so no board is disturbed.
  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("activate", (/** @type {Loose} */ event) =>
    event.waitUntil(worker.clients.claim()),
  );
}
