import {
  isIn,
  isSpellingList,
  isSuggested,
  withSuggestionsAccepted,
} from "@wordtangle/io/internal/library";
import type { ListRow, SavedList } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { Icon } from "../../ui/icon.tsx";
import { t, tn } from "../../ui/words.ts";
import { edit } from "./open-lists.ts";

/** Says how many clues on show are suggestions, and makes them all the author's own. */
export function Suggestions(props: {
  list: SavedList;
  week: string | null;
  /** The button goes, so something else must take the focus. */
  onAccepted: () => void;
}): JSX.Element | null {
  const isShown = (row: ListRow): boolean => isIn(props.week, row);
  const rows = props.list.rows.filter(isShown);
  const count = rows.filter(isSuggested).length;
  if (count === 0) return null;
  const accept = (): void => {
    const what = tn("1 clue was accepted.", "{count} clues were accepted.", { count });
    edit((old) => withSuggestionsAccepted(old, isShown), { what, offersUndo: true });
    props.onAccepted();
  };
  return (
    <div class="create-suggestions">
      <p class="muted">
        {isSpellingList(rows)
          ? t("These clues are suggested for the games. A spelling test needs none.")
          : tn("1 clue, in italics, is suggested.", "{count} clues, in italics, are suggested.", {
              count,
            })}
      </p>
      <button type="button" class="button" onClick={accept}>
        <Icon name="check" />
        {t("Accept all")}
      </button>
    </div>
  );
}
