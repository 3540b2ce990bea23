import {
  DEFAULT_SETTINGS,
  type Difficulty,
  type GamePuzzle,
  type Kind,
  type Message,
  type SetSettings,
  type Sketch,
} from "@wordtangle/core";
import type {
  EncodingCandidate,
  ListColumn,
  PartOfSpeech,
  WordListOptions,
} from "../word-list/word-list.ts";

/** The largest things that a library takes. It holds any number of lists. */
export const LIBRARY_LIMITS = {
  /** Bytes in a backup. */
  backupBytes: 209_715_200,
  /** Characters in the code of a set or of a result. */
  codeCharacters: 2_097_152,
  /** Days for which a deleted list can be brought back. */
  deletedDays: 30,
} as const;

/** What was pasted or opened, kept so that it can be read in another way. */
export interface ListSource {
  readonly name: string;
  readonly content: string | Uint8Array;
}

/** An answer and its clue, as the author sees them. */
export interface ListRow {
  /** No other row of the list has it. */
  readonly id: number;
  readonly text: string;
  /** The author's own clue, or empty. */
  readonly clue: string;
  /** Stands in for an empty clue. */
  readonly suggestion?: string;
  /** In a Thread, how the answer is tied to the hidden word. */
  readonly link?: string;
  /** The title of its week or unit. */
  readonly group?: string;
  readonly partOfSpeech?: PartOfSpeech;
  /** Where in the source it was read. A row that the author added has no place. */
  readonly place?: string;
  /** What the author has changed since. It outlasts any new reading of the source. */
  readonly edited?: readonly ("text" | "clue" | "link" | "group")[];
  /** The source's columns that its text and clue belong to, where they are not the reading's. */
  readonly columns?: { readonly text: number; readonly clue: number | null };
  /** For an added row that waits aside, the place of the row that it stood under. */
  readonly after?: string;
}

/** The ways of reading a source that an author can choose. */
export type ReadingChoices = Omit<
  WordListOptions,
  "file" | "language" | "foldAccents" | "dropArticles" | "forSpelling"
>;

/** A line of the source that holds no usable answer. */
export interface UnreadRow {
  readonly line: number;
  readonly sheet?: string;
  readonly text: string;
  readonly answer: string;
  readonly clue: string;
  readonly detail: Message;
}

/** How a source was read. */
export interface ListReading {
  /** What the author asked for. */
  readonly choices: ReadingChoices;
  /** What the reader settled on. */
  readonly guesses: ReadingChoices;
  /** The title that the source gives. */
  readonly title?: string;
  readonly columns: readonly ListColumn[];
  /** `null` waits for the author's choice. */
  readonly answerColumn: number | null;
  readonly clueColumn: number | null;
  readonly encodings: readonly EncodingCandidate[];
  readonly sheets: readonly string[];
  /** The answers' language, where it was plain from the list. */
  readonly language?: string;
  readonly notes: readonly Message[];
  /** Doubts about the whole list. */
  readonly warnings: readonly Message[];
  readonly skipped: readonly UnreadRow[];
  /** The places of the rows that the author took out. */
  readonly removed: readonly string[];
  /** Edits and added rows that this reading has no place for. They return with a reading that has. */
  readonly aside: readonly ListRow[];
}

/** The games that a list can be laid out as. A spelling test is made only as it is handed out. */
export const LAYOUT_KINDS = ["thread", "tangle", "jumble"] as const;

/** The options that decide a list's games. */
export interface ListLayout {
  readonly kind: Kind;
  readonly seed: string;
  readonly difficulty: Difficulty;
  readonly perGame: number;
  /** Without a size, each grid is as small as it can be made. */
  readonly size: { readonly width: number; readonly height: number } | null;
  readonly effort: "normal" | "high";
  readonly foldAccents: boolean;
  readonly dropArticles: boolean;
  /** Whether each week or unit has games of its own. */
  readonly byGroup: boolean;
  /** The hidden word of each group's Thread. The whole list is the group `""`. */
  readonly threads: readonly { readonly group: string; readonly word: string }[];
  /** Its Jumbles are plain ones. Without it they are the full game, with bump and a par. */
  readonly plain?: boolean;
  /** The author's choice of the answers' language; `und` for none in particular. */
  readonly language?: string;
}

/** A game, with the row that each of its clues came from. */
export interface ListGame {
  readonly puzzle: GamePuzzle;
  readonly rowIds: readonly number[];
  readonly group?: string;
  /** The paths and tiles that the author has pinned. They outlast a new making of the game. */
  readonly sketch?: Sketch;
}

/** The games made from a list. Each row that is not blank is in a game or in `refused`. */
export interface ListGames {
  readonly games: readonly ListGame[];
  /** Why a row is in no game, by its id. */
  readonly refused: Readonly<Record<number, Message>>;
}

/** A game as the author last left it by hand. */
export interface ListDrawing {
  readonly puzzle: GamePuzzle;
  readonly sketch: Sketch;
  /** Stands for the seed, size and other options that its grid had. */
  readonly madeWith: string;
}

/** A list with everything that its author has done to it. */
export interface SavedList {
  readonly title: string;
  /** Text that has been typed or pasted, and not yet read. */
  readonly pasted: string;
  readonly source: ListSource | null;
  /** `null` until there are words. */
  readonly reading: ListReading | null;
  readonly rows: readonly ListRow[];
  readonly layout: ListLayout;
  readonly settings: SetSettings;
  /** The games came ready made, and stay until the author asks for new ones. */
  readonly keepsGrid: boolean;
  readonly made: ListGames | null;
  /** The grids drawn by hand, the latest first, for as long as `made` does not hold them as drawn. */
  readonly drawings?: readonly ListDrawing[];
  /** The rows or the layout have changed since `made`. */
  readonly stale: boolean;
}

/** A list as it is stored. Its source's content is kept apart, under `key`. */
export type StoredList = Omit<SavedList, "source"> & {
  readonly source: { readonly name: string; readonly key: string } | null;
};

/** A short seed that is easy to copy to the command line. */
export function freshSeed(): string {
  return String(Math.floor(Math.random() * 900_000) + 100_000);
}

/** A list with nothing in it, and every option at its default. */
export function newList(): SavedList {
  return {
    title: "",
    pasted: "",
    source: null,
    reading: null,
    rows: [],
    layout: {
      kind: "tangle",
      seed: freshSeed(),
      difficulty: "medium",
      perGame: 12,
      size: null,
      effort: "normal",
      foldAccents: false,
      dropArticles: false,
      byGroup: true,
      threads: [],
    },
    settings: DEFAULT_SETTINGS,
    keepsGrid: false,
    made: null,
    stale: false,
  };
}

/** The reading of words that came with nothing to guess at. */
export const PLAIN_READING: ListReading = {
  choices: {},
  guesses: {},
  columns: [],
  answerColumn: 1,
  clueColumn: 2,
  encodings: [],
  sheets: [],
  notes: [],
  warnings: [],
  skipped: [],
  removed: [],
  aside: [],
};

/** A new list of these words, whose games are still to be made. */
export function listOfWords(
  title: string,
  words: readonly Pick<ListRow, "text" | "clue">[],
): SavedList {
  const rows = words.map(({ text, clue }, at) => ({ id: at + 1, text, clue }));
  return { ...newList(), title, reading: PLAIN_READING, rows, stale: true };
}
