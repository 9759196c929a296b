from playwright.sync_api import expect

SAVED = """async () => {
  const names = await caches.keys();
  const keys = await Promise.all(names.map(async name => (await caches.open(name)).keys()));
  return keys.flat().map(({url}) => new URL(url).pathname);
}"""


def serve(site, port=0):
    return site.serve(f"--port={port}", only=["web"])


def save_everything(page):
    page.goto("/today/")
    expect(page.get_by_text("Saved for offline")).to_be_visible(timeout=120_000)


def saved_paths(page):
    return set(page.evaluate(SAVED))
