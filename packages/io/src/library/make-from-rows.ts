import {
  type GamePuzzle,
  InputError,
  type Message,
  message,
  requireArgument,
  requireChoice,
} from "@wordtangle/core";
import { cluedWordsOf } from "@wordtangle/core/internal";
import { type EntryGroup, makeGroups, makerOf } from "../make/makers.ts";
import { printable } from "../text/printable.ts";
import type { ListEntry } from "../word-list/word-list.ts";
import { withDrawingsApplied } from "./arranging.ts";
import { drawingsOf, drawingsToKeep } from "./drawings.ts";
import { layoutInForce } from "./layout-in-force.ts";
import { clueOf } from "./list-edits.ts";
import { obstacleIn, puzzlesOf } from "./list-puzzles.ts";
import { readRow, spellingOf } from "./row-reading.ts";
import { LAYOUT_KINDS, type ListGame, type SavedList } from "./saved-list.ts";

/** The parts of a list that making its games renews. */
export type MadeParts = Pick<SavedList, "rows" | "made" | "drawings" | "stale">;

/**
 * A list's games as Create hands them out, with the author's latest titles, clues and grids. They
 * are made first if need be: the `list` that comes back holds them, to save, and its `made.refused`
 * says why any row is in none. Rejects with an `InputError` for options that cannot be met, and for
 * a title or clue that cannot go out.
 *
 * @example
 * const { puzzles } = await gamesOfList(listOfWords("Pets", [{ text: "cat", clue: "It purrs" }]));
 */
export async function gamesOfList(
  saved: SavedList,
): Promise<{ puzzles: GamePuzzle[]; list: SavedList }> {
  requireArgument(saved?.rows, "list", "a SavedList, such as listOfWords makes");
  const list = saved.made && !saved.stale ? saved : { ...saved, ...(await makeFromRows(saved)) };
  const puzzles = puzzlesOf(list);
  const obstacle = obstacleIn(list, puzzles);
  if (!obstacle) return { puzzles, list };
  if (obstacle.why !== "empty-clue") throw new InputError(obstacle.why);
  const word = list.rows[obstacle.at!]!.text;
  throw new InputError(message("clue-empty", { word }, `${word} has no clue.`));
}

/** Makes games from a list's rows. Throws an `InputError` for options that cannot be met. */
export async function makeFromRows(
  list: SavedList,
  onProgress?: (done: number, total: number) => void,
): Promise<MadeParts> {
  const layout = layoutInForce(list);
  const { kind, seed, difficulty, effort, perGame, size, paths, plain } = layout;
  requireChoice("layout.kind", kind, LAYOUT_KINDS);
  const { groups, refused } = groupEntries(list);
  const idAt = (line: number): number => list.rows[line - 1]!.id;
  const waiting = groups.filter(({ thread }) => makerOf(kind).hidesWord && !thread);
  const ready = groups.filter((group) => !waiting.includes(group));
  const { language } = spellingOf(list);
  const options = { seed, difficulty, effort, perGame, size: size ?? undefined, language };
  const results = await makeGroups(kind, ready, { ...options, paths, plain, onProgress });

  const suggestions = new Map<number, string>();
  const games = results.flatMap(({ puzzles, placed, skipped, suggested }, at) => {
    const { group, entries } = ready[at]!;
    for (const { line, detail } of skipped) refused[idAt(line!)] = aboutRows(detail!);
    for (const { line, clue } of suggested) suggestions.set(idAt(line), clue);
    // No two placed entries have both answer and clue alike.
    const ids = new Map<string, number>();
    for (const { line, word, clue } of entries) {
      if (!refused[idAt(line)])
        ids.set(`${word} ${suggestions.get(idAt(line)) ?? clue}`, idAt(line));
    }
    let next = 0;
    return puzzles.map((puzzle): ListGame => {
      const rowIds = cluedWordsOf(puzzle).map(({ clue }) => ids.get(`${placed[next++]} ${clue}`)!);
      return { puzzle, rowIds, ...(group && { group }) };
    });
  });
  // With no game at all, the author is asked for the hidden word, and no row is at fault.
  for (const { line } of games.length > 0 ? waiting.flatMap(({ entries }) => entries) : []) {
    const english = "Its week or unit has no hidden word yet.";
    refused[idAt(line)] = message("create.no-hidden-word", {}, english);
  }
  // A row keeps the suggestion that its author replaced, and with it the offer of other senses.
  const rows = list.rows.map((row) => ({
    ...row,
    suggestion: row.clue.trim() ? row.suggestion : suggestions.get(row.id),
  }));
  const drawn = drawingsOf(list);
  const made = { games: withDrawingsApplied(games, drawn, layout), refused };
  return { rows, made, drawings: drawingsToKeep({ ...list, made }, drawn), stale: false };
}

/** A row's place in the table stands as its line, so that reasons point at what the author sees. */
function groupEntries(list: SavedList): {
  groups: (EntryGroup & { readonly group: string })[];
  refused: Record<number, Message>;
} {
  const { byGroup, threads } = list.layout;
  const spelling = spellingOf(list);
  const refused: Record<number, Message> = {};
  const grouped = new Map<string, ListEntry[]>();
  for (const [at, row] of list.rows.entries()) {
    const clue = clueOf({ clue: row.clue });
    if (!row.text.trim()) {
      if (clue) refused[row.id] = message("create.no-word", {}, "The clue has no word.");
      continue;
    }
    const {
      fault,
      word,
      lengths,
      written,
      partOfSpeech = row.partOfSpeech,
    } = readRow(row, spelling);
    if (fault) {
      refused[row.id] = fault;
      continue;
    }
    const group = (byGroup && row.group) || "";
    if (!grouped.has(group)) grouped.set(group, []);
    grouped
      .get(group)!
      .push({ line: at + 1, text: row.text, word, clue, lengths, written, partOfSpeech });
  }
  const groups = [...grouped].map(([group, entries]) => ({
    group,
    entries,
    // The title only guides the suggested clues here. `puzzlesOf` gives each game its own.
    title: [...(group || printable(list.title))].slice(0, 200).join(""),
    thread: threads.find((each) => each.group === group)?.word.trim(),
  }));
  return { groups, refused };
}

function aboutRows(why: Message): Message {
  if (why.code !== "answer.repeats-line") return why;
  const number = why.values.line;
  return message("create.repeats-word", { number }, `The word and its clue repeat word ${number}.`);
}
