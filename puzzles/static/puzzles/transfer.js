// The record as a file: export, and an import that merges and never loses a better result.

import { addDays, isDay, today } from "../lampsite/clock.js";
import * as storage from "../lampsite/storage.js";
import { isResult } from "./results.js";

const FORMAT = "lampsite-record";
const VERSION = 1;
const MOST_BYTES = 20_000_000;

export class RecordError extends Error {}

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
// A day's grace, for two devices whose clocks differ.
const isPastDay = (name) => isDay(name) && name <= addDays(today(), 1);

const LAMPS = { isResult, isBetter: (one, other) => (one.stars - other.stars || other.seconds - one.seconds) > 0 };
const KINDS = new Map([
  ["lamps", { ...LAMPS, isName: isPastDay }],
  ["board", { ...LAMPS, isName: (name) => /^\d+x\d+-\w+$/.test(name) }],
  [
    "switch",
    {
      isName: isPastDay,
      isResult: (result) => [result?.clicks, result?.hints].every((count) => Number.isInteger(count) && count >= 0),
      isBetter: (one, other) => (other.hints - one.hints || other.clicks - one.clicks) > 0,
    },
  ],
]);

const kindOf = (key) => KINDS.get(key.split(":")[0]);

function isSound(key, record) {
  const kind = kindOf(key);
  return kind?.isName(key.slice(key.indexOf(":") + 1)) && isObject(record) && (record.result == null || kind.isResult(record.result));
}

export function exportRecord() {
  const records = storage
    .keys()
    .sort()
    .map((key) => [key, storage.read(key)])
    .filter(([key, record]) => isSound(key, record));
  return JSON.stringify({ format: FORMAT, version: VERSION, records: Object.fromEntries(records) });
}

async function recordsIn(file) {
  if (file.size > MOST_BYTES) throw new RecordError("This file is far too large to be a Lampsite record.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Some editors save text again as UTF-16.
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2)] ?? "utf-8";
  let content;
  try {
    content = JSON.parse(new TextDecoder(encoding).decode(bytes));
  } catch {
    throw new RecordError("This file is not a Lampsite record, or it was cut short.");
  }
  if (content?.format !== FORMAT || !isObject(content.records)) throw new RecordError("This file is not a Lampsite record.");
  if (content.version !== VERSION) throw new RecordError("This record is from a version of Lampsite that this site does not know.");
  const records = Object.entries(content.records);
  const damaged = records.find(([key, record]) => !isSound(key, record));
  if (damaged) throw new RecordError(`The file’s entry for “${damaged[0].slice(0, 40)}” is damaged.`);
  return records;
}

/** The better record, keeping from the other its place in a streak and any help that it had. */
function merge(key, here, incoming) {
  const takeIncoming = incoming.result ? !here.result || kindOf(key).isBetter(incoming.result, here.result) : false;
  const [best, other] = takeIncoming ? [incoming, here] : [here, incoming];
  if (best.result && other.result?.onTime) return { ...best, result: { ...best.result, onTime: true } };
  return !best.result && other.helped ? { ...best, helped: true } : best;
}

/** All or nothing. Gives how many puzzles were added, improved, and kept as they were. */
export async function importRecord(file) {
  const counts = { added: 0, improved: 0, kept: 0 };
  const written = [];
  for (const [key, incoming] of await recordsIn(file)) {
    const here = storage.read(key);
    const isNew = !isSound(key, here);
    const merged = isNew ? incoming : merge(key, here, incoming);
    const isSame = JSON.stringify(merged) === JSON.stringify(here);
    counts[isNew ? "added" : isSame ? "kept" : "improved"]++;
    if (isSame) continue;
    written.push([key, here]);
    if (!storage.write(key, merged)) {
      for (const [undone, before] of written.reverse()) before === null ? storage.remove(undone) : storage.write(undone, before);
      throw new RecordError("This browser’s storage is full or blocked.");
    }
  }
  return counts;
}
