import { printable } from "@wordtangle/io";
import { withGroupTitle } from "@wordtangle/io/internal/library";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";
import { ADD_ICON } from "./list-tools.tsx";
import { edit } from "./open-lists.ts";
import { followWeek } from "./week.ts";

/** The heading of a week or unit in the table, whose title is that of its games. */
export function GroupRow({ group, onAdd }: { group: string; onAdd: () => void }): JSX.Element {
  const [typed, setTyped] = useState(group);
  useLayoutEffect(() => setTyped(group), [group]);
  const addLabel = group ? t("Add a word to {group}", { group }) : t("Add a word to this group");
  // Not as it is typed: on the way to "Week 10", "Week 1" would swallow its words.
  const rename = (): void => {
    const title = printable(typed).trim();
    if (title === group) return;
    edit((list) => withGroupTitle(list, group, title), t("A week or unit was renamed."));
    followWeek(group, title);
  };
  return (
    <tr class="create-group">
      <td colSpan={3}>
        <input
          dir="auto"
          autocomplete="off"
          placeholder={t("No title")}
          aria-label={t("Week or unit")}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onChange={rename}
        />
      </td>
      <td>
        <button
          type="button"
          class="icon-button"
          aria-label={addLabel}
          title={addLabel}
          onClick={onAdd}
        >
          <Icon path={ADD_ICON} />
        </button>
      </td>
    </tr>
  );
}
