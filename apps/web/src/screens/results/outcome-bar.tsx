import "../set/outcome-mark.css";
import type { WordOutcome } from "@wordtangle/core";
import type { JSX } from "preact";

/** A bar in which each count takes its share of `of`, in its outcome's colour. */
export function OutcomeBar(props: {
  counts: Partial<Record<WordOutcome, number>>;
  of: number;
}): JSX.Element {
  return (
    <div class="outcome-bar" aria-hidden="true">
      {Object.entries(props.counts).map(([outcome, count]) => (
        <i key={outcome} data-outcome={outcome} style={{ width: `${(100 * count) / props.of}%` }} />
      ))}
    </div>
  );
}
