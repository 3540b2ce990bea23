import { type Cell, sameCell } from "@wordtangle/core";
import {
  type ContestView,
  type ContestWord,
  nextTiles,
  shownTiles,
  verdictOn,
} from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { LetterGrid } from "../../games/grid/letter-grid.tsx";
import type { Tracer } from "../../games/grid/use-tracing.ts";
import { gridLabel } from "../projector/board-clue.tsx";

const LARGEST_TILE = 200;

interface Trace extends Tracer {
  readonly path: readonly Cell[];
  /** The word's letters so far, traced or paid for. */
  readonly letters: readonly string[];
}

/** The trace of the team at the board. It starts afresh with each letter shown, and for a steal. */
export function useTrace(
  word: ContestWord,
  { phase, shown }: ContestView,
  onVerdict: (verdict: "right" | "wrong") => void,
): Trace {
  // A quick drag picks several tiles between two drawings, so the path is not kept as state.
  const trace = useMemo(() => ({ path: shownTiles(word, shown), isJudged: false }), [phase, shown]);
  const [, redraw] = useState({});
  const backTo = (length: number): void => {
    trace.path = trace.path.slice(0, Math.max(shown, length));
    redraw({});
  };
  const isLive = (): boolean => (phase === "tracing" || phase === "stealing") && !trace.isJudged;
  const traced = trace.path.slice(shown).map(({ row, column }) => word.asked.grid[row]![column]!);
  return {
    path: trace.path,
    letters: [...word.letters.slice(0, shown), ...traced],
    live: () =>
      isLive()
        ? {
            path: trace.path,
            options: nextTiles(word, trace.path),
            retraces: true,
            turn: phase === "tracing" ? 0 : 1,
          }
        : null,
    back: () => backTo(trace.path.length - 1),
    pick(cell) {
      const taken = trace.path.findIndex((other) => sameCell(other, cell));
      if (taken >= 0) return backTo(taken);
      if (!nextTiles(word, trace.path).some((other) => sameCell(other, cell))) return;
      trace.path = [...trace.path, cell];
      redraw({});
      const verdict = verdictOn(word, trace.path);
      trace.isJudged = verdict !== null;
      if (verdict) onVerdict(verdict);
    },
  };
}

/** The tiles that a team traces on, and then the answer's path. */
export function TeamBoard(props: {
  word: ContestWord;
  trace: Trace;
  isOpen: boolean;
  language: string;
}): JSX.Element {
  const { word, trace, isOpen } = props;
  const { grid, path } = isOpen ? { grid: word.asked.grid, path: trace.path } : word.answered;
  return (
    <LetterGrid
      table={useRef<HTMLTableElement>(null)}
      grid={grid}
      path={path ?? []}
      marks={[]}
      tracer={trace}
      largestTile={LARGEST_TILE}
      language={props.language}
      label={gridLabel(grid)}
    />
  );
}
