import { countMarks, type GameView, type Kind, type SetRun } from "@wordtangle/core";
import { inSet } from "@wordtangle/core/internal";
import type { Keeper } from "../set/keeper.ts";
import { tellHost } from "./frame.ts";

/** What the host is told with each event. It holds no letter, clue or name. */
interface Report {
  readonly game: Kind | "set";
  readonly found: number;
  /** Those of the `found` that needed no hint. */
  readonly unaided: number;
  readonly of: number;
  /** What `finish` adds. Its presence means that play is over. */
  readonly result?: { readonly won: boolean; readonly stars?: number; readonly hints?: number };
}

export function reportOfGame(view: GameView): Report {
  const { stars, hintsUsed: hints } = view;
  const { found, unaided, of } = countMarks(inSet(view.kind).outcomes(view));
  const won = view.status === "won";
  const result = view.status === "playing" ? undefined : { won, stars, hints };
  return { game: view.kind, found, unaided, of, result };
}

function reportOfRun(run: SetRun): Report {
  const { found, unaided, of } = run.marks();
  return {
    game: "set",
    found,
    unaided,
    of,
    result: run.current ? undefined : { won: found === of },
  };
}

/** Gives a function to call after each move, which fires the events that the move has earned. */
export function reporter(): (report: Report) => void {
  let started = false;
  return ({ result, ...count }) => {
    if (!started) tellHost("start", count);
    tellHost("progress", count);
    if (result) tellHost("finish", { ...count, ...result });
    // The next move after an ending begins another go.
    started = !result;
  };
}

/** A keeper that also reports each move. */
export function reporting(keeper: Keeper): Keeper {
  const report = reporter();
  return {
    ...keeper,
    async save(run) {
      const count = reportOfRun(run);
      await keeper.save(run);
      report(count);
    },
  };
}
