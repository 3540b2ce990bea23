import type { SetRun, WordOutcome } from "@wordtangle/core";
import { fingerprint } from "../text/fingerprint.ts";

/** One save of a run. A run has several after a kill, or when two sittings went different ways. */
export interface RunCopy {
  readonly text: string;
  readonly startedAt: number;
  /** Each begun game's moves, a line each. */
  readonly logs: readonly string[];
  /** How many games are over. */
  readonly ended: number;
  /** How many words have an outcome. */
  readonly reached: number;
  /** Of copies whose games ended in different ways, the first to be stored has the lowest. */
  readonly turn: number;
}

/** How many words a pupil has had a go at. */
export function wordsReached(outcomes: readonly WordOutcome[]): number {
  return outcomes.filter((outcome) => outcome !== "not-reached").length;
}

/** A run and its text as a copy, which takes its turn after the `others` of the same run. */
export function newCopy(run: SetRun, text: string, others: readonly RunCopy[] = []): RunCopy {
  const { startedAt, games } = JSON.parse(text) as {
    startedAt: number;
    games: Record<string, unknown[]>[];
  };
  const logs = games.map(({ moves, outcomes }) =>
    (moves ?? outcomes)!.map((each) => `${JSON.stringify(each)}\n`).join(""),
  );
  const ended = run.current?.index ?? run.set.games.length;
  const reached = wordsReached(run.outcomes());
  const alike = others.find(
    (other) =>
      other.ended === ended && logs.slice(0, ended).every((log, at) => log === other.logs[at]),
  );
  const turn = alike?.turn ?? Math.max(0, ...others.map((other) => other.turn)) + 1;
  return { text, startedAt, logs, ended, reached, turn };
}

/** A copy's name holds a hash of its text, so that no other copy can be written over it. */
export function fileOf({ startedAt, turn, text }: RunCopy): string {
  return `${startedAt}-${turn}-${fingerprint(text)}.json`;
}

/** The turn in a copy's key. Release 2 kept a single copy, with none. */
export function turnIn(key: string): number {
  return Number(/\/\d+-(\d{1,9})-\w+\.json$/.exec(key)?.[1] ?? 0);
}

/** Whether one copy has every move of another. */
export function holds(copy: RunCopy, other: RunCopy): boolean {
  return other.logs.every((log, at) => (copy.logs[at] ?? "").startsWith(log));
}

/** Puts first the copy that counts: the first to end the most games, and then the furthest on. */
export function byPrecedence(a: RunCopy, b: RunCopy): number {
  const moves = ({ logs }: RunCopy): number => logs.join("").split("\n").length;
  return b.ended - a.ended || a.turn - b.turn || b.reached - a.reached || moves(b) - moves(a);
}
