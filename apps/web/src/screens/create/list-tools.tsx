import type { ComponentChildren, JSX } from "preact";
import { FOLDER_ICON } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";
import { startNewList } from "./open-lists.ts";

/** The stroke of a plus sign. */
export const ADD_ICON = "M12 5v14M5 12h14";

/** The ways to other lists, above the one on show. */
export function ListTools(props: { isBlank: boolean; children?: ComponentChildren }): JSX.Element {
  return (
    <nav class="create-tools" aria-label={t("Lists")}>
      <a class="tool" href="#/library">
        <Icon path={FOLDER_ICON} />
        {t("My lists")}
      </a>
      {!props.isBlank && (
        <button type="button" class="tool" onClick={startNewList}>
          <Icon path={ADD_ICON} />
          {t("New list")}
        </button>
      )}
      {props.children}
    </nav>
  );
}
