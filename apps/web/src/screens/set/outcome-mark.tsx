import "./outcome-mark.css";
import type { WordOutcome } from "@wordtangle/core";
import type { JSX } from "preact";
import { outcomeNames } from "./wording.ts";

/** Signs that differ in shape, and not only in colour. */
const SIGNS: Record<WordOutcome, string> = {
  found: "✓",
  hinted: "?",
  missed: "✕",
  "not-reached": "·",
};

/** What became of a word, as a small sign. */
export function OutcomeMark({ outcome }: { outcome: WordOutcome }): JSX.Element {
  return (
    <span
      class="outcome-mark"
      data-outcome={outcome}
      role="img"
      aria-label={outcomeNames()[outcome]}
    >
      {SIGNS[outcome]}
    </span>
  );
}
