// In place of a page that needs the network: the saved boards that are still unsolved.

import { today } from "../lampsite/clock.js";
import { find, part, setAttribute, setText } from "../lampsite/dom.js";
import { keyOf, readEntry } from "../record/entries.js";
import { boardInWords } from "../record/results.js";
import { savedPages } from "./shelf.js";

const boards = (await savedPages()).flatMap(({ url, board }) => (board ? { url, ...board } : []));
const isLate = boards.every(({ day }) => day !== today());
part(document, "late").hidden = !isLate;
part(document, "unsaved-page").hidden = isLate;

const unsolved = boards.filter((board) => !readEntry(keyOf(board))?.result);
part(document, "none").hidden = unsolved.length > 0;
// The newest dailies first, and practice last.
for (const board of unsolved.sort((one, other) => (other.day ?? "").localeCompare(one.day ?? ""))) {
  const template = find(document, `[data-saved-of=${board.game}]`, HTMLTemplateElement);
  if (!template) continue;
  const item = /** @type {DocumentFragment} */ (template.content.cloneNode(true));
  setAttribute(find(item, "a"), "href", board.url);
  setAttribute(find(item, "a"), "data-progress", readEntry(keyOf(board))?.startedOn && "started");
  setText(part(item, "state"), boardInWords(board));
  part(document, "boards").append(item);
}
