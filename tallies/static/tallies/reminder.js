// A daily reminder as an iCalendar file (RFC 5545), made here so that its time is never sent.

import { addDays, today } from "../lampsite/clock.js";

const LINE_OCTETS = 75;
const TITLE = "Today’s light puzzles";

/** `time` is "HH:MM" on the player's own clock, and `link` is the site's address. */
export function reminderFile(time, link) {
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Lampsite//Daily reminder//EN",
    "BEGIN:VEVENT",
    `UID:${crypto.getRandomValues(new Uint32Array(4)).join("-")}@lampsite`,
    `DTSTAMP:${compact(new Date().toISOString().slice(0, 19))}Z`,
    // With no zone the time "floats": it follows the wall clock, daylight saving included.
    `DTSTART:${compact(`${firstDay(time)}T${time}:00`)}`,
    "DURATION:PT10M",
    "RRULE:FREQ=DAILY",
    `SUMMARY:${escapeText(TITLE)}`,
    `DESCRIPTION:${escapeText(`Lamps, then Light Switch; there’s a new one of each, ready to play.\n${link}`)}`,
    `URL:${link}`,
    "TRANSP:TRANSPARENT",
    "BEGIN:VALARM",
    "ACTION:DISPLAY",
    `DESCRIPTION:${escapeText(TITLE)}`,
    "TRIGGER:PT0S",
    "END:VALARM",
    "END:VEVENT",
    "END:VCALENDAR",
  ];
  return lines.map((line) => `${fold(line)}\r\n`).join("");
}

/** The first local date on which that time comes after the next puzzles are out. */
function firstDay(time) {
  const nextPuzzles = Date.parse(addDays(today(), 1));
  let day = addDays(today(), -1);
  while (Date.parse(`${day}T${time}`) < nextPuzzles) day = addDays(day, 1);
  return day;
}

const compact = (isoTime) => isoTime.replace(/[-:]/g, "");
const escapeText = (text) => text.replace(/[\\;,]/g, "\\$&").replace(/\n/g, "\\n");

/** Lines are limited in octets, and break only between whole characters. */
function fold(line) {
  const encoder = new TextEncoder();
  const parts = [""];
  for (const character of line) {
    if (encoder.encode(parts.at(-1) + character).length > LINE_OCTETS) parts.push(" ");
    parts[parts.length - 1] += character;
  }
  return parts.join("\r\n");
}
