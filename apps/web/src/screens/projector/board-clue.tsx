import type { Grid } from "@wordtangle/core";
import { type ContestWord, spokenClue } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { ClueText } from "../../games/common/clue-text.tsx";
import { t } from "../../ui/words.ts";
import { ReadAloud } from "../set/read-aloud.tsx";

/** What a screen reader calls a whiteboard's grid. */
export const gridLabel = (grid: Grid): string =>
  t("Letters: {letters}", { letters: grid.map((row) => row.join(" ")).join(", ") });

/** A word's clue on the whiteboard, or what to do where it has none, and a button that says it. */
export function BoardClue(props: {
  word: ContestWord;
  class: string;
  language: string;
}): JSX.Element {
  const { clue, secret } = props.word;
  return (
    <>
      <p class={props.class} dir="auto" lang={clue ? props.language : undefined}>
        <ClueText clue={clue || (secret ? t("What links them all?") : t("Find the word"))} />
      </p>
      <ReadAloud label={t("Hear the clue")} text={spokenClue(clue)} language={props.language} />
    </>
  );
}
