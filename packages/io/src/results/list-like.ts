import type { GameSet, Kind, SpellOptions } from "@wordtangle/core";
import { isTest, wordsOf } from "@wordtangle/core/internal";
import { type ListRow, listOfWords, type SavedList } from "../library/index.ts";
import type { SetOptions } from "../make/make-set.ts";

/** The game and the language in which to ask some of a set's words again. */
function gameLike({ games }: GameSet): { kind: Kind; language?: string } {
  const first = games[0]!;
  // Other words would need another hidden word, which only the teacher can give.
  const kind = wordsOf(first).some(({ secret }) => secret) ? "tangle" : first.kind;
  return { kind, ...(first.language && { language: first.language }) };
}

/** What `makeSet` needs to ask some of a set's words again, in the same way. */
export function optionsLike(set: GameSet): Omit<SetOptions, "seed"> {
  const { kind, language } = gameLike(set);
  const { prompt, accents } = set.games[0] as SpellOptions;
  return { as: kind, settings: set.settings, language, prompt, accents };
}

/** A list of some of a set's words, with its settings, game and language. */
export function listLike(
  set: GameSet,
  title: string,
  words: readonly Pick<ListRow, "text" | "clue">[],
): SavedList {
  const list = listOfWords(title, words);
  // A test is no layout of a list, but one way to hand it out.
  const game = { ...gameLike(set), ...(isTest(set.games[0]!) && { kind: list.layout.kind }) };
  return { ...list, layout: { ...list.layout, ...game }, settings: set.settings };
}
