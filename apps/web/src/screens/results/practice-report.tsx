import type { JSX } from "preact";
import { t, tn } from "../../ui/words.ts";
import type { FiledPractice } from "./inbox.ts";

/** What became of the codes of Practice that were last given, with the way to their tables. */
export function PracticeReport({ added }: FiledPractice): JSX.Element {
  const count = added.length;
  return (
    <p>
      <a href="#/results">
        {count === 0 && t("That practice was here already.")}
        {count === 1 && t("Added the practice of {name}.", { name: added[0]!.name })}
        {count > 1 &&
          tn("Added 1 result of practice.", "Added {count} results of practice.", { count })}
      </a>
    </p>
  );
}
