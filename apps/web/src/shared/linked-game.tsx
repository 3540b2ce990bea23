import type { AnyPuzzle } from "@wordtangle/core";
import { decodeShareCode, type SavedGame } from "@wordtangle/io";
import type { JSX } from "preact";
import { progress } from "../app/progress.ts";
import { Game } from "../game/game.tsx";
import { Icon } from "../ui/icon.tsx";
import { Page } from "../ui/page.tsx";
import { solver } from "../workers/solver.ts";
import { useKeptGame } from "./use-kept-game.ts";
import { Waiting } from "./waiting.tsx";

/** What makes two puzzles the same game. Par is left out, since a code does not carry it. */
function essence(puzzle: AnyPuzzle): string {
  return JSON.stringify(
    puzzle.kind === "tangle"
      ? [puzzle.title, puzzle.grid, puzzle.rounds, puzzle.undos]
      : [puzzle.rules, puzzle.solution, puzzle.scrambled, puzzle.clue],
  );
}

/** The unfinished game of this puzzle if there is one, or else a new one. */
async function openCode(code: string): Promise<SavedGame> {
  const puzzle = decodeShareCode(code);
  const wanted = essence(puzzle);
  const begun = (await progress.unfinished()).find(
    ({ record }) => !record.daily && essence(record.puzzle) === wanted,
  );
  if (begun) return begun;
  if (puzzle.kind === "tangle") return progress.begin(puzzle);
  return progress.begin(await solver("makeJumble", { ...puzzle, realWords: puzzle.anagrams }));
}

/** Plays the puzzle in a share code. With `alone`, there is no app around it to link to. */
export function LinkedGame({ code, alone }: { code: string; alone?: boolean }): JSX.Element {
  const { value: game, error, again } = useKeptGame(() => openCode(code));
  const back = alone ? null : "#/";
  if (error) {
    return (
      <Page title="This puzzle will not open" back={back}>
        <div class="card stack center">
          <p role="alert">{error.message}</p>
          {!alone && (
            <a class="button primary" href="#/">
              Today’s puzzles
            </a>
          )}
        </div>
      </Page>
    );
  }
  if (!game) return <Waiting back={back}>Opening the puzzle…</Waiting>;
  const after = (
    <button type="button" class="button" onClick={again}>
      <Icon name="undo" />
      Play again
    </button>
  );
  return <Game key={game.record.id} game={game} back={back} after={after} />;
}
