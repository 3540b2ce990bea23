import type { GameSet, SpellPuzzle } from "@wordtangle/core";
import { isTest } from "@wordtangle/core/internal";
import { listLike } from "@wordtangle/io/internal/results";
import type { JSX } from "preact";
import { library, libraryChanged } from "../../platform/library.ts";
import { navigate } from "../../platform/router.ts";
import { useTask } from "../../ui/use-task.tsx";
import { t, tn } from "../../ui/words.ts";
import { rememberClass } from "../classes/last-class.ts";

type Words = readonly { readonly text: string; readonly clue: string }[];

/** A test is given again as it was. Games need a clue for every word before they go out. */
function nextStep({ games: [game] }: GameSet, words: Words): string {
  if (!isTest(game!)) return words.every(({ clue }) => clue) ? "/class" : "";
  const { prompt, accents } = game as SpellPuzzle;
  return `/class/${prompt}/${accents}`;
}

/** Makes a list of some words, like a set, and opens it to be handed out or given its clues. */
export function NewSetButton(props: {
  like: GameSet;
  about: string;
  words: Words;
  /** The class to offer it to, or "" for none. Left out, it is the one that was last set work. */
  classId?: string;
}): JSX.Element {
  const { like, about, words, classId } = props;
  const task = useTask();
  const make = async (): Promise<void> => {
    const title = t("Words to practise: {title}", { title: [...about].slice(0, 100).join("") });
    const id = await library.add(listLike(like, title, words));
    libraryChanged();
    if (classId !== undefined) rememberClass(classId);
    navigate(`#/create/list/${id}${nextStep(like, words)}`);
  };
  return (
    <>
      <button type="button" class="button primary" onClick={() => task.run(make)}>
        {tn("New set of the word to practise", "New set of the {count} words to practise", {
          count: words.length,
        })}
      </button>
      {task.problem}
    </>
  );
}
