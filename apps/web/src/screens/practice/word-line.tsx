import "../set/outcome-mark.css";
import type { PracticeWord } from "@wordtangle/core";
import type { Spoken } from "@wordtangle/io/internal/sets";
import type { ComponentChildren, JSX } from "preact";

/** A word and its clue, for a row of `.word-outcomes`. Its `children` go under them. */
export function WordLine(props: {
  word: PracticeWord;
  languages: Spoken;
  children?: ComponentChildren;
}): JSX.Element {
  const { word, languages, children } = props;
  return (
    <p>
      <b>
        <bdi lang={languages.answers}>{word.text}</bdi>
      </b>{" "}
      <bdi class="muted sentence" lang={languages.clues}>
        {word.clue}
      </bdi>
      {children && <small class="muted practice-note">{children}</small>}
    </p>
  );
}
