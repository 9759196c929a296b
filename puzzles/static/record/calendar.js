// The last twelve months, a row each, with the days on which a daily was solved.

import { isDay, today } from "../lampsite/clock.js";
import { gettext } from "../lampsite/gettext.js";
import { svg } from "./svg.js";

const STEP = 10;

/** @type {(root: HTMLElement, entries: NamedEntry[]) => void} */
export function drawCalendar(root, entries) {
  const solved = new Set(entries.flatMap(({ day, result }) => (result && day) || []));
  const onTime = new Set(entries.flatMap(({ day, result }) => (result?.onTime && day) || []));
  const now = today();

  /** @type {(day: string, index: number) => SVGElement} */
  function markOf(day, index) {
    const [cx, cy] = [(index + 0.5) * STEP, STEP / 2];
    if (onTime.has(day)) return svg("rect", { x: cx - 4, y: cy - 4, width: 8, height: 8, rx: 2 });
    return svg("circle", { cx, cy, ...(solved.has(day) ? { r: 3, class: "late" } : { r: 0.8 }) });
  }

  const rows = Array.from({ length: 12 }, (_, index) => {
    const first = new Date(Date.UTC(Number(now.slice(0, 4)), Number(now.slice(5, 7)) - 12 + index));
    const named = (/** @type {Intl.DateTimeFormatOptions} */ parts) =>
      first.toLocaleDateString(document.documentElement.lang, { ...parts, timeZone: "UTC" });
    const days = Array.from(
      { length: 31 },
      (_, before) => first.toISOString().slice(0, 8) + String(before + 1).padStart(2, "0"),
    ).filter((day) => isDay(day) && day <= now);
    const dates = days.flatMap((day, before) => (solved.has(day) ? before + 1 : []));
    const month = named({ month: "long", year: "numeric" });
    const label = dates.length
      ? gettext("%(month)s, days solved: %(days)s", { month, days: dates.join(", ") })
      : gettext("%(month)s: none solved", { month });
    const row = document.createElement("div");
    row.setAttribute("role", "img");
    row.setAttribute("aria-label", label);
    row.append(
      Object.assign(document.createElement("span"), { textContent: named({ month: "short" }) }),
      svg("svg", { viewBox: `0 0 ${31 * STEP} ${STEP}` }, ...days.map(markOf)),
    );
    return row;
  });
  root.replaceChildren(...rows);
}
