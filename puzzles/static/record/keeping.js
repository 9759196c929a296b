// Says how to keep the record, unless the browser has promised to.

import { part } from "../lampsite/dom.js";

part(document, "at-risk").hidden = Boolean(await navigator.storage?.persisted?.());
