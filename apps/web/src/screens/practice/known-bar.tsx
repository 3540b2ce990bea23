import type { PracticeOverview, WordProgress } from "@wordtangle/core";
import type { JSX } from "preact";
import { number, t } from "../../ui/words.ts";

/** What each state of a word is called. */
export const stateNames = (): Record<WordProgress["state"], string> => ({
  known: t("Known|a word"),
  learning: t("Learning|a word"),
  unseen: t("Unseen|a word"),
  aside: t("Set aside|a word that was"),
});

/** How many of a list's words are known, being learnt and unseen, as a bar and in figures. */
export function KnownBar({ overview }: { overview: PracticeOverview }): JSX.Element {
  const states = (["known", "learning", "unseen", "aside"] as const).filter(
    (state) => state !== "aside" || overview.aside > 0,
  );
  return (
    <div class="practice-known">
      <div aria-hidden="true">
        {states.map(
          (state) =>
            overview[state] > 0 && (
              <i key={state} data-state={state} style={{ flexGrow: overview[state] }} />
            ),
        )}
      </div>
      <dl>
        {states.map((state) => (
          <div key={state}>
            <dt class="muted">
              <i data-state={state} /> {stateNames()[state]}
            </dt>
            <dd>{number(overview[state])}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
