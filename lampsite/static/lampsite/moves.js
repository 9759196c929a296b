// Sends the whole position through one stable htmx element (templates/partials/sender.html).
// The browser owns the position, so a slow, lost or outdated reply can never cost a tap.

const OFFLINE = "No connection. Keep playing: your moves are safe, and will be checked when it is back.";
const FIRST_RETRY = 1000;
const SLOWEST_RETRY = 8000;

/**
 * `values()` gives the fields to send. A reply is swapped into the sender's target, and then
 * `onReply()` is called, only if `values()` still gives what was sent. Otherwise
 * `onTrouble(sentence)` says what went wrong; unless the server refused, it is tried again.
 * Returns the function to call after each change.
 */
export function connectMoves(sender, { values, onReply, onTrouble }) {
  let sent;
  let retry;
  let wait = FIRST_RETRY;
  const isCurrent = () => sent === JSON.stringify(values());

  function send() {
    clearTimeout(retry);
    retry = undefined;
    htmx.trigger(sender, "move");
  }

  sender.addEventListener("htmx:configRequest", ({ detail }) => {
    sent = JSON.stringify(values());
    for (const [name, value] of Object.entries(values())) detail.parameters[name] = value;
  });

  const target = document.querySelector(sender.getAttribute("hx-target"));
  target.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.requestConfig.elt === sender && !isCurrent()) detail.shouldSwap = false;
  });

  sender.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
    if (xhr.status === 0 || xhr.status >= 500) {
      onTrouble(OFFLINE);
      clearTimeout(retry);
      retry = setTimeout(send, wait);
      wait = Math.min(wait * 2, SLOWEST_RETRY);
      return;
    }
    wait = FIRST_RETRY;
    if (!isCurrent()) return;
    if (xhr.status < 400) onReply();
    else if (xhr.getResponseHeader("Content-Type")?.startsWith("text/plain")) onTrouble(xhr.responseText);
    else onTrouble("The site refused that move. Reload the page and try again.");
  });

  addEventListener("online", () => retry && send());
  htmx.process(sender);
  return send;
}

/** Puts a sentence in a live region, without announcing the same one twice. */
export function say(region, sentence) {
  if (region.textContent === sentence) return;
  const paragraph = document.createElement("p");
  paragraph.textContent = sentence;
  region.replaceChildren(paragraph);
}
