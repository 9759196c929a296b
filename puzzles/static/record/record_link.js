// The record in a link's fragment, and as much of it as a QR code holds.

import { daysBetween } from "../lampsite/clock.js";
import { gettext, ngettext } from "../lampsite/gettext.js";
import { allDrills } from "./drills.js";
import { allEntries, keyOf, readEntry, soundEntry } from "./entries.js";
import { bodyOf, fragment } from "./links.js";
import { pack, unpack } from "./packing.js";
import { MOST_BYTES, qrCode } from "./qr.js";
import { isSound, RecordError } from "./transfer.js";

const MOST_CHARACTERS = 100_000;
const BODY = new RegExp(`^[\\w-]{1,${MOST_CHARACTERS}}$`);

/**
 * The link with every result if that fits, and otherwise with the dailies of the latest `days`.
 * @type {(address: string, entries: NamedEntry[], room: number) => {link: string, days?: number}}
 */
function linkWithin(address, entries, room) {
  const drills = allDrills();
  const linkTo = (/** @type {NamedEntry[]} */ some) =>
    new URL(address).href + fragment("move", pack(some, drills));
  const whole = linkTo(entries);
  if (whole.length <= room) return { link: whole };

  const dailies = entries.flatMap(({ day, result, ...entry }) =>
    day && result ? { ...entry, day, result: { ...result, keepsake: undefined } } : [],
  );
  const dates = dailies.map(({ day }) => day).sort();
  const age = (/** @type {string} */ day) => daysBetween(day, dates[dates.length - 1]);
  const latest = (/** @type {number} */ days) =>
    linkTo(dailies.filter(({ day }) => age(day) < days));
  let [fitting, tooMany] = [0, dates.length ? age(dates[0]) + 2 : 1];
  while (tooMany - fitting > 1) {
    const middle = (fitting + tooMany) >> 1;
    if (latest(middle).length <= room) fitting = middle;
    else tooMany = middle;
  }
  return { link: latest(fitting), days: fitting };
}

/** @type {(inCode?: number, inLink?: number) => string} */
function reachInWords(inCode, inLink) {
  if (inCode === undefined) return gettext("All your days fit in this code.");
  const ofCode = ngettext(
    "The code holds your last %(count)s day of dailies, without pictures or practice boards.",
    "The code holds your last %(count)s days of dailies, without pictures or practice boards.",
    inCode,
  );
  const ofLink =
    inLink === undefined
      ? gettext("For all your results and your whole streaks, use the link or the file.")
      : gettext("The link holds %(days)s days. For everything, export the file.", { days: inLink });
  return `${ofCode} ${ofLink}`;
}

/**
 * Null if there is nothing to move.
 * @param {string} address Of the record's page.
 */
export function offerAt(address) {
  const entries = allEntries().filter((entry) => entry.result && isSound(entry.key, entry));
  if (!entries.length && !Object.keys(allDrills()).length) return null;
  const inCode = linkWithin(address, entries, MOST_BYTES);
  const { link, days } = linkWithin(address, entries, MOST_CHARACTERS);
  return { link, code: qrCode(inCode.link), reach: reachInWords(inCode.days, days) };
}

/** @type {(hash: string) => import("./transfer.js").Incoming} */
export function recordAt(hash) {
  try {
    const { results, drills } = unpack(bodyOf(hash, "move", BODY));
    /** @type {[string, Entry][]} */
    const entries = results.map((moved) => {
      const key = keyOf(moved);
      if (!isSound(key, moved)) throw new RangeError(key);
      // A link has no marks, so this browser's stay.
      return [key, soundEntry({ ...readEntry(key), ...moved })];
    });
    return { entries, drills };
  } catch {
    throw new RecordError(gettext("This link holds no record, or it was cut short."));
  }
}
