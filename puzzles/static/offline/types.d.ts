// What the worker's scripts share. puzzles/views/offline.py defines SITE before it loads them.

declare const SITE: { cache: string; plan: string; offer: string; assets: string[]; desk: string };

/** puzzles/offline/plan.py makes it. */
interface Plan {
  build: string;
  day: string;
  dayEndsAt: number;
  pages: string[];
  guides: Record<string, string>;
  set: string;
  dailies: { game: string; url: string; aliases: string[] }[];
  spares: Record<string, string[]>;
  savesData: boolean;
}

/** What a page tells the worker. */
interface Wish {
  /** The player's set. */
  games: string[];
  /** The practice boards that this browser has solved, each as "game code". */
  solved: string[];
  /** The address of the board that the page shows. */
  open?: string;
  savesData: boolean;
  /** The player has asked, whatever Save-Data says. */
  insists: boolean;
}

/** Kept in the `Saved` header of each page in the cache. */
interface Saved {
  url: string;
  build: string;
  savedOn: string;
  dayEndsAt: number;
  savedAt: number;
  /** Every other file that the page needs. */
  needs: string[];
  /** `spare` is a practice board that the worker chose, and `opened` a board that the player did. */
  reason: "plan" | "today" | "spare" | "opened";
  board?: PuzzleName & { size: string };
}

type SavingEnd = "saved" | "held" | "full" | "failed";
