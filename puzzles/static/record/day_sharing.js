// Sharing a whole day (templates/puzzles/day_sharing.html).

import { today } from "../lampsite/clock.js";
import { part, setText } from "../lampsite/dom.js";
import { gettext } from "../lampsite/gettext.js";
import { connectSharing } from "../lampsite/share.js";
import * as storage from "../lampsite/storage.js";
import { DAY_TO_BEAT, dayText, FRIENDS_DAY } from "./day_text.js";
import { bodyOf, onFragment } from "./links.js";
import { dayOfSet, onSetChange, puzzlesOfSet } from "./set.js";

const sharing = part(document, "sharing");
const summary = () => String(part(document, "summary").textContent);
const solved = () =>
  puzzlesOfSet().flatMap(({ entry, ...puzzle }) =>
    entry?.result ? { ...puzzle, result: entry.result } : [],
  );

/** @param {string} body Of a link that has just been opened. */
async function showFriendsDay(body = "") {
  if (!body && storage.read(FRIENDS_DAY)?.openedOn !== today()) return;
  const friendsDay = await import("./friends_day.js").catch(() => null);
  friendsDay?.keep(body);
  friendsDay?.show();
}

connectSharing(sharing, () => dayText(dayOfSet(), summary(), solved()));
onFragment("beat", (hash) => showFriendsDay(bodyOf(hash, "beat", DAY_TO_BEAT)));
onSetChange(() => {
  sharing.hidden = !solved().length;
  showFriendsDay();
});

part(sharing, "offer-card").addEventListener("click", async () => {
  const card = await import("./day_card.js").catch(() => null);
  if (card) await card.show(dayOfSet(), summary(), solved());
  else setText(part(sharing, "share-status"), gettext("This needs a connection. Reload the page."));
});
