import { type RoundResult, type TangleView, UNLIMITED } from "@wordtangle/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Icon } from "../../ui/icon.tsx";

/** A round as the clue card shows it. */
export type ShownRound = Pick<TangleView, "round" | "clue" | "slots" | "verdict" | "path">;

/** The guess so far, for a screen reader to spell out. */
export function spell(slots: TangleView["slots"]): string {
  const letters = slots.filter(Boolean);
  return `${letters.join(" ")}, ${letters.length} of ${slots.length} letters`;
}

/** The round's hint, with the guess beside it. */
export function ClueCard(props: { shown: ShownRound; rounds: number }): JSX.Element {
  const { round, clue, slots, verdict } = props.shown;
  return (
    <section class={`card clue-card ${verdict}`} aria-label="Clue">
      <h2 class="eyebrow">
        Word {round + 1} of {props.rounds} · {slots.length} letters
      </h2>
      <p key={round} id="clue" class="clue" dir="auto">
        {clue}
      </p>
      <div
        class="guess"
        role="img"
        aria-label={`Guess: ${spell(slots)}, ${verdict}`}
        dir="auto"
        style={{ "--slots": slots.length }}
      >
        {slots.map((letter, at) => (
          <span
            key={at}
            class={letter ? "filled" : undefined}
            style={verdict === "correct" ? { "--at": at } : undefined}
          >
            {letter}
          </span>
        ))}
        {verdict !== "incomplete" && <Icon name={verdict === "correct" ? "check" : "close"} />}
      </div>
    </section>
  );
}

/** The undos left for every letter. */
export function UndoCounts({ undos }: Pick<TangleView, "undos">): JSX.Element {
  return useMemo(
    () => (
      <section class="undos" aria-labelledby="undos">
        <h2 id="undos" class="eyebrow">
          Undos left per letter
        </h2>
        <ul>
          {Object.entries(undos).map(([letter, count]) => (
            <li key={letter} class={count === 0 ? "spent" : undefined}>
              <b>{letter}</b> {count === UNLIMITED ? "∞" : count}
            </li>
          ))}
        </ul>
      </section>
    ),
    [Object.values(undos).join()],
  );
}

/** The rounds solved so far. */
export function Solved({ results }: { results: readonly RoundResult[] }): JSX.Element {
  return useMemo(
    () => (
      <ol class="solved" aria-label="Solved words">
        {results.map(({ answer, hint }, round) => (
          <li key={round}>
            <Icon name="check" />
            <b dir="auto">{answer}</b> <bdi>{hint}</bdi>
          </li>
        ))}
      </ol>
    ),
    [results.length],
  );
}
