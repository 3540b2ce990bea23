import type { GameSet, SpellPuzzle } from "@wordtangle/core";
import { isTest } from "@wordtangle/core/internal";
import { listLike } from "@wordtangle/io/internal/results";
import { useRef } from "preact/hooks";
import { library, libraryChanged } from "../../platform/library.ts";
import { navigate } from "../../platform/router.ts";
import { sayError } from "../../ui/say.ts";
import { warn } from "../../ui/warnings.tsx";
import { t } from "../../ui/words.ts";

type Words = readonly { readonly text: string; readonly clue: string }[];

/** A test is given again as it was. Games need a clue for every word before they go out. */
function nextStep({ games: [game] }: GameSet, words: Words): string {
  if (!isTest(game!)) return words.every(({ clue }) => clue) ? "/class" : "";
  const { prompt, accents } = game as SpellPuzzle;
  return `/class/${prompt}/${accents}`;
}

/** Makes one new list of some words, like a set, and opens it to be handed out or given its clues. */
export function useNewList(): (like: GameSet, about: string, words: Words) => Promise<void> {
  const making = useRef(false);
  return async (like, about, words) => {
    if (making.current) return;
    making.current = true;
    try {
      const title = t("Words to practise: {title}", { title: [...about].slice(0, 100).join("") });
      const id = await library.add(listLike(like, title, words));
      libraryChanged();
      navigate(`#/create/list/${id}${nextStep(like, words)}`);
    } catch (error) {
      making.current = false;
      warn(sayError(error));
    }
  };
}
