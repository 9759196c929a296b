// What the worker has saved, as pages see it. Plain http has no caches.

const folder = String(document.body.dataset.worker).replace(/[^/]*$/, "");

/** @returns {Promise<Saved[]>} */
export async function savedPages() {
  const name = `lampsite:${folder}`;
  if (!(await globalThis.caches?.has(name).catch(() => false))) return [];
  const copies = await (await caches.open(name)).matchAll();
  return copies.flatMap(({ headers }) => JSON.parse(headers.get("Saved") ?? "[]"));
}

export async function eraseSavedPages() {
  document.dispatchEvent(new Event("lampsite:erasing"));
  // Under a path, the nearest worker may be that of the site around this one.
  const registration = await navigator.serviceWorker?.getRegistration();
  if (registration?.scope === location.origin + folder) await registration.unregister();
  for (const name of (await globalThis.caches?.keys()) ?? [])
    if (name.startsWith("lampsite:")) await caches.delete(name);
}
