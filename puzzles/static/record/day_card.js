// A picture of the day's stars and times. It shows no board, so it spoils nothing.

import { find, part } from "../lampsite/dom.js";
import { download } from "../lampsite/download.js";
import { publicAddress } from "../lampsite/share.js";
import { dayText } from "./day_text.js";
import { figuresOf } from "./friend.js";
import { starsOf } from "./results.js";

/** @typedef {import("./day_text.js").Solved & {link: HTMLElement}} Tile */

const [WIDTH, MARGIN, GAP, HEAD, TILE_HEIGHT, FOOT, ICON] = [1080, 60, 20, 270, 290, 100, 96];
const MOST_COLUMNS = 3;

const { content } = find(document, "[data-for-card]", HTMLTemplateElement);
const dialog = find(content, "dialog", HTMLDialogElement);
const canvas = find(dialog, "canvas", HTMLCanvasElement);
document.head.append(find(content, "link"));
document.body.append(dialog);
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @type {{files: File[], text: string, day: string}} */
let drawn;

/** @type {(words: string, font: string, x: number, y: number, room: number) => void} */
function write(words, font, x, y, room) {
  Object.assign(pen, { font, textAlign: "center" });
  pen.fillStyle = getComputedStyle(document.body).color;
  pen.fillText(words, x, y, room);
}

/** @type {(colour: string, x: number, y: number, width: number) => void} */
function drawTile(colour, x, y, width) {
  pen.fillStyle = colour;
  pen.beginPath();
  if (pen.roundRect) pen.roundRect(x, y, width, TILE_HEIGHT, 28);
  else pen.rect(x, y, width, TILE_HEIGHT); // Before Safari 16.
  pen.fill();
}

/** @param {string} game */
async function iconOf(game) {
  const icon = find(content, `[data-icon=${game}]`, HTMLImageElement);
  const loaded = document.importNode(icon);
  return loaded.decode().then(
    () => loaded,
    () => null,
  );
}

/** @type {(day: string, summary: string, tiles: Tile[]) => Promise<void>} */
async function draw(day, summary, tiles) {
  const icons = await Promise.all(tiles.map(({ game }) => iconOf(game)));
  const page = getComputedStyle(document.body);
  const [serif, sans] = [page.getPropertyValue("--serif"), page.fontFamily];
  const rows = Math.ceil(tiles.length / MOST_COLUMNS);
  const columns = Math.ceil(tiles.length / rows);
  const [middle, room] = [WIDTH / 2, WIDTH - 2 * MARGIN];
  const width = (room + GAP) / columns - GAP;
  Object.assign(canvas, { width: WIDTH, height: HEAD + rows * (TILE_HEIGHT + GAP) + FOOT });
  pen.fillStyle = page.backgroundColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  const date = new Date(day).toLocaleDateString(document.documentElement.lang, {
    dateStyle: "full",
    timeZone: "UTC",
  });
  write(String(document.body.dataset.site), `700 44px ${serif}`, middle, 85, room);
  write(date, `700 64px ${serif}`, middle, 168, room);
  write(summary, `36px ${sans}`, middle, 228, room);
  tiles.forEach(({ name, result, link }, index) => {
    const left = MARGIN + (index % columns) * (width + GAP);
    const top = HEAD + Math.floor(index / columns) * (TILE_HEIGHT + GAP);
    const [x, inside, icon] = [left + width / 2, width - GAP, icons[index]];
    drawTile(getComputedStyle(link).backgroundColor, left, top, width);
    if (icon) pen.drawImage(icon, x - ICON / 2, top + 24, ICON, ICON);
    write(name, `700 40px ${serif}`, x, top + 166, inside);
    write(starsOf(result), `46px ${sans}`, x, top + 219, inside);
    write(figuresOf(result), `30px ${sans}`, x, top + 263, inside);
  });
  const address = publicAddress(location.pathname).replace(/^\w+:\/\//, "");
  write(address, `32px ${sans}`, middle, canvas.height - 48, room);
}

/** @type {(day: string, summary: string, tiles: Tile[]) => Promise<void>} */
export async function show(day, summary, tiles) {
  await draw(day, summary, tiles);
  // The file is ready before the tap, since Safari shares only in direct answer to one.
  const picture = await new Promise((resolve) => canvas.toBlob(resolve));
  const files = [new File([picture], `${day}.png`, { type: "image/png" })];
  drawn = { files, day, text: dayText(day, summary, tiles) };
  canvas.setAttribute("aria-label", drawn.text.split("\n").slice(0, -1).join(". "));
  part(dialog, "send").hidden = !navigator.canShare?.({ files });
  if (!dialog.open) dialog.showModal();
}

const save = () => download(drawn.day, "png", "image/png", drawn.files[0]);
part(dialog, "save").addEventListener("click", save);
part(dialog, "close").addEventListener("click", () => dialog.close());
part(dialog, "send").addEventListener("click", () => {
  const { files, text } = drawn;
  navigator.share({ files, text }).catch(({ name }) => name === "AbortError" || save());
});
