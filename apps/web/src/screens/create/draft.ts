import { type Difficulty, LIMITS, type TanglePuzzle, UNLIMITED } from "@wordtangle/core";
import { printable, type WordList, type WordListOptions } from "@wordtangle/io";

/** What the author has said of a list's form. The reader works out the rest. */
export type ListForm = Pick<WordListOptions, "separator" | "header">;

/** What was pasted or opened, kept so that it can be read in another way. */
export interface ListSource {
  readonly name: string;
  readonly content: string | Uint8Array;
  readonly form?: ListForm;
}

/** A row of the table of words. */
export interface Row {
  readonly id: number;
  readonly text: string;
  /** The author's own clue, or empty. */
  readonly clue: string;
  /** Stands in for an empty clue. */
  readonly suggestion?: string;
}

/** The options that decide the grids. */
export interface Layout {
  readonly seed: string;
  readonly difficulty: Difficulty;
  readonly perGame: number;
  /** Without a size, each grid is as small as it can be made. */
  readonly size: { readonly width: number; readonly height: number } | null;
  readonly effort: "normal" | "high";
  readonly foldAccents: boolean;
  readonly dropArticles: boolean;
}

/** How the source was read. An `answerColumn` of `null` waits for the author's choice. */
export interface Reading extends Pick<WordList, "columns" | "clueColumn" | "notes" | "skipped"> {
  readonly answerColumn: number | null;
}

/** A game, with the row that each of its rounds came from. */
export interface Game {
  readonly puzzle: TanglePuzzle;
  readonly rowIds: readonly number[];
}

/** The games made from a table. Each row that is not blank is in a game or in `refused`. */
export interface Made {
  readonly games: readonly Game[];
  readonly refused: Readonly<Record<number, string>>;
}

/** Everything on the Create page that survives a reload. */
export interface Draft {
  /** The text in the paste box. */
  readonly pasted: string;
  readonly list: { readonly source: ListSource; readonly reading: Reading } | null;
  readonly rows: readonly Row[];
  readonly title: string;
  readonly undos: number;
  readonly layout: Layout;
  /** The grid is a game file's, and stays until the author asks for a new one. */
  readonly keepsGrid: boolean;
  readonly made: Made | null;
  /** The table or the options have changed since `made`. */
  readonly stale: boolean;
}

/** A short seed that is easy to copy to the command line. */
export function freshSeed(): string {
  return String(Math.floor(Math.random() * 900_000) + 100_000);
}

/** The draft of a first visit. */
export function emptyDraft(): Draft {
  return {
    pasted: "",
    list: null,
    rows: [],
    title: "",
    undos: UNLIMITED,
    layout: {
      seed: freshSeed(),
      difficulty: "medium",
      perGame: 12,
      size: null,
      effort: "normal",
      foldAccents: false,
      dropArticles: false,
    },
    keepsGrid: false,
    made: null,
    stale: false,
  };
}

/** The clue that players will see. */
export function clueOf({ clue, suggestion }: Row): string {
  return printable(clue).trim() || (suggestion ?? "");
}

/** The draft with a row's word changed. A suggestion for the old word goes with it. */
export function withWord(draft: Draft, id: number, text: string): Draft {
  const rows = draft.rows.map((row) => (row.id === id ? { id, text, clue: row.clue } : row));
  return { ...draft, rows, stale: true };
}

/** The draft with a row's clue changed. The games are made again only if that could alter them. */
export function withClue(draft: Draft, id: number, clue: string): Draft {
  const changed = { ...draft.rows.find((row) => row.id === id)!, clue };
  const rows = draft.rows.map((row) => (row.id === id ? changed : row));
  // A word that was refused as a repeat is welcome once its clue differs.
  const word = changed.text.toLowerCase();
  const mayAdmit = rows.some(
    ({ id, text }) => draft.made?.refused[id] && text.toLowerCase() === word,
  );
  const unsettled = !draft.keepsGrid && (clueOf(changed) === "" || mayAdmit);
  return { ...draft, rows, stale: draft.stale || unsettled };
}

/** The draft with one more row at the end. */
export function withRow(draft: Draft, text = "", clue = ""): Draft {
  const id = (draft.rows.at(-1)?.id ?? 0) + 1;
  const rows = [...draft.rows, { id, text, clue }];
  return { ...draft, rows, stale: draft.stale || text + clue !== "" };
}

/** The draft with an entry that could not be read moved into the table, to be put right there. */
export function withSkippedRow(draft: Draft, entry: Reading["skipped"][number]): Draft {
  const { source, reading } = draft.list!;
  const skipped = reading.skipped.filter((other) => other !== entry);
  return {
    ...withRow(draft, entry.answer, entry.clue),
    list: { source, reading: { ...reading, skipped } },
  };
}

/** The draft with a new title. The generator numbers the titles of several games. */
export function withTitle(draft: Draft, title: string): Draft {
  return { ...draft, title, stale: draft.stale || draft.made?.games.length !== 1 };
}

/** The draft with other options for its grids. */
export function withLayout(draft: Draft, change: Partial<Layout>): Draft {
  return { ...draft, layout: { ...draft.layout, ...change }, keepsGrid: false, stale: true };
}

/** Whether players would see a suggestion for this row. */
export function isSuggested({ clue, suggestion }: Row): boolean {
  return Boolean(suggestion) && !clue.trim();
}

/** A sentence about a title or a clue that was edited past its limit after the games were made. */
export function pastLimit({ title, rows, made }: Draft): string | undefined {
  const limit = LIMITS.hintCharacters;
  const isLong = (text: string): boolean => text.length > limit && [...text.trim()].length > limit;
  const refusal = (what: string, text: string): string =>
    `${what} has ${[...text.trim()].length} characters; the limit is ${limit}.`;
  if (isLong(title)) return refusal("The title", title);
  const at = rows.findIndex(({ id, clue }) => isLong(clue) && !made?.refused[id]);
  return at < 0 ? undefined : refusal(`Clue ${at + 1}`, rows[at]!.clue);
}

/** The games as they would be shared now, with the latest clues, title and undo budget. */
export function puzzlesOf({ made, rows, title, undos }: Draft): TanglePuzzle[] {
  const games = made?.games ?? [];
  const clues = new Map(rows.map((row) => [row.id, clueOf(row)]));
  return games.map(({ puzzle, rowIds }) => {
    const name = games.length > 1 ? puzzle.title : printable(title).trim();
    const rounds = puzzle.rounds.map((round, at) => ({
      ...round,
      hint: clues.get(rowIds[at]!) ?? round.hint,
    }));
    return { kind: "tangle", ...(name && { title: name }), grid: puzzle.grid, rounds, undos };
  });
}
