import { assignmentOf, countPupils, idOfSetCode, setToShow } from "@wordtangle/io/internal/results";
import type { HandedOut } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { Icon } from "../../ui/icon.tsx";
import { t, tn } from "../../ui/words.ts";

/** The address of one set's table. */
export function resultsRoute({ listId, code }: Pick<HandedOut, "listId" | "code">): string {
  return `#/results/${listId}/${idOfSetCode(code) ?? ""}`;
}

/** The address of a set's misspellings on the whiteboard: one class's, or else everyone's. */
export function misspellingsRoute({ listId, code }: HandedOut, classId?: string): string {
  return `#/misspellings/${listId}/${idOfSetCode(code)}${classId ? `/${classId}` : ""}`;
}

/** A link to the table of one of a list's sets, with its count. `title` is that of the week in hand. */
export function ResultsLink(props: {
  sets: readonly HandedOut[];
  title?: string;
}): JSX.Element | null {
  const shown = setToShow(props.sets, props.title);
  if (!shown) return null;
  const count = countPupils(...assignmentOf(shown, props.sets).handedOut);
  return (
    <a class="tool" href={resultsRoute(shown)}>
      <Icon name="chart" />
      {count > 0 ? tn("1 result", "{count} results", { count }) : t("Results")}
    </a>
  );
}
