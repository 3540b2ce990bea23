import { checkCaption, type GamePuzzle, type GameSet, type Message } from "@wordtangle/core";
import {
  cluedWordsOf,
  inSet,
  numberedTitle,
  titleOf,
  withUndos,
  withWritten,
  wordsOf,
  writtenFor,
} from "@wordtangle/core/internal";
import { withCapitalsKept } from "../text/capitals.ts";
import { groupBy } from "../text/group-by.ts";
import { printable } from "../text/printable.ts";
import { clueOf } from "./list-edits.ts";
import { givenWords, spellingOf, writtenIn } from "./row-reading.ts";
import type { ListGame, SavedList } from "./saved-list.ts";

/** The games as they would be shared now, with the latest text and undo budget. */
export function puzzlesOf(
  list: SavedList,
  numbered: typeof numberedTitle = numberedTitle,
): GamePuzzle[] {
  const games = list.made?.games ?? [];
  // Until the games have caught up with the rows, a row's clue may be for another word.
  const rows = new Map(list.stale ? [] : list.rows.map((row) => [row.id, row]));
  const groups = groupBy(games, ({ group }) => group);
  const formsOf = writtenFormsIn(list);
  const puzzles = games.map((game) => {
    const { puzzle, rowIds, group } = game;
    const [name, own] = [(group || printable(list.title)).trim(), groups.get(group)!];
    const given = own.length > 1 ? numbered(name, own.indexOf(game) + 1, own.length) : name;
    const title = list.keepsGrid && games.length > 1 ? titleOf(puzzle) : given;
    const clues = cluedWordsOf(puzzle).map((word, at) => {
      const row = rows.get(rowIds[at]!);
      return row ? { clue: clueOf(row), link: row.link?.trim() } : word;
    });
    const { withText } = inSet(puzzle.kind);
    const worded = withWritten(withText(puzzle, { title, clues }), formsOf(game));
    return withUndos(worded, list.settings.undos);
  });
  return withCapitalsKept(puzzles, givenWords(list));
}

/** A saved list's games hold no written forms, so those of any release get them from its rows. */
function writtenFormsIn(list: SavedList): (game: ListGame) => (string | undefined)[] {
  const rows = new Map(list.rows.map((row) => [row.id, row]));
  const spelling = spellingOf(list);
  return ({ puzzle, rowIds, group = "" }) =>
    wordsOf(puzzle).map(({ letters, secret }, at) => {
      const row = rows.get(rowIds[at]!);
      if (!secret) return row && writtenIn(row, letters, spelling);
      const hidden = list.layout.threads.find((each) => each.group === group)?.word ?? "";
      return writtenFor(hidden.trim(), letters.join("")).written;
    });
}

/** A set that a list handed out before sets had written forms, with those of the list's rows. */
export function withFormsOf(list: SavedList, set: GameSet): GameSet {
  const spelling = spellingOf(list);
  const rowsByClue = groupBy(list.rows, clueOf);
  const games = set.games.map((puzzle) => {
    const forms = wordsOf(puzzle).map(
      ({ letters, clue, written }) =>
        written ??
        rowsByClue
          .get(clue)
          ?.map((row) => writtenIn(row, letters, spelling))
          .find(Boolean),
    );
    return withWritten(puzzle, forms);
  });
  return { ...set, games: withCapitalsKept(games, givenWords(list)) };
}

/** Why the games cannot be handed out as they are, and the place of the row to blame, if any. */
export type Obstacle = { readonly at?: number; readonly why: Message | "empty-clue" };

/** A title or a clue that was emptied, or edited past its limit, after the games were made. */
export function obstacleIn(list: SavedList, puzzles: readonly GamePuzzle[]): Obstacle | undefined {
  const tooLong = (caption: "title" | "clue", text = ""): Message | null =>
    checkCaption(caption, text.trim());
  for (const title of [list.title, ...puzzles.map(titleOf)]) {
    const why = tooLong("title", title);
    if (why) return { why };
  }
  // A game from a file or a link may never have had a clue for some word.
  const clued = new Set(
    list.made?.games.flatMap(({ puzzle, rowIds }) => {
      const words = cluedWordsOf(puzzle);
      return rowIds.filter((_, at) => words[at]?.clue);
    }),
  );
  for (const [at, row] of list.rows.entries()) {
    if (list.made?.refused[row.id]) continue;
    const why = tooLong("clue", row.clue) ?? tooLong("clue", row.link);
    if (why) return { at, why };
    if (clued.has(row.id) && !clueOf(row)) return { at, why: "empty-clue" };
  }
  return undefined;
}
