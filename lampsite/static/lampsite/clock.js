// Days are UTC dates in ISO form, so no time zone or daylight-saving change can move them.

const DAY = 86_400_000;

const dayAt = (time) => new Date(time).toISOString().slice(0, 10);
export const addDays = (day, count) => dayAt(Date.parse(day) + count * DAY);
export const daysBetween = (first, last) => (Date.parse(last) - Date.parse(first)) / DAY;
export const isDay = (text) =>
  typeof text === "string" && !Number.isNaN(Date.parse(text)) && dayAt(Date.parse(text)) === text;

/** Never earlier than the day on which the server drew this page, whatever the device says. */
export function today() {
  const served = document.body.dataset.today ?? "";
  const here = dayAt(Date.now());
  return here > served ? here : served;
}

/** Calls back now, then every few seconds and whenever the tab comes back. */
export function keepFresh(callback) {
  callback();
  setInterval(callback, 5000);
  document.addEventListener("visibilitychange", callback);
}

export function timeToMidnight() {
  const minutes = Math.ceil((DAY - (Date.now() % DAY)) / 60_000);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** 102 is "1:42"; 3723 is "1:02:03". */
export function formatSeconds(total) {
  const whole = Math.floor(total);
  const two = (count) => String(count).padStart(2, "0");
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}
