import {
  type GamePuzzle,
  type GameView,
  type Kind,
  restoreGame,
  type SetRun,
  scoreOf,
} from "@wordtangle/core";
import type { Keeper } from "../set/keeper.ts";
import { tellHost } from "./frame.ts";

/** What the host is told with each event. It holds no letter, clue or name. */
interface Report {
  readonly game: Kind | "set";
  readonly found: number;
  readonly of: number;
  /** What `finish` adds. Its presence means that play is over. */
  readonly result?: { readonly won: boolean; readonly stars?: number; readonly hints?: number };
}

export function reportOfGame(puzzle: GamePuzzle, view: GameView): Report {
  const { missed, stars, hints } = scoreOf(view);
  const of = scoreOf(restoreGame({ puzzle }).getView()).missed;
  const won = view.status === "won";
  const result = view.status === "playing" ? undefined : { won, stars, hints };
  return { game: view.kind, found: of - missed, of, result };
}

function reportOfRun(run: SetRun): Report {
  const { found, of } = run.score();
  return { game: "set", found, of, result: run.current ? undefined : { won: found === of } };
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
