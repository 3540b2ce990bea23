import "./jumble-ending.css";
import {
  formatStep,
  type JumbleMove,
  type JumblePuzzle,
  type JumbleReview,
  type Step,
  splitLetters,
  stepSources,
} from "@wordtangle/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { solver } from "../../platform/workers/solver.ts";
import { IconButton } from "../../ui/icon.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { Result, type ResultProps } from "../common/result.tsx";
import { LetterRow, matchSources } from "./letters.tsx";

interface Stage {
  readonly step: Step | null;
  readonly letters: readonly string[];
  readonly closer?: boolean | null;
}

/** A finished Jumble: the result, and the player's moves beside a shortest solution. */
export default function JumbleEnding(props: ResultProps): JSX.Element {
  const { record, playthrough } = props.game;
  const puzzle = record.puzzle as JumblePuzzle;
  const { value, error } = useAsync(
    () => solver("reviewJumble", puzzle, playthrough.getMoves() as JumbleMove[]),
    [],
  );
  return (
    <div class="ending">
      <Result {...props} />
      <section class="card stack review" aria-label="Review">
        {value ? (
          <Review start={splitLetters(puzzle.scrambled)} review={value} />
        ) : (
          <p class="muted center">{error?.message ?? "Reviewing your moves…"}</p>
        )}
      </section>
    </div>
  );
}

function Review({ start, review }: { start: string[]; review: JumbleReview }): JSX.Element {
  const steps = Math.max(review.moves.length, review.best.length);
  const [at, setAt] = useState(0);
  const shared = { start, at };
  return (
    <>
      <div class="review-bar">
        <h2>Review</h2>
        <IconButton icon="back" label="Previous step" onClick={() => setAt(Math.max(0, at - 1))} />
        <p role="status">{at === 0 ? "Start" : `Step ${at} of ${steps}`}</p>
        <IconButton icon="next" label="Next step" onClick={() => setAt(Math.min(steps, at + 1))} />
      </div>
      <div class="review-routes">
        <Route {...shared} title="Your moves" stages={review.moves} />
        <Route
          {...shared}
          title={review.proved ? "A shortest way" : "Best found"}
          stages={review.best}
        />
      </div>
    </>
  );
}

function Route(props: {
  title: string;
  start: string[];
  stages: readonly Stage[];
  at: number;
}): JSX.Element {
  const { start, stages, at } = props;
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
      <LetterRow letters={start} sources={sources} />
      {stages.length === 0 && <p class="muted center">No moves</p>}
      <ol>
        {stages.map(({ step, letters, closer }, index) => (
          <li key={index} aria-current={index + 1 === at ? "step" : undefined}>
            <b>{step ? formatStep(step) : "undo"}</b>
            {closer === false && <em>no closer</em>}
            <span>{letters.join("")}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
