// What the worker has saved, as pages see it. Plain http has no caches.

/** @returns {Promise<Saved[]>} */
export async function savedPages() {
  const name = `lampsite:${String(document.body.dataset.worker).replace(/[^/]*$/, "")}`;
  if (!(await globalThis.caches?.has(name).catch(() => false))) return [];
  const copies = await (await caches.open(name)).matchAll();
  return copies.flatMap(({ headers }) => JSON.parse(headers.get("Saved") ?? "[]"));
}

export async function eraseSavedPages() {
  document.dispatchEvent(new Event("lampsite:erasing"));
  await (await navigator.serviceWorker?.getRegistration())?.unregister();
  for (const name of (await globalThis.caches?.keys()) ?? [])
    if (name.startsWith("lampsite:")) await caches.delete(name);
}
