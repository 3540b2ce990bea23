import type { PracticeView } from "@wordtangle/core";
import { GRADES } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Confetti } from "../../../games/common/confetti.tsx";
import { askToKeepSaves } from "../../../platform/lasting-storage.ts";
import { focusSoon } from "../../../ui/focus-soon.ts";
import { lazy } from "../../../ui/lazy.tsx";
import { t, tn } from "../../../ui/words.ts";
import { OutcomeMark } from "../../set/outcome-mark.tsx";
import { KnownBar } from "../known-bar.tsx";
import { PRACTICE_ROUTE, whoRoute } from "../routes.ts";
import { WordLine } from "../word-line.tsx";
import { comeBackOn } from "../wording.ts";
import type { StepProps } from "./step.ts";

const HandIn = lazy(() => import("../list/hand-in.tsx"));

const WORST_FIRST = ["missed", "hinted", "found"] as const;

function headlineOf({ practised, known, of }: PracticeView): string {
  if (known === of) return t("You know them all!");
  return practised.length > 0 ? t("Done for today!") : t("Nothing is due today");
}

/** What the session came to, in a sentence or two. */
function summaryOf({ practised }: PracticeView): string {
  const old = practised.filter(({ isNew }) => !isNew);
  const [count, fresh] = [old.length, practised.length - old.length];
  const right = old.filter(({ isKnown }) => isKnown).length;
  return [
    count > 0 &&
      right === count &&
      tn("You remembered 1 word.", "You remembered all {count} words.", { count }),
    right < count &&
      tn("You remembered {right} of 1 word.", "You remembered {right} of {count} words.", {
        right,
        count,
      }),
    fresh > 0 && tn("You met 1 new word.", "You met {count} new words.", { count: fresh }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The end of a session: how it went, when to come back, and a way to go on. */
export function Done({ practice, view, languages, play }: StepProps): JSX.Element {
  const { practised, comeBack, day } = view;
  const overview = useMemo(() => practice.overview(), [view]);
  const [isHandingIn, setHandingIn] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => focusSoon(heading), []);
  useEffect(() => void askToKeepSaves(), []);
  const hasJustFinished = practice.session.getEntries().length > 0 && practised.length > 0;
  const summary = summaryOf(view);
  const rows = WORST_FIRST.flatMap((outcome) =>
    practised.filter(({ grade }) => grade === GRADES[outcome]).map((word) => ({ word, outcome })),
  );
  return (
    <div class="narrow stack practice-done">
      <section class="card stack center" aria-label={t("Result")}>
        {hasJustFinished && <Confetti />}
        <div>
          <h2 ref={heading} tabIndex={-1} aria-description={summary}>
            {headlineOf(view)}
          </h2>
          <p>{summary}</p>
        </div>
        <KnownBar overview={overview} />
        <div>
          {comeBack && <p class="practice-come-back">{comeBackOn(comeBack, day)}</p>}
          {view.known === 0 && practised.length > 0 && (
            <p class="muted">{t("A word is known once you remember it on a later day.")}</p>
          )}
        </div>
        <div class="row fill">
          {view.canGoOn ? (
            <button type="button" class="button" onClick={() => play({ type: "more" })}>
              {t("Keep going")}
            </button>
          ) : (
            <a class="button" href={PRACTICE_ROUTE}>
              {t("Another list")}
            </a>
          )}
          <a class="button primary" href="#/">
            {t("Done")}
          </a>
        </div>
      </section>
      {practice.learner && (
        <div class="row fill">
          <button type="button" class="button" onClick={() => setHandingIn(true)}>
            {t("Hand in")}
          </button>
          <a class="button" href={whoRoute(practice.id)}>
            {t("Next pupil")}
          </a>
        </div>
      )}
      {isHandingIn && <HandIn practice={practice} onClose={() => setHandingIn(false)} />}
      {practised.length > 0 && (
        <section class="card" aria-label={t("Today’s words")}>
          <ul class="word-outcomes">
            {rows.map(({ word, outcome }) => (
              <li key={word.key}>
                <OutcomeMark outcome={outcome} />
                <WordLine word={word} languages={languages} />
                {word.isNew && <span class="eyebrow">{t("New|a word")}</span>}
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
