import {
  type GamePuzzle,
  InputError,
  type ListKind,
  listEntry,
  type Message,
  message,
  messageOf,
} from "@wordtangle/core";
import { type EntryOptions, type ListEntry, printable } from "@wordtangle/io";
import type { ListGame, ListGames, ListRow, SavedList } from "@wordtangle/io/library";
import { type MadeGames, makeGames, makeJumbles, makeThread } from "@wordtangle/io/make";
import { withSketches } from "./by-hand/arranging.ts";
import { partsOf } from "./game-parts.ts";
import { clueOf } from "./list-edits.ts";
import { createMessage } from "./messages.ts";
import { readRow } from "./row-reading.ts";

/** All that decides a list's games. */
export interface Order extends Pick<SavedList, "rows" | "title" | "layout"> {
  readonly spelling: EntryOptions;
  /** Earlier games that the author worked on by hand. */
  readonly sketched?: readonly ListGame[];
}

/** Games, with the clues that were suggested for them by row id. */
export interface MakeResult {
  readonly made: ListGames;
  readonly suggestions: Readonly<Record<number, string>>;
}

type Progress = (done: number, total: number) => void;
type Options = Parameters<typeof makeGames>[1] & { readonly thread: string };
type Made = Omit<MadeGames, "puzzles"> & { readonly puzzles: readonly GamePuzzle[] };

/** It gives `null` for words that must wait for something from the author. */
type Maker = (entries: ListEntry[], options: Options) => Promise<Made> | null;

const MAKERS: Record<ListKind, Maker> = {
  tangle: makeGames,
  jumble: makeJumbles,
  thread: (entries, options) => (options.thread ? makeThread(entries, options) : null),
};

/** Makes games from the table's rows. Throws an `InputError` for options that cannot be met. */
export async function makeFromRows(order: Order, onProgress?: Progress): Promise<MakeResult> {
  const { rows, layout, spelling } = order;
  const { seed, difficulty, effort, perGame, size } = layout;
  const refused: Record<number, Message> = {};
  const suggestions: Record<number, string> = {};
  const games: ListGame[] = [];
  // A row's place in the table stands as its line, so that reasons point at what the author sees.
  const idAt = (line: number): number => rows[line - 1]!.id;
  const groups = entriesByGroup(order, (row, why) => {
    refused[row.id] = why;
  });
  const waiting: ListEntry[] = [];
  for (const [done, [group, entries]] of [...groups].entries()) {
    if (groups.size > 1) onProgress?.(done, groups.size);
    const made = await listEntry<Maker>(MAKERS, layout.kind)(entries, {
      ...{ seed, difficulty, effort, perGame, size: size ?? undefined },
      // The title only guides the suggested clues here. `puzzlesOf` gives each game its own.
      title: [...(group || printable(order.title))].slice(0, 200).join(""),
      language: spelling.language,
      thread: layout.threads.find((each) => each.group === group)?.word.trim() ?? "",
      onProgress: groups.size > 1 ? undefined : onProgress,
    })?.catch((error): Made => {
      // One week that cannot be a Thread must not hold up the rest.
      if (groups.size === 1 || !(error instanceof InputError)) throw error;
      if (error.code === "generator.no-fit") throw error;
      for (const { line } of entries) refused[idAt(line)] = messageOf(error);
      return { puzzles: [], placed: [], skipped: [], suggested: [] };
    });
    if (!made) {
      waiting.push(...entries);
      continue;
    }
    for (const { line, detail } of made.skipped) refused[idAt(line!)] = aboutRows(detail!);
    for (const { line, clue } of made.suggested) suggestions[idAt(line)] = clue;
    const placed = entries.filter(({ line }) => !refused[idAt(line)]);
    const idOf = idFinder(placed, (line) => [idAt(line), suggestions[idAt(line)]]);
    let next = 0;
    for (const puzzle of made.puzzles) {
      const words = partsOf(puzzle).words(puzzle);
      const rowIds = words.map(({ clue }) => idOf(made.placed[next++]!, clue));
      games.push({ puzzle, rowIds, ...(group && { group }) });
    }
  }
  if (games.length > 0)
    for (const { line } of waiting) refused[idAt(line)] = createMessage("create.no-hidden-word");
  return {
    made: { games: withSketches(games, order.sketched ?? [], layout), refused },
    suggestions,
  };
}

function entriesByGroup(
  { rows, layout, spelling }: Order,
  refuse: (row: ListRow, why: Message) => void,
): Map<string, ListEntry[]> {
  const groups = new Map<string, ListEntry[]>();
  for (const [at, row] of rows.entries()) {
    const clue = clueOf({ clue: row.clue });
    if (!row.text.trim()) {
      if (clue) refuse(row, createMessage("create.no-word"));
      continue;
    }
    const { fault, word, lengths, partOfSpeech = row.partOfSpeech } = readRow(row, spelling);
    if (fault) {
      refuse(row, fault);
      continue;
    }
    const group = (layout.byGroup && row.group) || "";
    if (!groups.has(group)) groups.set(group, []);
    groups.get(group)!.push({ line: at + 1, text: row.text, word, clue, lengths, partOfSpeech });
  }
  return groups;
}

/** Finds the row of a placed answer. No two placed entries have both answer and clue alike. */
function idFinder(
  entries: readonly ListEntry[],
  rowAt: (line: number) => readonly [id: number, suggestion: string | undefined],
): (answer: string, clue: string) => number {
  const ids = new Map<string, number>();
  for (const { line, word, clue } of entries) {
    const [id, suggestion] = rowAt(line);
    ids.set(`${word} ${suggestion ?? clue}`, id);
  }
  return (answer, clue) => ids.get(`${answer} ${clue}`)!;
}

function aboutRows(why: Message): Message {
  if (why.code !== "answer.repeats-line") return why;
  const number = why.values.line;
  return message("create.repeats-word", { number }, `The word and its clue repeat word ${number}.`);
}
