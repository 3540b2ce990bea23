import { type GamePuzzle, type Message, message } from "@wordtangle/core";
import { hiddenWordOf, titleOf } from "@wordtangle/core/internal";
import { excerpt } from "../text/printable.ts";
import { readEntry } from "../word-list/entry.ts";
import { givesAway } from "../words/gives-away.ts";

interface TitleMessages {
  "title-gives-thread": { title: string; word: string };
}

declare module "@wordtangle/core" {
  interface Messages extends TitleMessages {}
}

/** Warns of each hidden word that players could read in its game's title, or in their set's. */
export function titleWarnings(puzzles: readonly GamePuzzle[], setTitle: string = ""): Message[] {
  return puzzles.flatMap((puzzle) => {
    const word = hiddenWordOf(puzzle);
    const telling =
      word && [titleOf(puzzle) ?? "", setTitle].find((each) => givesWordAway(each, word));
    if (!telling) return [];
    const title = excerpt(telling);
    const english = `The title "${title}" gives away the hidden word, ${word}.`;
    return [message("title-gives-thread", { title, word }, english)];
  });
}

/** `givesAway` knows English stems and compounds, and `readEntry` scripts that have no spaces. */
function givesWordAway(title: string, word: string): boolean {
  const { warnings } = readEntry({ text: word, clue: title });
  return givesAway(word, title) || warnings.some(({ code }) => code === "clue-gives-answer");
}
