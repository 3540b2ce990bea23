import { applyStep, type JumbleMove, stepSources } from "@wordtangle/core";
import { useMemo, useRef } from "preact/hooks";
import { matchSources } from "./letters.tsx";

/** Where each letter was before the last move, and a number that changes with each. */
export function useGlide(
  letters: readonly string[],
  move: JumbleMove | null,
): { sources: number[]; turn: number } {
  const last = useRef({ letters, turn: 0 });
  const word = letters.join("");
  return useMemo(() => {
    const { letters: was, turn } = last.current;
    last.current = { letters, turn: turn + 1 };
    const played = move?.type === "step" && applyStep(was, move.step).join("") === word;
    return { sources: played ? stepSources(was, move.step) : matchSources(was, letters), turn };
  }, [word]);
}
