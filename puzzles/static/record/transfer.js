// The record as a file: export, and an import that merges and loses neither side's work.

import { addDays, today } from "../lampsite/clock.js";
import { gettext } from "../lampsite/gettext.js";
import * as storage from "../lampsite/storage.js";
import { moveTo } from "../play/history.js";
import { allDrills, mergeDrills } from "./drills.js";
import {
  allEntries,
  isObject,
  isResult,
  nameIn,
  readEntry,
  soundEntry,
  writeEntry,
} from "./entries.js";
import { fromVersion1 } from "./version1.js";

const FORMAT = "lampsite-record";
const VERSION = 2;
const MOST_BYTES = 20_000_000;

/** @typedef {{entries: [string, Entry][], drills: object}} Incoming */

export class RecordError extends Error {}

/** @type {(key: string, stored: Loose) => boolean} */
export function isSound(key, stored) {
  const name = nameIn(key);
  // A day's grace, for two devices whose clocks differ.
  const isPast = name !== null && (name.day ?? "") <= addDays(today(), 1);
  return isPast && isObject(stored) && (!stored.result || isResult(stored.result));
}

export function exportRecord() {
  const keys = allEntries().flatMap((entry) => (isSound(entry.key, entry) ? entry.key : []));
  const records = Object.fromEntries(keys.sort().map((key) => [key, readEntry(key)]));
  return JSON.stringify({ format: FORMAT, version: VERSION, records, drills: allDrills() });
}

/** @type {(file: File) => Promise<Incoming>} */
export async function recordIn(file) {
  if (file.size > MOST_BYTES)
    throw new RecordError(gettext("This file is far too large to be a record."));
  // Unlike File.text(), a FileReader heeds the byte-order mark of a file saved again as UTF-16.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }));
  const { site } = document.body.dataset;
  let content;
  try {
    content = JSON.parse(String(reader.result));
  } catch {
    throw new RecordError(
      gettext("This file is not a %(site)s record, or it was cut short.", { site }),
    );
  }
  if (content?.format !== FORMAT || !isObject(content.records)) {
    throw new RecordError(gettext("This file is not a %(site)s record.", { site }));
  }
  if (![1, VERSION].includes(content.version)) {
    throw new RecordError(gettext("This record is from a version that this site does not know."));
  }
  /** @type {[string, Entry][]} */
  const entries = Object.entries(content.records).map(([key, stored]) => {
    const entry = fromVersion1(key, stored);
    if (isSound(key, entry)) return [key, soundEntry(entry)];
    throw new RecordError(
      gettext("The file’s entry for “%(key)s” is damaged.", { key: key.slice(0, 40) }),
    );
  });
  return { entries, drills: isObject(content.drills) ? content.drills : {} };
}

/**
 * Figures that are compared in turn, the higher the better.
 * @param {Entry} entry
 */
const meritOf = ({ result }) => [
  result?.stars ?? 0,
  -(result?.hints ?? 0),
  -(result?.nudges ?? 0),
  -(result?.moves ?? 0),
  -(result?.seconds ?? Number.MAX_VALUE),
];

/**
 * More marks or moves need not be nearer the end, so the later play is taken, if that is known.
 * @type {(here: Entry, incoming: Entry) => boolean}
 */
const isPlayedLater = (here, incoming) =>
  Boolean(incoming.startedOn) &&
  (!here.startedOn || (here.playedAt > 0 && incoming.playedAt > here.playedAt));

/** @type {(here: Entry, incoming: Entry) => Entry} */
function merge(here, incoming) {
  const gains = meritOf(incoming).map((figure, index) => figure - meritOf(here)[index]);
  const gain = gains.find(Boolean) ?? 0;
  // A result that came by link has no marks, and the file may yet bring them.
  const isBetter = gain > 0 || (gain === 0 && here.result && !here.marks);
  const [best, other] = isBetter ? [incoming, here] : [here, incoming];
  if (best.result) {
    const onTime = best.result.onTime || !!other.result?.onTime;
    const keepsake = best.result.keepsake ?? other.result?.keepsake;
    return { ...best, result: { ...best.result, onTime, keepsake } };
  }
  const merged = {
    ...here,
    helped: here.helped || incoming.helped,
    hints: Math.max(here.hints, incoming.hints),
    nudges: Math.max(here.nudges, incoming.nudges),
    ideas: [...new Set([...here.ideas, ...incoming.ideas])],
    seconds: Math.max(here.seconds, incoming.seconds),
    startedOn: here.startedOn ?? incoming.startedOn,
  };
  const isSameBoard = (incoming.board ?? here.board) === (here.board ?? incoming.board);
  if (isSameBoard && isPlayedLater(here, incoming)) {
    const { moves, bookmark, playedAt } = incoming;
    moveTo(merged, incoming.marks); // Undo brings this browser's own marks back.
    Object.assign(merged, { moves, bookmark, playedAt });
  }
  return merged;
}

/** @param {Entry} entry */
const standingOf = (entry) =>
  JSON.stringify([entry.marks, meritOf(entry), entry.result?.onTime, entry.result?.keepsake]);

/**
 * All or nothing. Gives how many puzzles were added, improved, and kept as they were.
 * @param {Incoming} incoming
 */
export function mergeRecord({ entries, drills }) {
  const counts = { added: 0, improved: 0, kept: 0 };
  /** @type {[string, unknown][]} */
  const overwritten = [];
  for (const [key, incoming] of entries) {
    const here = readEntry(key);
    const merged = here ? merge(here, incoming) : incoming;
    counts[!here ? "added" : standingOf(merged) === standingOf(here) ? "kept" : "improved"]++;
    overwritten.push([key, storage.read(key)]);
    if (writeEntry(key, merged)) continue;
    for (const [undone, before] of overwritten.reverse()) {
      if (before === null) storage.remove(undone);
      else storage.write(undone, before);
    }
    throw new RecordError(gettext("This browser’s storage is full or blocked."));
  }
  mergeDrills(drills);
  return counts;
}
