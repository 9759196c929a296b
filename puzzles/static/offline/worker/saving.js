// Brings the cache up to today's plan. It may be cut short at any point: a page is stored only
// after all that it needs, and the next visit goes on from there.
{
  const SPARES_OF_EACH_GAME = 3;
  const MOST_OPENED = 10;
  const AT_ONCE = 3;
  const MOST_TRIES = 25;
  const RETRY_MILLISECONDS = 250;
  const MOST_MILLISECONDS = 20_000;
  const NAMED_IN_PAGE = /<(?:script|link|img)\b[^>]*?\b(?:src|href)="([^"]+)"/g;
  const NAMED_IN_FILE = /(?:\bfrom|\bimport\(?|url\()\s*["']([./][^"']+|[^"':]+\.\w+)["']/g;

  class Refusal extends Error {}

  /**
   * The site says 202 while it is busy with another board.
   * @param {string} url
   */
  async function download(url) {
    for (let tries = 1; tries <= MOST_TRIES; tries++) {
      const giveUp = new AbortController();
      setTimeout(() => giveUp.abort(), MOST_MILLISECONDS);
      const response = await fetch(url, {
        credentials: "omit",
        // Some browsers do not tell the site that this is no page view.
        headers: { "X-Purpose": "offline" },
        signal: giveUp.signal,
      });
      if (response.status === 200) return response;
      if (response.status !== 202) throw new Refusal(String(response.status));
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
    throw new Refusal("202");
  }

  /** @type {(text: string, pattern: RegExp, base: string) => string[]} */
  const assetsIn = (text, pattern, base) =>
    [...text.matchAll(pattern)]
      .map(([, name]) => new URL(name, location.origin + base).pathname)
      .filter((path) => SITE.assets.some((folder) => path.startsWith(folder)));

  /**
   * @param {string} html
   * @returns {Partial<PuzzleFacts> & {path?: string}} Nothing, for a page that is not one board's.
   */
  function boardIn(html) {
    const [tag = ""] = /<div [^>]*data-setting="(?:daily|practice)"[^>]*>/.exec(html) ?? [];
    return Object.fromEntries(
      [...tag.matchAll(/data-(\w+)="([^"]*)"/g)].map((all) => all.slice(1)),
    );
  }

  class Fill {
    /** @type {Map<string, Promise<string[]>>} */
    #assets = new Map();
    /** @type {Map<string, Saved>} */
    #pages = new Map();
    #isWhole = true;

    /**
     * @param {Cache} cache Opened once, so that a fill cannot bring back what Erase has deleted.
     * @param {Plan} plan
     * @param {Wish} wish
     */
    constructor(cache, plan, wish) {
      this.cache = cache;
      this.plan = plan;
      this.wish = wish;
    }

    /** Whether all was saved. What matters most comes first, in case room or time runs out. */
    async run() {
      const { plan, wish } = this;
      for (const { headers } of await this.cache.matchAll()) {
        const saved = JSON.parse(headers.get("Saved") ?? "null");
        if (saved) this.#pages.set(saved.url, saved);
      }
      await this.#prune();
      const daily = (/** @type {Plan["dailies"][0]} */ one) => () =>
        this.#keep(one.url, "plan", one.aliases);
      const [offer, ...pages] = plan.pages;
      await this.#keep(offer, "plan");
      await this.#each(plan.dailies.filter(({ aliases }) => aliases.length).map(daily));
      await this.#each([
        () => this.#keep(plan.set, "today"),
        ...(wish.open && this.#isUnplanned(wish.open) ? [wish.open] : []).map(
          (url) => () => this.#keep(url, this.#pages.get(url)?.reason ?? "opened"),
        ),
        ...pages.map((url) => () => this.#keep(url, "plan")),
        ...plan.dailies.filter(({ aliases }) => !aliases.length).map(daily),
        ...[...this.#pages.values()]
          .filter(({ reason }) => reason === "spare" || reason === "opened")
          .map((saved) => () => this.#renew(saved)),
      ]);
      await this.#each(Object.keys(plan.spares).map((game) => () => this.#topUp(game)));
      await this.#prune();
      return this.#isWhole;
    }

    /** @param {string} url */
    #isUnplanned = (url) => this.plan.dailies.every((daily) => daily.url !== url);

    /** @param {(() => Promise<unknown>)[]} jobs */
    async #each(jobs) {
      const work = async () => {
        for (let job = jobs.shift(); job; job = jobs.shift()) {
          await job().catch((error) => {
            if (!(error instanceof Refusal)) throw error;
            this.#isWhole = false;
          });
        }
      };
      const ends = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
      for (const end of ends) if (end.status === "rejected") throw end.reason;
    }

    /** @type {(url: string, reason: Saved["reason"], aliases?: string[]) => Promise<void>} */
    async #keep(url, reason, aliases = []) {
      const isCurrent = (/** @type {string} */ address) => {
        const saved = this.#pages.get(address);
        const isForADay = saved?.reason === "today";
        return saved?.build === this.plan.build && (!isForADay || saved.savedOn === this.plan.day);
      };
      if (![url, ...aliases].every(isCurrent))
        await this.#store(url, await download(url), reason, aliases);
    }

    /**
     * A board that the site no longer has is let go.
     * @param {Saved} saved
     */
    #renew({ url, reason }) {
      return this.#keep(url, reason).catch((error) => {
        if (!["400", "404"].includes(error.message)) throw error;
        this.#pages.delete(url);
      });
    }

    /** @param {string} game */
    async #topUp(game) {
      const held = () => [...this.#pages.values()].filter(({ board }) => board?.game === game);
      for (const spare of this.plan.spares[game]) {
        if (held().filter(({ reason }) => reason === "spare").length >= SPARES_OF_EACH_GAME) return;
        const response = await download(spare);
        const { url = "", code } = boardIn(await response.clone().text());
        if (!this.#pages.has(url) && !this.wish.solved.includes(`${game} ${code}`))
          await this.#store(url, response, "spare", []);
      }
    }

    /** @type {(url: string, response: Response, reason: Saved["reason"], aliases: string[]) => Promise<void>} */
    async #store(url, response, reason, aliases) {
      const html = await response.text();
      // A Wi-Fi login page is a 200 too.
      if (!html.includes("<body data-site=")) throw new Refusal("200");
      const { game, day, code, size = "", path } = boardIn(html);
      const needs = new Set(assetsIn(html, NAMED_IN_PAGE, url));
      for (const asset of needs) for (const next of await this.#keepAsset(asset)) needs.add(next);
      if (path) {
        await this.cache.put(path, await download(path));
        needs.add(path);
      }
      const { build, day: savedOn, dayEndsAt } = this.plan;
      const board = game ? { game, size, ...(day ? { day } : { code }) } : undefined;
      const common = { build, savedOn, dayEndsAt, savedAt: Date.now(), needs: [...needs] };
      /** @type {Saved[]} */
      const copies = aliases.map((alias) => ({ ...common, url: alias, reason: "today" }));
      for (const saved of [{ ...common, url, reason, board }, ...copies]) {
        const headers = new Headers({ Saved: JSON.stringify(saved).replace(/[^ -~]/g, escaped) });
        for (const name of ["Content-Type", "Content-Security-Policy", "Referrer-Policy"])
          headers.set(name, response.headers.get(name) ?? "");
        const marked = html.replace("<body ", `<body data-saved="${saved.reason}" `);
        await this.cache.put(saved.url, new Response(marked, { headers }));
        this.#pages.set(saved.url, saved);
      }
    }

    /**
     * Gives the files that it names in turn.
     * @param {string} url
     */
    #keepAsset(url) {
      const keep = async () => {
        const held = await this.cache.match(url, { ignoreVary: true });
        const response = held ?? (await download(url));
        if (!held) await this.cache.put(url, response.clone());
        return /\.(js|css)$/.test(url) ? assetsIn(await response.text(), NAMED_IN_FILE, url) : [];
      };
      const kept = this.#assets.get(url) ?? keep();
      this.#assets.set(url, kept);
      return kept;
    }

    /** Deletes each page that is no longer wanted, and each file that no page needs. */
    async #prune() {
      const { plan, wish } = this;
      const planned = [
        plan.set,
        ...plan.pages,
        ...plan.dailies.flatMap((d) => [d.url, ...d.aliases]),
      ];
      let opened = 0;
      for (const { url, reason, board } of [...this.#pages.values()].sort(
        (a, b) => b.savedAt - a.savedAt,
      )) {
        const isPlayable =
          board &&
          board.game in plan.spares &&
          !wish.solved.includes(`${board.game} ${board.code}`);
        const isSpare = reason === "spare" && plan.spares[board?.game ?? ""]?.length > 0;
        const isChosen = isSpare || (reason === "opened" && ++opened <= MOST_OPENED);
        if (!planned.includes(url) && !(isPlayable && isChosen)) this.#pages.delete(url);
      }
      const wanted = new Set(
        [...this.#pages.values()].flatMap(({ url, needs }) => [url, ...needs]),
      );
      // The newest first: a page goes before the files that it needs.
      for (const request of [...(await this.cache.keys())].reverse())
        if (!wanted.has(new URL(request.url).pathname)) await this.cache.delete(request);
    }
  }

  /**
   * A header holds only ASCII.
   * @param {string} character
   */
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

  /**
   * A page of an earlier release names no games.
   * @type {(plan: Plan, games?: string[]) => Plan}
   */
  const forGames = (plan, games = Object.keys(plan.spares)) => ({
    ...plan,
    pages: [...plan.pages, ...games.flatMap((game) => plan.guides[game] ?? [])],
    dailies: plan.dailies.filter(({ game }) => games.includes(game)),
    spares: Object.fromEntries(
      Object.entries(plan.spares).map(([game, urls]) => [game, games.includes(game) ? urls : []]),
    ),
  });

  /** @type {(wish: Wish, cache: Cache) => Promise<SavingEnd>} */
  async function save(wish, cache) {
    /** @type {Plan} */
    const plan = await (await download(SITE.plan)).json();
    if ((wish.savesData || plan.savesData) && !wish.insists) return "held";
    return (await new Fill(cache, forGames(plan, wish.games), wish).run()) ? "saved" : "failed";
  }

  /** @type {Promise<SavingEnd>} */
  let last = Promise.resolve("saved");

  self.addEventListener("message", (/** @type {Loose} */ event) => {
    // One at a time, or each would prune the files of the other's half-saved page.
    last = Promise.all([caches.open(SITE.cache), last])
      .then(([cache]) => save(event.data, cache))
      .catch(({ name }) => (name === "QuotaExceededError" ? "full" : "failed"));
    event.waitUntil(last.then((end) => event.ports[0].postMessage(end)));
  });
}
