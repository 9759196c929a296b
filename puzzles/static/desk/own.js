// "Add a board": a verdict for every change, one Undo for text and drawing, and a draft that lasts.
// A drawing takes the text's place only where that loses nothing. Otherwise it goes in `drawn`.

import { find, findAll, part, setAttribute, setText, targetIn } from "../lampsite/dom.js";
import { keepDraft, readDraft } from "./drafts.js";
import { Drawing } from "./drawing.js";

const PAUSE_MILLISECONDS = 150;
const RETRY_MILLISECONDS = 3000;
const TURN_MILLISECONDS = 400;
const BOARD_FIELDS = ["text", "drawn", "which"];
// Each of several boards has its own.
const UNLABELLED = {
  day: new URLSearchParams(location.search).get("day") ?? "",
  title: "",
  author: "",
  licence: "",
};
const LABEL_FIELDS = Object.keys(UNLABELLED);
const DRAFT_FIELDS = [...BOARD_FIELDS, ...LABEL_FIELDS, "seen", "opened"];
const DRAFT = `board${location.search}`;

const form = part(document, "own");
const verdict = find(form, "#verdict");
const undo = part(form, "undo");
/** @param {string} name */
const field = (name) => find(form, `[name=${name}]`, HTMLInputElement);
const [text, drawn] = ["text", "drawn"].map(field);
// What the site turns into text. Only some games have the last two.
const sources = ["file", "image", "subject"].map(field).filter(Boolean);
const drawing = part(form, "drawing") ? new Drawing(part(form, "drawing"), takeDrawing) : null;

/** @typedef {{values: Record<string, string>, rows?: string[][]}} State */
/** @type {State[]} */
const past = [];
/** @type {State} */
let present = stateOf(BOARD_FIELDS);
let isTyping = false;
let isTouched = false;
let waiting = 0;
/** @type {Record<string, Record<string, string>>} What was typed for boards that are not chosen. */
let otherLabels = {};
// The button that was pressed while the site was too busy to judge the board.
let unsaved = form.dataset.unsaved;

/** @param {string[]} names */
function stateOf(names) {
  return {
    values: Object.fromEntries(names.map((name) => [name, field(name).value])),
    rows: drawing?.rows,
  };
}

/** @param {State} state */
function restore({ values, rows }) {
  for (const [name, value] of Object.entries(values)) field(name).value = value;
  if (rows) drawing?.show(rows);
}

/** @param {HTMLInputElement} [kept] */
function clearSources(kept) {
  for (const source of sources) if (source !== kept) source.value = "";
}

/**
 * A file past its limit is never sent, which on a slow line would take minutes.
 * @param {HTMLInputElement} source
 */
function refuses(source) {
  const [chosen] = source.files ?? [];
  if (!(chosen?.size > Number(source.dataset.mostBytes))) return false;
  const notice = part(form, "trouble");
  setText(notice, `${chosen.name}: ${source.dataset.tooLarge}`);
  notice.hidden = false;
  notice.scrollIntoView({ block: "nearest" });
  source.value = "";
  return true;
}

function judgeSoon(delay = PAUSE_MILLISECONDS) {
  // The verdict on show is now out of date, and so is any that is on its way.
  htmx.trigger(verdict, "htmx:abort");
  verdict.querySelector("#place")?.setAttribute("disabled", "");
  clearTimeout(waiting);
  waiting = setTimeout(() => htmx.trigger(verdict, "judge"), delay);
}

function keep() {
  present = stateOf(BOARD_FIELDS);
  isTouched = true;
  keepDraft(DRAFT, { ...stateOf(DRAFT_FIELDS), otherLabels, unlabelled: UNLABELLED });
}

function followChoice() {
  const [before, now] = [present.values.which, field("which").value];
  if (before === now) return;
  otherLabels[before] = stateOf(LABEL_FIELDS).values;
  restore({ values: otherLabels[now] ?? UNLABELLED });
}

function showSource() {
  part(form, "text-kept").hidden = !drawn.value;
  setAttribute(undo, "aria-disabled", String(!past.length));
}

/**
 * A run of typed letters is one step for Undo, which never empties the form of what was brought.
 * @param {"typed" | "brought" | "drawn"} how
 */
function boardChanged(how) {
  const isFirst = how !== "drawn" && !present.values.text && !present.values.drawn;
  if (!isFirst && !(how === "typed" && isTyping)) past.push(present);
  isTyping = how === "typed";
  unsaved = "";
  keep();
  showSource();
  judgeSoon();
}

