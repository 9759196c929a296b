// The device's time zone as an iCalendar VTIMEZONE. Browsers give only offsets, so its changes are
// found by looking.

const MINUTE = 60_000;
const WEEK = 7 * 24 * 60 * MINUTE;
const YEARS_COVERED = 12;
const WEEKDAYS = ["SU", "MO", "TU", "WE", "TH", "FR", "SA"];

/** @typedef {{wallTime: Date, from: number, to: number}} Change Offsets are minutes east of UTC. */

/** @param {number} time */
export const compact = (time) => new Date(time).toISOString().slice(0, 19).replace(/[-:]/g, "");
/** @param {number} time */
const offsetAt = (time) => -new Date(time).getTimezoneOffset();
/** @param {number} minutes */
const spell = (minutes) =>
  (minutes < 0 ? "-" : "+") + compact(Math.abs(minutes) * MINUTE).slice(9, 13);

/** @param {string} zone */
export function timeZoneLines(zone) {
  const year = new Date().getUTCFullYear() - 1;
  const start = Date.UTC(year, 0);
  const changes = changesBetween(start, Date.UTC(year + YEARS_COVERED, 0));
  const seasons = [
    changes.filter(({ from, to }) => to > from),
    changes.filter(({ from, to }) => to < from),
  ];
  const rules = seasons.map(yearlyRule);
  const opening = { wallTime: new Date(start), from: offsetAt(start), to: offsetAt(start) };
  // Outlook reads only yearly rules. Where none fits, as in Morocco, each change is listed.
  const observances = rules.every(Boolean)
    ? seasons.map(([first], index) => observance(first, `RRULE:${rules[index]}`))
    : [opening, ...changes].map((change) => observance(change));
  return ["BEGIN:VTIMEZONE", `TZID:${zone}`, ...observances.flat(), "END:VTIMEZONE"];
}

/** @type {(start: number, end: number) => Change[]} */
function changesBetween(start, end) {
  const changes = [];
  for (let week = start; week < end; week += WEEK) {
    const [from, to] = [offsetAt(week), offsetAt(week + WEEK)];
    if (from === to) continue;
    let time = week;
    while (offsetAt(time) === from) time += 15 * MINUTE;
    changes.push({ wallTime: new Date(time + from * MINUTE), from, to });
  }
  return changes;
}

/**
 * The rule, such as "the last Sunday of March", that gives every one of these changes.
 * @param {Change[]} changes
 */
function yearlyRule(changes) {
  const [first, ...others] = changes.map(({ wallTime }) => {
    const month = wallTime.getUTCMonth();
    const isLast = new Date(wallTime.getTime() + WEEK).getUTCMonth() !== month;
    const weeks = [Math.ceil(wallTime.getUTCDate() / 7), ...(isLast ? [-1] : [])];
    return weeks.map(
      (week) => `FREQ=YEARLY;BYMONTH=${month + 1};BYDAY=${week}${WEEKDAYS[wallTime.getUTCDay()]}`,
    );
  });
  return (
    changes.length === YEARS_COVERED &&
    first.find((rule) => others.every((rules) => rules.includes(rule)))
  );
}

/** @type {(change: Change, ...rule: string[]) => string[]} */
function observance({ wallTime, from, to }, ...rule) {
  const kind = to > from ? "DAYLIGHT" : "STANDARD";
  const offsets = [`TZOFFSETFROM:${spell(from)}`, `TZOFFSETTO:${spell(to)}`];
  return [
    `BEGIN:${kind}`,
    `DTSTART:${compact(wallTime.getTime())}`,
    ...rule,
    ...offsets,
    `END:${kind}`,
  ];
}
