// Says how to keep the record, unless the browser has promised to.

import { part } from "../lampsite/dom.js";

// Older Safaris promise, and still erase a site that is not installed after seven days away.
const FIRST_TRUSTED_SAFARI = 17;
const [, version] = /(?:Version\/|(?:iPhone|CPU) OS )(\d+)/.exec(navigator.userAgent) ?? [];
const breaksPromises =
  Number(version) < FIRST_TRUSTED_SAFARI && !(/** @type {Loose} */ (navigator).standalone);

part(document, "at-risk").hidden =
  !breaksPromises && Boolean(await navigator.storage?.persisted?.());
