// A friend's day beside the player's own (templates/puzzles/day_sharing.html).

import { isDay, today } from "../lampsite/clock.js";
import { find, findAll, part, setAttribute, setText } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import { connectSharing } from "../lampsite/share.js";
import * as storage from "../lampsite/storage.js";
import { dayText, FRIENDS_DAY } from "./day_text.js";
import { keyOf, readEntry } from "./entries.js";
import { drawResult, resultIn, verdict } from "./friend.js";
import { boardInWords } from "./results.js";

const { content } = find(document, "[data-for-friends-day]", HTMLTemplateElement);
const panel = find(content, "section");
const rows = new Map(findAll(panel, "[data-of]").map((row) => [String(row.dataset.of), row]));
document.head.append(find(content, "link"));
part(document, "set").before(panel);

/** @type {Parameters<typeof dayText>} */
let reply;

/**
 * Null, unless it has a day that has come and a sound result in one of the site's games.
 * @param {unknown} body As in "2026-11-02_lamps-3-102_switch-2-60--7".
 */
function dayIn(body) {
  const [day, ...items] = String(body).split("_");
  const beats = new Map(
    items.flatMap((item) => {
      const [, game, beat] = /^([a-z]+)-(.*)$/.exec(item) ?? [];
      return rows.has(game) && resultIn(beat) ? [[game, beat]] : [];
    }),
  );
  return isDay(day) && day <= today() && beats.size ? { day, beats } : null;
}

/**
 * Each board then shows its own result to beat.
 * @param {string} body
 */
export function keep(body) {
  const friends = dayIn(body);
  if (!friends) return;
  storage.write(FRIENDS_DAY, { body, openedOn: today() });
  for (const [game, beat] of friends.beats)
    storage.write(`friend:${keyOf({ game, day: friends.day })}`, beat);
}

export function show() {
  const friends = dayIn(storage.read(FRIENDS_DAY)?.body);
  panel.hidden = !friends;
  if (!friends) return;
  const { day, beats } = friends;
  const [counts, solved] = [{ own: 0, friends: 0 }, /** @type {typeof reply[2]} */ ([])];
  let compared = 0;
  for (const [game, row] of rows) {
    const link = find(row, "a");
    const [own, theirs] = [readEntry(keyOf({ game, day }))?.result, resultIn(beats.get(game))];
    const lead = own && theirs ? verdict(own, theirs).lead : 0;
    if (own) solved.push({ game, name: String(link.textContent), result: own });
    if (own && theirs) compared++;
    if (lead) counts[lead > 0 ? "own" : "friends"]++;
    row.hidden = !theirs;
    setAttribute(link, "href", `${row.dataset.home}${day}/`);
    drawResult(part(row, "own"), own);
    drawResult(part(row, "friends"), theirs);
    setAttribute(part(row, "own"), "data-ahead", lead > 0 && "");
    setAttribute(part(row, "friends"), "data-ahead", lead < 0 && "");
  }
  const standing = compared
    ? gettext("You %(own)s, your friend %(friends)s", counts)
    : gettext("Can you beat these?");
  setText(part(panel, "standing"), `${boardInWords({ game: "", day, size: "" })} · ${standing}`);
  part(panel, "reply").hidden = !compared;
  reply = [day, gettext("In reply: me %(own)s, you %(friends)s", counts), solved];
}

connectSharing(panel, () => dayText(...reply));
part(panel, "dismiss").addEventListener("click", () => {
  storage.remove(FRIENDS_DAY);
  show();
  find(document, "[data-set] a").focus();
});
