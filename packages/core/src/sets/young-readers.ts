import { classGame } from "./class-games.ts";
import { type SetWord, setWords } from "./game-set.ts";
import { isTest, wordsOf } from "./in-set.ts";
import { pupilKey } from "./pupil-name.ts";
import type { SetRun } from "./set-run.ts";

/** The most words on a young reader's grid. */
export const YOUNG_WORDS = 5;

/** Old enough emoji for any school's tablets. */
const STICKERS = [..."🦄🦖🐙🦋🐬🦁🚀🌈🐼🦉🐢🐝"];

/**
 * The words to say to a young reader now: those whose clues are open. A hidden word is never among
 * them, and a spelling test says its own.
 */
export function wordsToSay(run: SetRun): SetWord[] {
  const { set, current } = run;
  if (!set.settings.young || !current || isTest(set.games[current.index]!)) return [];
  const view = current.playthrough.getView();
  const [asked, outcomes] = [wordsOf(set.games[current.index]!), run.outcomes(current.index)];
  const waiting = setWords(set)
    .filter(({ game }) => game === current.index)
    .filter((_, at) => outcomes[at] === "not-reached" && !asked[at]!.secret);
  if (classGame(view).oneWord) return waiting;
  const clues = classGame(view).openClues(view);
  return waiting.filter(({ clue }) => clues.includes(clue)).slice(0, clues.length);
}

/** The sticker for finishing a young readers' set, whatever the score. Neighbours' mostly differ. */
export function stickerOf({ set, current, name }: SetRun): string | null {
  if (!set.settings.young || current) return null;
  const sum = [...pupilKey(name), ...set.title].reduce(
    (all, each) => all + each.codePointAt(0)!,
    0,
  );
  return STICKERS[sum % STICKERS.length]!;
}
