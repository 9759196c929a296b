// The types that the session and the games share. docs/adding-a-game.md explains them.

declare const htmx: {
  trigger(element: Element, name: string): void;
  ajax(method: string, url: string, options: object): Promise<void>;
};

declare const django: {
  gettext(sentence: string): string;
  ngettext(one: string, many: string, count: number): string;
  interpolate(sentence: string, parts: object, named: true): string;
};

/** What help draws on squares, by their place in reading order, as `data-` attributes. */
type Looks = Record<number, Record<string, string>>;

// biome-ignore lint/suspicious/noExplicitAny: each kind of constraint has fields of its own.
type Loose = any;

type Constraint = { kind: string } & Record<string, Loose>;
/** A constraint is `met`, still `open`, or `broken` by what is there. A kind may say more. */
type Standing = { state: "met" | "open" | "broken" } & Record<string, Loose>;
type Kind = (constraint: Loose, values: Loose) => Standing;
/** `groups` has a standing for each constraint, under the same names and in the same order. */
type Judgement = { solved: boolean; groups: Record<string, Standing[]> };

/** What a game's view may ask of the session. */
interface Table {
  readonly root: HTMLElement;
  readonly constraints: Record<string, Constraint[]>;
  /** The marks before any move. */
  readonly start: string;
  readonly marks: string;
  readonly hasClash: boolean;
  /** The player's settings keep clashes from view until help is asked for. */
  readonly hidesClashes: boolean;
  /** The board is solved or paused, or is only being shown. Moves and previews are then ignored. */
  readonly isLocked: boolean;
  /** One undo step. `next` is given the newest marks, which another tab may have changed. */
  move(next: (marks: string) => string): void;
  /** Paints marks without keeping them. With none, paints the real ones again. */
  preview(marks?: string): void;
  /** Shows and announces a sentence, until the next move. */
  say(sentence: string): void;
}

interface Scene extends Judgement {
  marks: string;
  looks: Looks;
  /** The marks at which a trial began. */
  bookmark: string | null;
}

interface Hint {
  question: string;
  from: string;
  applied: string;
  looks: Looks;
}

/** What a game with Check knows of its marks, so that a saved path can give Hint and Check. */
interface Guide {
  /** Each mark that the answer contradicts: its squares, and the marks without it. */
  mistakes(marks: string, answer: string): { squares: number[]; applied: string }[];
  /** Right marks, with whatever they still lack of the step between `from` and `to`. */
  advance(marks: string, from: string, to: string): string;
}

/** For a game against par that can find its own next move with no network. */
interface ParGuide {
  hint(marks: string): { text: string; applied: string; looks?: Looks };
}

/** Makes the `Guide` of marks that are a character for each place. "o" is a fill, and "-" no mark. */
interface PlaceRules {
  isWrong?(mark: string, answer: string): boolean;
  /** Whether the marks can do without one that the path has. */
  isNeedless?(marks: string, place: number, wanted: string): boolean;
  squaresOf?(place: number): number[];
  /** What is left of a wrong mark. */
  takenBack?(mark: string): string;
}

/** A game's input and painting. */
interface View {
  /** Whether the server would read these marks. Stored ones may be damaged. */
  isPosition(marks: string): boolean;
  /** The position, in the form that its constraints speak of. */
  values(marks: string): Loose;
  paint(scene: Scene): void;
  /** For Hint and Check with no network, where saved_help.js's defaults will not do. */
  guide?: Guide | PlaceRules | ParGuide;
  /** Adds what the game's `auto_marks` setting promises: after a move from `before`, or afresh. */
  autoMarks?(marks: string, before?: string): string;
  /** At the win: a short string that is kept with the result. */
  keepsake?(): string;
  /** For a game that is played against par. */
  moves?(marks: string): number;
  /** Whether marks are on their way to a hint. By default: no other character has changed. */
  follows?(marks: string, hint: Hint): boolean;
  /** Adds moves that were `posted` from the start, before the script ran, to saved marks. */
  adopt?(marks: string, posted: string): string;
}

