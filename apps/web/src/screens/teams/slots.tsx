import { directionOf, fillBlanks } from "@wordtangle/core";
import { blanksOf, type ContestWord, maskLetters } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { sizeOf, spelt } from "../../games/common/phrases.ts";

/** A box for each letter of a word, with the first of them filled. */
export function Slots(props: {
  word: ContestWord;
  letters: readonly string[];
  /** The whole word, once it is shown. */
  answer?: string;
  language: string;
}): JSX.Element {
  const { word, answer } = props;
  const letters = answer ? props.letters : maskLetters(props.letters);
  const slots = word.letters.map((_, at) => (
    <span key={at} class={letters[at] ? "filled" : undefined} style={{ "--at": answer ? at : 0 }}>
      {letters[at]}
    </span>
  ));
  return (
    <div
      class="slots"
      role="img"
      aria-label={answer ?? `${sizeOf(slots.length, word.lengths)}. ${spelt(letters)}`}
      dir={directionOf(word.letters.join(""))}
    >
      {fillBlanks(slots, { blanks: blanksOf(word.letters, word) }).map((parts, at) => (
        <div key={at} lang={props.language}>
          {parts}
        </div>
      ))}
    </div>
  );
}
