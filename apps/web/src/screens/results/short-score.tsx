import type { Marks } from "@wordtangle/core";
import type { JSX } from "preact";
import { marksText } from "../set/wording.ts";

/** A score for a narrow column: 6/10, with +3 beside it for the hinted words. */
export function ShortScore({ marks }: { marks: Marks }): JSX.Element {
  const { unaided, hinted, of } = marks;
  return (
    <span class="short-score" dir="ltr" role="img" aria-label={marksText(marks)}>
      {`${unaided}/${of}`}
      {hinted > 0 && " "}
      {hinted > 0 && <span data-outcome="hinted">+{hinted}</span>}
    </span>
  );
}
