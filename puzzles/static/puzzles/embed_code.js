// The Copy button of templates/puzzles/embed_code.html.

import { find, findAll } from "../lampsite/dom.js";

for (const box of findAll(document, ".embed-code")) {
  const button = find(box, "button", HTMLButtonElement);
  button.addEventListener("click", () => {
    find(box, "textarea", HTMLTextAreaElement).select();
    // Unlike the clipboard API, this works on plain http. If it fails, the code is left selected.
    if (document.execCommand("copy"))
      find(box, "[role=status]", HTMLElement).textContent = String(button.dataset.done);
  });
}
