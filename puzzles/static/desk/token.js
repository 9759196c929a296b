// Logging in again, as in another tab, changes the CSRF cookie. Open forms follow it.

import { find, findAll } from "../lampsite/dom.js";

const prefix = `${find(document, "[name=csrf-cookie]", HTMLMetaElement).content}=`;

function renewTokens() {
  const cookie = document.cookie.split("; ").find((one) => one.startsWith(prefix));
  if (!cookie) return;
  for (const field of findAll(document, "[name=csrfmiddlewaretoken]")) {
    field.setAttribute("value", cookie.slice(prefix.length));
  }
}

for (const name of ["submit", "htmx:confirm"]) addEventListener(name, renewTokens, true);