/** What a game's `card_script` exports. `marks` are empty where only the result is known. */
type SolvedCard = (card: import("../record/card.js").Card, marks: string, entry: Entry) => void;

interface GameModule {
  kinds: Record<string, Kind>;
  view(table: Table): View;
}

/** For grid.js: all of a square's `data-` attributes, and what a screen reader says after its place. */
interface Square {
  data: Record<string, string | false | undefined>;
  words: (string | false | undefined)[];
  text?: string;
}

/** For shapes.js: from the middle of the `first` square to that of the `last`. */
interface Shape {
  first: number;
  last: number;
  /** Makes a rectangle, this much larger all round. With 0 it is a line. */
  margin: number;
  look: string;
}

interface Point {
  clientX: number;
  clientY: number;
}

interface Stroke {
  origin: Point;
  from: number;
  to: number;
  /** Every square passed over. */
  crossed: number[];
  dx: number;
  dy: number;
  /** The right button, or a finger that is held and has not moved on. */
  other: boolean;
}

/** What gestures.js calls. */
interface Gestures {
  /** A key or a screen reader gives no point. `isSecond` is true of a double tap's second half. */
  tap(index: number, point?: Point, isSecond?: boolean): void;
  /** Right click, long press, Shift+Space. */
  otherTap?(index: number, point?: Point, isSecond?: boolean): void;
  /** Shows a stroke so far, which may yet be cancelled. */
  drag?(stroke: Stroke): void;
  drop?(stroke: Stroke): void;
  /** Takes back whatever `drag` has shown. */
  cancel?(): void;
  /** Strokes count by their direction, so one that stays inside its square is no tap. */
  swipes?: boolean;
  /** Whether a finger's stroke is a move, even where the board would scroll. */
  claims?(stroke: Stroke): boolean;
}

/** What gestures.js needs of a board. A `Grid` is one, and a row of pegs or keys could be. */
interface Surface {
  element: HTMLElement;
  squares: HTMLElement[];
  indexIn(aimed: Event | Touch): number;
  indexAt(x: number, y: number): number;
}

type Watched = { grid: Surface; on: Gestures };

/** A finger, pen or mouse button that is down. One beside the boards may still make a pinch. */
interface Press {
  board?: Watched;
  button: HTMLElement | null;
  stroke: Stroke;
  at: Point;
  time: number;
  /** The page's zoom when it began. */
  scale?: number;
  held?: boolean;
  dragged?: boolean;
  /** Another finger has been down with it. */
  shared?: boolean;
}

/** Whole marks, or the [place, character] pairs to write into marks of the same length. */
type HistoryStep = string | [number, string][];

interface Result {
  stars: number;
  /** Null for a solve that was not timed. */
  seconds: number | null;
  onTime: boolean;
  moves?: number;
  par?: number;
  hints?: number;
  nudges?: number;
  keepsake?: string;
}

/** One puzzle in the browser's record. docs/playing.md describes each field. */
interface Entry {
  board: string | null;
  level: string;
  size: string;
  marks: string;
  moves?: number;
  undo: HistoryStep[];
  redo: HistoryStep[];
  bookmark: string | null;
  solved: boolean;
  helped: boolean;
  hints: number;
  nudges: number;
  /** The rules that help was about. */
  ideas: string[];
  seconds: number;
  timedUntil: number;
  startedOn: string | null;
  result: Result | null;
}

/** A daily has a `day`, and a practice board a `code`. */
interface PuzzleName {
  game: string;
  day?: string;
  code?: string;
}

type NamedEntry = Entry & PuzzleName & { key: string };

/** The `data-` attributes of templates/puzzles/play/game.html. */
interface PuzzleFacts {
  game: string;
  name: string;
  setting: "daily" | "practice" | "lesson" | "playtest" | "example" | "drill";
  code: string;
  level: string;
  size: string;
  url: string;
  start: string;
  tally: string;
  day?: string;
  number?: string;
  par?: string;
  mostMoves?: string;
  path?: string;
  posted?: string;
}
