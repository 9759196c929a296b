// Sharing a whole day (templates/puzzles/day_sharing.html).

import { part } from "../lampsite/dom.js";
import { connectSharing, publicAddress } from "../lampsite/share.js";
import { scoreOf, starsOf } from "./results.js";
import { dayOfSet, onSetChange, puzzlesOfSet } from "./set.js";

const sharing = part(document, "sharing");

const solved = () =>
  puzzlesOfSet().flatMap(({ entry, ...puzzle }) =>
    entry?.result ? { ...puzzle, result: entry.result } : [],
  );

const shareText = () =>
  [
    `${document.body.dataset.site} · ${dayOfSet()}`,
    part(document, "summary").textContent,
    ...solved().map(({ name, result }) => `${starsOf(result)} ${name} ${scoreOf(result)}`),
    publicAddress(location.pathname),
  ].join("\n");

connectSharing(sharing, shareText);
onSetChange(() => {
  sharing.hidden = !solved().length;
});
