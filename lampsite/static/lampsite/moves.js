// Sends the whole position through one stable htmx element (templates/partials/sender.html).
// The browser owns the position, so a slow, lost or outdated reply can never cost a tap.

import { part } from "./dom.js";
import { gettext } from "./gettext.js";

const FIRST_RETRY = 1000;
const SLOWEST_RETRY = 8000;

/**
 * A Wi-Fi login page is a 200 too.
 * @param {XMLHttpRequest} xhr
 */
const isOurs = (xhr) => xhr.status === 200 && /^\s*<div data-reply\b/.test(xhr.responseText);

/** @param {XMLHttpRequest} xhr */
function troubleWith(xhr) {
  if (xhr.status === 0) return gettext("No connection. Keep playing: your moves are safe.");
  if (xhr.status === 202) return gettext("The site is busy. Asking again…");
  if (xhr.status < 400 || xhr.status === 511) {
    return gettext("Something other than this site answered, such as a Wi-Fi login. Keep playing.");
  }
  if (xhr.status >= 500)
    return gettext("The site has a fault just now. Keep playing: your moves are safe.");
  const isSentence = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  return isSentence
    ? xhr.responseText
    : gettext("The site refused that. Reload the page and try again.");
}

/**
 * A reply is swapped in, and `onReply` called, only if `values` still gives what was sent. Null
 * means that no reply is wanted. Unless the site refused, trouble is followed by another try.
 * @param {HTMLElement} sender
 * @param {{values: () => object | null, onReply: () => void, onTrouble: (sentence: string, status: number) => void}} page
 * @returns {() => void} What to call after each change.
 */
export function connectMoves(sender, { values, onReply, onTrouble }) {
  let sent = "";
  let retry = 0;
  let wait = FIRST_RETRY;
  const isCurrent = () => sent === JSON.stringify(values());
  /** @type {(element: Element, name: string, listener: (event: CustomEvent) => void) => void} */
  const on = (element, name, listener) =>
    element.addEventListener(`htmx:${name}`, /** @type {any} */ (listener));

  function send() {
    clearTimeout(retry);
    retry = 0;
    // htmx is deaf until this event. Started sooner, it would then forget its queue.
    document.addEventListener("DOMContentLoaded", send);
    if (values()) htmx.trigger(sender, "move");
  }

  on(sender, "configRequest", (event) => {
    sent = JSON.stringify(values());
    if (!values()) event.preventDefault();
    for (const [name, value] of Object.entries(values() ?? {}))
      event.detail.parameters[name] = value;
  });

  on(
    part(/** @type {HTMLElement} */ (sender.parentElement), "replies"),
    "beforeSwap",
    ({ detail }) => {
      if (detail.requestConfig.elt === sender)
        detail.shouldSwap = isCurrent() && isOurs(detail.xhr);
    },
  );

  on(sender, "afterRequest", ({ detail: { xhr } }) => {
    const isRefusal = xhr.status >= 400 && xhr.status < 500 && xhr.status !== 429;
    if (isOurs(xhr) || isRefusal) wait = FIRST_RETRY;
    else {
      clearTimeout(retry);
      retry = setTimeout(send, 1000 * Number(xhr.getResponseHeader("Retry-After")) || wait);
      wait = Math.min(wait * 2, SLOWEST_RETRY);
    }
    if (!isCurrent()) return;
    if (isOurs(xhr)) onReply();
    else onTrouble(troubleWith(xhr), xhr.status);
  });

  addEventListener("online", () => retry && send());
  return send;
}
