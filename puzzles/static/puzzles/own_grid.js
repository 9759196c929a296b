// "Play your own" on a grid. It is another view of the text box, which is what the form sends.

import { Drawing } from "../desk/drawing.js";
import { find, part } from "../lampsite/dom.js";

const root = part(document, "drawing");
const text = find(document, "#own-text", HTMLTextAreaElement);
/** @type {string[]} */
const past = [];
const drawing = new Drawing(root, (rows) => {
  past.push(text.value);
  text.value = drawing.write(rows);
});
const blank = drawing.rows;
const showText = () => drawing.show(drawing.read(text.value) ?? blank);

text.addEventListener("input", showText);
part(root, "undo").addEventListener("click", () => {
  text.value = past.pop() ?? text.value;
  showText();
});
// Back from the board, the browser has put the text in again.
addEventListener("pageshow", showText);
showText();
