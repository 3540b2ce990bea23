import { printable } from "@wordtangle/io";
import { hasGroup, withGroupTitle } from "@wordtangle/io/internal/library";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";
import { ADD_ICON } from "./list-tools.tsx";
import { edit, editing } from "./open-lists.ts";
import { followWeek } from "./week.ts";

const titleIn = (text: string): string => printable(text).trim();

/** The heading of a week or unit in the table, whose title is that of its games. */
export function GroupRow({ group, onAdd }: { group: string; onAdd: () => void }): JSX.Element {
  const [typed, setTyped] = useState(group);
  // The space that has just been typed after a title stays.
  useLayoutEffect(() => setTyped((old) => (titleIn(old) === group ? old : group)), [group]);
  const addLabel = group ? t("Add a word to {group}", { group }) : t("Add a word to this group");
  const rename = (title: string): void => {
    if (title === group) return;
    edit((list) => withGroupTitle(list, group, title), t("A week or unit was renamed."));
    followWeek(group, title);
  };
  const type = (text: string): void => {
    setTyped(text);
    // Two weeks are joined only when the field is left: "Week 1" is also on the way to "Week 10".
    const title = titleIn(text);
    if (title && !hasGroup(editing().list.get(), title)) rename(title);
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
          onInput={({ currentTarget }) => type(currentTarget.value)}
          onChange={({ currentTarget }) => rename(titleIn(currentTarget.value))}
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
