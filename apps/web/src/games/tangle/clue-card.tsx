import { fillBlanks, type TangleView } from "@wordtangle/core";
import { maskLetters } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";
import { ClueText } from "../common/clue-text.tsx";
import type { Languages } from "../common/languages.ts";
import { sizeOf, spelt } from "../common/phrases.ts";

/** A round as the clue card shows it. */
export type ShownRound = Pick<
  TangleView,
  "round" | "clue" | "slots" | "verdict" | "path" | "lengths" | "blanks" | "direction"
>;

const lettersOf = ({ slots }: ShownRound): string[] => slots.map((letter) => letter ?? "");

/** The guess so far, for a screen reader. */
export function spellGuess(shown: ShownRound): string {
  const letters = spelt(lettersOf(shown), shown.lengths);
  return t("{letters}, {filled} of {size}", {
    letters,
    filled: shown.path.length,
    size: sizeOf(shown.slots.length, shown.lengths),
  });
}

function describeGuess(shown: ShownRound): string {
  const guess = spellGuess(shown);
  if (shown.verdict === "incomplete") return t("Guess: {guess}, incomplete", { guess });
  return shown.verdict === "correct"
    ? t("Guess: {guess}, correct", { guess })
    : t("Guess: {guess}, incorrect", { guess });
}

/** The round's clue, with the guess under it. `typed` letters have no tile yet. */
export function ClueCard(props: {
  shown: ShownRound;
  rounds: number;
  typed: readonly string[];
  languages: Languages;
}): JSX.Element {
  const { shown, typed, languages } = props;
  const { round, clue, slots, verdict, lengths, path } = shown;
  const letters = lettersOf(shown);
  const withTyped =
    typed.length > 0 ? maskLetters([...letters.slice(0, path.length), ...typed]) : [];
  const slot = (letter: string, at: number): JSX.Element => (
    <span key={at} class={letter ? "filled" : undefined}>
      {letter || withTyped[at]}
    </span>
  );
  return (
    <section class={`card clue-card ${verdict}`} aria-label={t("Clue")}>
      <h2 class="eyebrow">
        {t("Word {word} of {words} · {size}", {
          word: round + 1,
          words: props.rounds,
          size: sizeOf(slots.length, lengths),
        })}
      </h2>
      <p key={round} class="clue" dir="auto" lang={languages.clue(clue)}>
        <ClueText clue={clue} />
      </p>
      <div
        class="guess"
        role="img"
        aria-label={describeGuess(shown)}
        dir={shown.direction ?? "ltr"}
        style={{ "--slots": slots.length }}
      >
        {fillBlanks(letters.map(slot), shown).map((word, at) => (
          <div key={at} lang={languages.answers}>
            {word.map((part) => (typeof part === "string" ? <i>{part}</i> : part))}
          </div>
        ))}
        {verdict !== "incomplete" && <Icon name={verdict === "correct" ? "check" : "close"} />}
      </div>
    </section>
  );
}
