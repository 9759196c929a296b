/**
 * The element that the page's template is sure to hold.
 * @template {Element} [Found=HTMLElement]
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => Found} [_type]
 */
export const find = (root, selector, _type) => /** @type {Found} */ (root.querySelector(selector));

/** @type {(root: ParentNode, selector: string) => HTMLElement[]} */
export const findAll = (root, selector) => [
  ...root.querySelectorAll(/** @type {"a"} */ (selector)),
];

/** @type {(root: ParentNode, name: string) => HTMLElement} */
export const part = (root, name) => find(root, `[data-${name}]`);

/** @type {(event: Event, selector: string) => HTMLElement | null} */
export const targetIn = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;

/**
 * Sets or, for a missing value, removes an attribute; leaves the element alone if it agrees.
 * @type {(element: Element, name: string, value: unknown) => void}
 */
export function setAttribute(element, name, value) {
  if (value === undefined || value === null || value === false) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * A live region would announce the same text again.
 * @type {(element: Element, text: string | number) => void}
 */
export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/** @type {(region: Element, sentence: string) => void} */
export function say(region, sentence) {
  if (region.textContent === sentence) return;
  region.replaceChildren(Object.assign(document.createElement("p"), { textContent: sentence }));
}

/**
 * A click beside a dialog is aimed at the dialog itself.
 * @param {HTMLDialogElement} dialog
 */
export function openDialog(dialog) {
  dialog.onclick = (event) => {
    if (event.target === dialog || targetIn(event, "[data-close]")) dialog.close();
  };
  dialog.showModal();
}

/**
 * Or NaN. With Shift, and on some keyboards without it, only the key's code has the digit.
 * @param {KeyboardEvent} event
 */
export const digitOf = ({ key, code }) =>
  Number((/^\d$/.exec(key) ?? /^Digit(\d)$/.exec(code))?.at(-1));
