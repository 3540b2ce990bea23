import "./outcome-mark.css";
import type { SetRun } from "@wordtangle/core";
import type { JSX } from "preact";
import { t } from "../../ui/words.ts";

/** Past this many words, gaps would leave no room for the words themselves. */
const MOST_APART = 48;

/** A bar with a piece for each word of the set, coloured as the word is settled. */
export function Progress({ run }: { run: SetRun }): JSX.Element {
  const outcomes = run.outcomes();
  const done = outcomes.filter((outcome) => outcome !== "not-reached").length;
  return (
    <div class="set-progress">
      <div aria-hidden="true" class={outcomes.length > MOST_APART ? undefined : "apart"}>
        {outcomes.map((outcome, at) => (
          <i key={at} data-outcome={outcome} />
        ))}
      </div>
      <p>{t("{done} of {words} done", { done, words: outcomes.length })}</p>
    </div>
  );
}
