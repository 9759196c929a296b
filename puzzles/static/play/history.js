// Undo, Redo and Trial, on marks of any form.

const MOST_UNDO_STEPS = 500;

/** @type {(marks: string, step: HistoryStep) => string} */
export function edited(marks, step) {
  if (typeof step === "string") return step;
  const characters = [...marks];
  for (const [place, character] of step) characters[place] = character;
  return characters.join("");
}

/**
 * What turns `marks` into `wanted`. Most moves change few characters of many.
 * @type {(wanted: string, marks: string) => HistoryStep}
 */
export function stepTo(wanted, marks) {
  if (wanted.length !== marks.length) return wanted;
  return [...wanted].flatMap((character, place) =>
    character === marks[place] ? [] : [[place, character]],
  );
}

/** @type {(entry: Entry, marks: string) => void} */
export function moveTo(entry, marks) {
  if (marks === entry.marks) return;
  entry.undo = [...entry.undo, stepTo(entry.marks, marks)].slice(-MOST_UNDO_STEPS);
  Object.assign(entry, { marks, redo: [] });
}

/** @type {(entry: Entry, from: HistoryStep[], to: HistoryStep[]) => void} */
function travel(entry, from, to) {
  const step = from.pop();
  if (step === undefined) return;
  const marks = edited(entry.marks, step);
  to.push(stepTo(entry.marks, marks));
  entry.marks = marks;
}

/** @type {Record<string, (entry: Entry) => void>} */
export const HISTORY_ACTIONS = {
  undo: (entry) => travel(entry, entry.undo, entry.redo),
  redo: (entry) => travel(entry, entry.redo, entry.undo),
  trial: (entry) => Object.assign(entry, { bookmark: entry.bookmark ?? entry.marks }),
  keep: (entry) => Object.assign(entry, { bookmark: null }),
  drop(entry) {
    moveTo(entry, entry.bookmark ?? entry.marks);
    entry.bookmark = null;
  },
};
