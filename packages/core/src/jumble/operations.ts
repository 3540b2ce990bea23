import { requireArgument } from "../errors.ts";
import { compareLetters } from "../letters/letters.ts";

/** Jumble's rule sets. Under `sort`, sorting a stretch of letters replaces bump. */
export const RULES = ["classic", "sort"] as const;

/** One of Jumble's rule sets. */
export type Rules = (typeof RULES)[number];

/** The name of a Jumble operation. */
export type Operation = "swap" | "move" | "bump" | "sort";

/** An operation on two positions, counted from 0. */
export interface Step {
  readonly op: Operation;
  readonly i: number;
  readonly j: number;
}

/** The three operations of a rule set, indexed by their code. */
export function operationsOf(rules: Rules): readonly Operation[] {
  return ["swap", "move", rules === "sort" ? "sort" : "bump"];
}

/**
 * Where the letters come from after a step: position `p` then holds the letter that was at
 * `sources[p]`. Use it to animate. Both positions must lie within `letters`.
 */
export function stepSources(letters: readonly string[], step: Step): number[] {
  requireArgument(Array.isArray(letters), "letters", "splitLetters(word)");
  requireArgument(step?.op, "step", "{ op, i, j }");
  const { op, i, j } = step;
  const sources = letters.map((_, position) => position);
  switch (op) {
    case "swap":
      return sources.with(i, j).with(j, i);
    case "move":
      return sources.toSpliced(i, 1).toSpliced(j, 0, i);
    case "bump":
      return sources.map((position) => (position + i - j + letters.length) % letters.length);
    case "sort": {
      const from = Math.min(i, j);
      const stretch = sources.slice(from, Math.max(i, j) + 1);
      stretch.sort((a, b) => Math.sign(j - i) * compareLetters(letters[a]!, letters[b]!));
      return sources.toSpliced(from, stretch.length, ...stretch);
    }
  }
}

/** The letters after a step; `letters` itself is left alone. Use it to preview. */
export function applyStep(letters: readonly string[], step: Step): string[] {
  return stepSources(letters, step).map((source) => letters[source]!);
}

/** A step as a player would type it: "swap 1 3". */
export function formatStep({ op, i, j }: Step): string {
  return `${op} ${i} ${j}`;
}

/** Reads a step such as "swap 1 3" or "Swap(1, 3)"; `null` when the text is not one. */
export function parseStep(text: string): Step | null {
  const [, op, i, j] = /^(swap|move|bump|sort)[\s(]+(-?\d+)[\s,]+(-?\d+)\)?$/i.exec(text) ?? [];
  return op ? { op: op.toLowerCase() as Operation, i: Number(i), j: Number(j) } : null;
}
