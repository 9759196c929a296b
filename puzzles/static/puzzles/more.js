// The practice form remembers the last level and size.

import * as storage from "../lampsite/storage.js";

const form = document.querySelector("[data-practice]");
const { level, size } = form.elements;
const last = storage.preference("practice") ?? {};

level.value = last.level;
if ([...size.options].some(({ value }) => value === last.size)) size.value = last.size;
form.addEventListener("submit", () => storage.setPreference("practice", { level: level.value, size: size.value }));
