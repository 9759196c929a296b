// A daily reminder as an iCalendar file (RFC 5545), made here so that its time is never sent.

import { addDays, dayAt, today } from "../lampsite/clock.js";
import { gettext } from "../lampsite/gettext.js";
import { compact, timeZoneLines } from "./zone.js";

const LINE_OCTETS = 75;
const SEQUENCE_EPOCH = Date.UTC(2026, 0);

/**
 * @param {string} time "HH:MM" on the player's own clock.
 * @param {string} link
 * @param {string[]} games The names of the player's own.
 * @param {string} caution What to know before following the link.
 */
export function reminderFile(time, link, games = [], caution = "") {
  const { site } = document.body.dataset;
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const title = escapeText(`${gettext("Today’s puzzles")} · ${site}`);
  const description = gettext("A new set of puzzles is ready to play.");
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    `PRODID:-//${escapeText(String(site))}//Daily reminder//EN`,
    ...timeZoneLines(zone),
    "BEGIN:VEVENT",
    // With the same UID and a higher sequence, a new time replaces the old one.
    `UID:daily-reminder@${location.host}`,
    `SEQUENCE:${Math.max(0, Math.floor((Date.now() - SEQUENCE_EPOCH) / 1000))}`,
    `DTSTAMP:${compact(Date.now())}Z`,
    `DTSTART;TZID=${zone}:${compact(Date.parse(`${firstDay(time)}T${time}Z`))}`,
    "DURATION:PT10M",
    "RRULE:FREQ=DAILY",
    `SUMMARY:${title}`,
    `DESCRIPTION:${escapeText([games.join(" · "), description, caution, link].filter(Boolean).join("\n"))}`,
    `URL:${link}`,
    "TRANSP:TRANSPARENT",
    "BEGIN:VALARM",
    "ACTION:DISPLAY",
    `DESCRIPTION:${title}`,
    "TRIGGER:PT0S",
    "END:VALARM",
    "END:VEVENT",
    "END:VCALENDAR",
  ];
  return lines.map((line) => `${fold(line)}\r\n`).join("");
}

/**
 * The first local date on which that time comes after the next puzzles are out.
 * @param {string} time
 */
function firstDay(time) {
  const days = [-1, 0, 1, 2].map((ahead) => addDays(today(), ahead));
  return days.find((day) => dayAt(Date.parse(`${day}T${time}`)) > today()) ?? addDays(today(), 1);
}

/** @param {string} text */
const escapeText = (text) => text.replace(/[\\;,]/g, "\\$&").replace(/\n/g, "\\n");

/**
 * Lines are limited in octets, and break only between whole characters.
 * @param {string} line
 */
function fold(line) {
  const encoder = new TextEncoder();
  const parts = [""];
  for (const character of line) {
    if (encoder.encode(parts.at(-1) + character).length > LINE_OCTETS) parts.push(" ");
    parts[parts.length - 1] += character;
  }
  return parts.join("\r\n");
}
