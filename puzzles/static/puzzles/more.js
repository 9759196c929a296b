// The practice form offers only the sizes that its level has, and remembers the last choice.

import { find } from "../lampsite/dom.js";
import * as storage from "../lampsite/storage.js";
import { UNNAMED_GAME } from "../record/version1.js";

const form = find(document, "[data-practice]", HTMLFormElement);
const level = /** @type {RadioNodeList} */ (form.elements.namedItem("level"));
const size = form.querySelector("select");
const preference =
  form.dataset.practice === UNNAMED_GAME ? "practice" : `practice:${form.dataset.practice}`;

/** @param {unknown} wanted */
function offerSizes(wanted) {
  if (!size) return;
  const offered = String(find(form, "input:checked").dataset.sizes).split(" ");
  for (const option of size.options) option.disabled = !offered.includes(option.value);
  size.value = [wanted, size.value].map(String).find((one) => offered.includes(one)) ?? offered[0];
}

const last = storage.preference(preference);
level.value = last?.level;
offerSizes(last?.size);
form.addEventListener("change", () => offerSizes(size?.value));
form.addEventListener("submit", () =>
  storage.setPreference(preference, { level: level.value, size: size?.value }),
);
