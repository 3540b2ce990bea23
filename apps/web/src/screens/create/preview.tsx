import { counted, type TanglePuzzle, traceAnswers } from "@wordtangle/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Answers } from "../../games/grid/answers.tsx";
import { Icon } from "../../ui/icon.tsx";
import { sharedValue } from "../../ui/shared-value.ts";
import { type Draft, freshSeed, isSuggested, pastLimit, puzzlesOf, withLayout } from "./draft.ts";
import { edit } from "./draft-store.ts";
import { HandOut } from "./hand-out.tsx";
import { countLeftOut } from "./left-out.tsx";
import { Pager } from "./pager.tsx";
import type { Making } from "./use-making.ts";

interface Props {
  readonly draft: Draft;
  readonly making: Making;
  /** Takes the author to a suggested clue. */
  readonly onCheck: () => void;
}

/** The game on show, which is still there after its play-test. */
const showing = sharedValue(0);

/** The games: how their making is going, ways to hand them out, and each grid with its paths. */
export function Preview(props: Props): JSX.Element {
  const { draft, making } = props;
  const tooLong = draft.stale ? undefined : pastLimit(draft);
  const puzzles = useMemo(() => puzzlesOf(draft), [draft]);
  const index = Math.min(showing.use(), puzzles.length - 1);
  const puzzle = puzzles[index];
  const regenerate = (): void =>
    edit(
      (old) => withLayout(old, { seed: freshSeed() }),
      draft.keepsGrid ? "The file’s grid was replaced." : "",
    );
  return (
    <section class="card stack create-preview" aria-labelledby="create-state">
      {tooLong ? (
        <>
          <h2 id="create-state">Too long to hand out</h2>
          <p class="problem" role="alert">
            {tooLong}
          </p>
        </>
      ) : (
        <State {...props} puzzles={puzzles} />
      )}
      {puzzle && !tooLong && !making.problem && !making.cancelled && (
        <div class="stack" aria-busy={draft.stale}>
          <HandOut puzzles={puzzles} index={index} title={draft.title} ready={!draft.stale} />
          <Pager noun="game" count={puzzles.length} index={index} onTurn={showing.set} />
          <Paths key={puzzle.grid.join()} puzzle={puzzle} />
          <div class="row fill">
            <a class="button" href={`#/create/test/${index + 1}`}>
              <Icon path="M7 4v16l13-8z" />
              Play-test
            </a>
            <button type="button" class="button" onClick={regenerate}>
              <Icon path="M20 4v5h-5m4.5 0A8 8 0 1 0 20 14" />
              {puzzles.length > 1 ? "New grids" : "New grid"}
            </button>
          </div>
        </div>
      )}
    </section>
  );
}

function Paths({ puzzle }: { puzzle: TanglePuzzle }): JSX.Element {
  const searches = useMemo(() => traceAnswers(puzzle), [puzzle.grid]);
  const results = puzzle.rounds.map((round, at) => ({ ...round, path: searches[at]!.path }));
  return <Answers grid={puzzle.grid} results={results} />;
}

function headline(stale: boolean, { problem, cancelled }: Making, games: number): string {
  if (!stale) {
    if (games === 0) return "Add a word to begin";
    return games === 1 ? "Your puzzle is ready" : `Your ${games} puzzles are ready`;
  }
  if (problem) return "That did not work";
  return cancelled ? "Stopped" : "Tangling your words…";
}

function State(props: Props & { puzzles: TanglePuzzle[] }): JSX.Element {
  const { draft, making, puzzles } = props;
  const { tally, problem, cancelled } = making;
  const stopped = problem || cancelled;
  return (
    <div class="create-state">
      <h2 id="create-state" aria-live="polite">
        {headline(draft.stale, making, puzzles.length)}
      </h2>
      {!draft.stale && <Summary {...props} />}
      {draft.stale && (
        <div class={stopped ? "stack" : "create-progress"}>
          {problem && (
            <p class="problem" role="alert">
              {problem}
            </p>
          )}
          {!stopped && (
            <progress
              aria-label="Games made"
              max={tally?.total}
              {...(tally && tally.total > 1 && { value: tally.done })}
            />
          )}
          {!stopped && tally && tally.total > 1 && (
            <span class="muted">{`${tally.done} of ${tally.total}`}</span>
          )}
          <button
            key="action"
            type="button"
            class={stopped ? "button" : "create-link"}
            onClick={stopped ? making.retry : making.cancel}
          >
            {stopped ? "Try again" : "Cancel"}
          </button>
        </div>
      )}
    </div>
  );
}

function Summary({ draft, puzzles, onCheck }: Props & { puzzles: TanglePuzzle[] }): JSX.Element {
  const words = puzzles.reduce((sum, { rounds }) => sum + rounds.length, 0);
  const suggested = draft.rows.filter(isSuggested).length;
  const leftOut = countLeftOut(draft);
  const showLeftOut = (): void => {
    const details = document.querySelector<HTMLDetailsElement>("#create-left-out")!;
    details.open = true;
    details.querySelector("summary")!.focus();
    details.scrollIntoView({ block: "center" });
  };
  return (
    <p class="muted create-summary">
      <span>{counted(words, "word")}</span>
      {suggested > 0 && (
        <button type="button" class="create-link" onClick={onCheck}>
          {counted(suggested, "clue")} to check
        </button>
      )}
      {leftOut > 0 && (
        <button type="button" class="create-link" onClick={showLeftOut}>
          {leftOut} left out
        </button>
      )}
    </p>
  );
}
