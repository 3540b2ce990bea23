import type { JSX } from "preact";
import { IconButton } from "./icon.tsx";
import { t } from "./words.ts";
import "./link-button.css";
import "./undo-bar.css";

/** A bar at the foot of the screen that says what was thrown away, and offers it back. */
export function UndoBar(props: {
  /** Without a sentence there is no bar. */
  what: string | undefined;
  onUndo: () => void;
  onDismiss: () => void;
}): JSX.Element {
  return (
    <div class="undo-bar" role="status">
      {props.what && (
        <div>
          <p>{props.what}</p>
          <button type="button" class="link-button" onClick={props.onUndo}>
            {t("Undo")}
          </button>
          <IconButton icon="close" label={t("Dismiss")} onClick={props.onDismiss} />
        </div>
      )}
    </div>
  );
}
