import type { SavedClass } from "@wordtangle/io/internal/library";
import { LIBRARY_LIMITS, type ListSummary } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { library } from "../../platform/library.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { DialogFooter } from "../../ui/dialog-footer.tsx";
import { rich, t } from "../../ui/words.ts";
import type { Act } from "./list-item.tsx";
import { nameOf } from "./list-name.ts";

/** The lists that were deleted lately, to bring back or to erase at once. */
export function DeletedLists(props: {
  lists: readonly ListSummary[];
  classes: readonly SavedClass[];
  act: Act;
}): JSX.Element | null {
  const { lists, act } = props;
  const [asking, setAsking] = useState(false);
  if (lists.length === 0) return null;
  const losingMarks = props.classes.filter(({ assigned }) =>
    assigned.some(({ listId }) => lists.some(({ id }) => id === listId)),
  );
  const erase = (): void => {
    setAsking(false);
    act(() => Promise.all(lists.map(({ id }) => library.erase(id))));
  };
  return (
    <details class="card library-deleted">
      <summary>{t("Deleted lists ({count})", { count: lists.length })}</summary>
      <p class="muted">
        {t("They are erased {days} days after you delete them, unless a markbook uses them.", {
          days: LIBRARY_LIMITS.deletedDays,
        })}
      </p>
      <ul>
        {lists.map((list) => (
          <li key={list.id}>
            <bdi>{nameOf(list)}</bdi>
            <button
              type="button"
              class="link-button"
              aria-label={t("Bring back {name}", { name: nameOf(list) })}
              onClick={() => act(() => library.bringBack(list.id))}
            >
              {t("Bring back")}
            </button>
          </li>
        ))}
      </ul>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {t("Erase them now")}
      </button>
      {asking && (
        <Dialog title={t("Erase the deleted lists?")} onClose={() => setAsking(false)}>
          <p>{t("Their words, grids and pupils’ results go for good. This cannot be undone.")}</p>
          {losingMarks.map(({ id, name }) => (
            <p key={id} class="problem">
              {rich("The markbook of {name} will lose its marks for these lists.", {
                name: <bdi>{name}</bdi>,
              })}
            </p>
          ))}
          <DialogFooter
            destructive
            action={t("Erase")}
            onAction={erase}
            cancel={t("Keep them")}
            onCancel={() => setAsking(false)}
          />
        </Dialog>
      )}
    </details>
  );
}