/** @param {string[][]} rows */
function takeDrawing(rows) {
  if (!drawing) return;
  const losesNothing = !text.value.trim() || drawing.read(text.value);
  (losesNothing ? text : drawn).value = drawing.write(rows);
  clearSources();
  drawing.show(rows);
  boardChanged("drawn");
}

function takeVerdict() {
  const { sketch, uploaded } = find(verdict, "[data-sketch]").dataset;
  if (uploaded) {
    text.value = uploaded;
    clearSources();
  }
  const { rows, undecided } = JSON.parse(String(sketch)) ?? {};
  drawing?.show(drawing.read(drawn.value || text.value) ?? rows ?? drawing.rows, undecided);
  present = stateOf(BOARD_FIELDS);
  // A form that is only looked at leaves no draft.
  if (isTouched) keep();
  const sentences = findAll(verdict, "[data-say]").map((line) => line.textContent);
  setText(part(form, "spoken"), sentences.join(" "));
  if (verdict.querySelector("[data-waiting]")) return judgeSoon(TURN_MILLISECONDS);
  const place = /** @type {HTMLButtonElement | null} */ (verdict.querySelector("#place"));
  if (unsaved && place) {
    place.value = unsaved;
    place.click();
  }
  unsaved = "";
}

text.addEventListener("input", (event) => {
  drawn.value = "";
  clearSources();
  const { inputType, data } = /** @type {InputEvent} */ (event);
  boardChanged(/Paste|Drop|Cut/.test(inputType) || Number(data?.length) > 1 ? "brought" : "typed");
});
for (const source of sources) {
  source.addEventListener("change", () => {
    if (!source.value || refuses(source)) return;
    clearSources(source);
    drawn.value = "";
    field("which").value = "1";
    otherLabels = {};
    boardChanged("brought");
  });
}
verdict.addEventListener("click", (event) => {
  const number = targetIn(event, "[data-choose]")?.dataset.choose;
  if (!number) return;
  field("which").value = number;
  field("which").dispatchEvent(new Event("change", { bubbles: true }));
});
verdict.addEventListener("change", () => {
  drawn.value = "";
  followChoice();
  boardChanged("brought");
});
field("day").addEventListener("change", () => judgeSoon());
for (const name of LABEL_FIELDS) field(name).addEventListener("input", keep);

undo.addEventListener("click", () => {
  const earlier = past.pop();
  if (!earlier) return;
  restore(earlier);
  followChoice();
  clearSources();
  isTyping = false;
  keep();
  showSource();
  judgeSoon();
});
// Enter presses this button, which without JavaScript asks for the verdict as a whole page.
part(form, "check").addEventListener("click", (event) => {
  event.preventDefault();
  judgeSoon();
});
form.addEventListener("input", () => {
  unsaved = "";
});
form.addEventListener("submit", ({ submitter }) => {
  keep();
  keepDraft("last sent", DRAFT);
  if (submitter?.matches("[name=from_another_game]")) keepDraft(DRAFT, null);
});
// What another game can read goes along to that game.
for (const link of findAll(document, ".desk-games a")) {
  link.addEventListener("click", (event) => {
    const game = new URLSearchParams(link.getAttribute("href") ?? "").get("game");
    const carry = verdict.querySelector(`[name=from_another_game][value="${game}"]`);
    if (!(carry instanceof HTMLElement)) return;
    event.preventDefault();
    carry.click();
  });
}
part(document, "discard").addEventListener("click", () => {
  keepDraft(DRAFT, null);
  location.reload();
});

verdict.addEventListener("htmx:afterSwap", takeVerdict);
for (const name of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  verdict.addEventListener(name, (event) => {
    const { status } = /** @type {CustomEvent} */ (event).detail.xhr;
    // A proxy answers for a site that is restarting.
    if (!status || status > 500) judgeSoon(RETRY_MILLISECONDS);
  });
}
addEventListener("online", () => judgeSoon());

const draft = readDraft(DRAFT);
if (draft && !form.hasAttribute("data-posted")) {
  restore(draft);
  otherLabels = draft.otherLabels ?? {};
  part(document, "restored").hidden = false;
}
isTouched = form.hasAttribute("data-posted");
takeVerdict();
showSource();
addEventListener("pageshow", () => (text.value || drawn.value) && judgeSoon());
