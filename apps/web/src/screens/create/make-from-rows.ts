import { gridWord, type ListEntry, printable, withoutArticle } from "@wordtangle/io";
import { makeGames } from "@wordtangle/io/make";
import { clueOf, type Draft, type Made } from "./draft.ts";

/** Games, with the clues that were suggested for them by row id. */
export interface MakeResult {
  readonly made: Made;
  readonly suggestions: Readonly<Record<number, string>>;
}

const UNSPELLABLE = "An answer needs letters, and cannot depend on digits or symbols.";

/** Makes games from the table's rows. Throws an `InputError` for options that cannot be met. */
export async function makeFromRows(
  { rows, title, layout }: Pick<Draft, "rows" | "title" | "layout">,
  onProgress?: (done: number, total: number) => void,
): Promise<MakeResult> {
  const { foldAccents, dropArticles, size, ...options } = layout;
  const refused: Record<number, string> = {};
  const entries: ListEntry[] = [];
  // A row's place in the table stands as its line, so that reasons point at what the author sees.
  const idAt = (line: number): number => rows[line - 1]!.id;
  for (const [at, row] of rows.entries()) {
    const word = gridWord(dropArticles ? withoutArticle(row.text) : row.text, foldAccents);
    const clue = clueOf({ ...row, suggestion: "" });
    if (word) entries.push({ line: at + 1, text: row.text, word, clue });
    else if (row.text.trim()) refused[row.id] = UNSPELLABLE;
    else if (clue) refused[row.id] = "The clue has no word.";
  }
  const { puzzles, skipped, suggested } = await makeGames(entries, {
    ...options,
    size: size ?? undefined,
    title: printable(title).trim(),
    onProgress,
  });
  for (const { line, reason } of skipped) refused[idAt(line!)] = reason.replace(" line ", " word ");

  const suggestions = Object.fromEntries(suggested.map(({ line, clue }) => [idAt(line), clue]));
  const idByRound = new Map<string, number>();
  for (const { line, word, clue } of entries) {
    const id = idAt(line);
    if (!refused[id]) idByRound.set(`${word} ${suggestions[id] ?? clue}`, id);
  }
  const games = puzzles.map((puzzle) => ({
    puzzle,
    rowIds: puzzle.rounds.map(({ answer, hint }) => idByRound.get(`${answer} ${hint}`)!),
  }));
  return { made: { games, refused }, suggestions };
}
