import "./jumble-ending.css";
import {
  JUMBLE,
  type JumblePlaythrough,
  type JumbleReview,
  type JumbleView,
  jumbleLetters,
  type Step,
  spacedAnswer,
  stepSources,
} from "@wordtangle/core";
import { shownLetters } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { solver } from "../../platform/workers/solver.ts";
import { IconButton } from "../../ui/icon.tsx";
import { say, sayError } from "../../ui/say.ts";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../ui/words.ts";
import { languagesOf } from "../common/languages.ts";
import { Ending, type EndingProps } from "../common/result.tsx";
import { LetterRow, matchSources, type Script } from "./letters.tsx";
import { capital, describeStep } from "./wording.ts";

interface Stage {
  readonly step: Step | null;
  readonly letters: readonly string[];
  readonly closer?: boolean | null;
}

/** A finished Jumble: the result, and the player's moves beside a shortest solution. */
export default function JumbleEnding(
  props: EndingProps<JumbleView> & { playthrough: JumblePlaythrough },
): JSX.Element {
  const { playthrough, view } = props;
  const { puzzle } = playthrough;
  const { value, error } = useAsync(
    () => solver("reviewJumble", puzzle, playthrough.getMoves()),
    [],
  );
  const { direction, lengths } = view;
  const script = { language: languagesOf(props, view.language, []).answers, direction, lengths };
  // The number of transformations is told only in a custom game (no clue), where the player chose it.
  const told = view.clue ? { ...view, transformations: null } : view;
  return (
    <Ending {...props} outcome={say(JUMBLE.narrate(told))}>
      {playthrough.getMoves().length > 0 && (
        <section class="card stack review" aria-label={t("Review")}>
          {value ? (
            <Review
              solution={view.solution}
              start={jumbleLetters(puzzle).scrambled}
              review={value}
              script={script}
            />
          ) : (
            <p class="muted center">{error ? sayError(error) : t("Reviewing your moves…")}</p>
          )}
        </section>
      )}
    </Ending>
  );
}

function Review(props: {
  start: readonly string[];
  solution: string | null;
  review: JumbleReview;
  script: Script;
}): JSX.Element {
  const { start, solution, review, script } = props;
  const steps = Math.max(review.moves.length, review.best.length);
  const [chosen, setAt] = useState<number>();
  const at = chosen ?? 0;
  const place =
    at === 0 ? t("Start|of a review") : t("Step {step} of {steps}", { step: at, steps });
  const shared = { start, solution, at, script };
  return (
    <>
      <div class="review-bar">
        <h2>{t("Review")}</h2>
        <div>
          <IconButton
            icon="back"
            label={t("Previous step")}
            onClick={() => setAt(Math.max(0, at - 1))}
          />
          <p>
            {/* A live region that arrives with words in it is read out over the result. */}
            {chosen === undefined && place}
            <span role="status">{chosen !== undefined && place}</span>
          </p>
          <IconButton
            icon="next"
            label={t("Next step")}
            onClick={() => setAt(Math.min(steps, at + 1))}
          />
        </div>
      </div>
      <div class="review-routes">
        <Route {...shared} title={t("Your moves")} stages={review.moves} />
        <Route
          {...shared}
          title={review.proved ? t("A shortest way") : t("Best found")}
          stages={review.best}
        />
      </div>
    </>
  );
}

function Route(props: {
  title: string;
  solution: string | null;
  start: readonly string[];
  script: Script;
  stages: readonly Stage[];
  at: number;
}): JSX.Element {
  const { start, solution, stages, at, script } = props;
  const { language, lengths } = script;
  // Each tile keeps its identity from the start, so that it glides whichever way one steps.
  let sources = start.map((_, position) => position);
  let letters: readonly string[] = start;
  for (const { step, letters: next } of stages.slice(0, at)) {
    const moved = step ? stepSources(letters, step) : matchSources(letters, next);
    sources = moved.map((source) => sources[source]!);
    letters = next;
  }
  return (
    <div class="review-route">
      <h3 class="eyebrow">{props.title}</h3>
      <LetterRow {...script} letters={start} solution={solution} sources={sources} />
      {stages.length === 0 && <p class="muted center">{t("No moves")}</p>}
      <ol>
        {stages.map(({ step, letters, closer }, index) => (
          <li key={index} aria-current={index + 1 === at ? "step" : undefined}>
            <b>
              {step ? describeStep(stages[index - 1]?.letters ?? start, step, language) : t("Undo")}
            </b>
            {step && closer === false && <em>{t("no closer")}</em>}
            <span dir="auto" lang={language}>
              {spacedAnswer(
                shownLetters({ letters, solution }).map((letter) => capital(letter, language)),
                lengths,
              )}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
