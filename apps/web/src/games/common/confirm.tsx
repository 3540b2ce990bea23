import "./question.css";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Dialog } from "../../ui/dialog.tsx";
import { t } from "../../ui/words.ts";

/**
 * Asks before a move that ends the game. Carrying on is first, so it has the focus. A board's
 * dialogs load with it, or keys that were typed for one would reach the board while it came.
 */
export function Confirm(props: {
  title: string;
  text: string;
  action: string;
  onConfirm: () => void;
  onClose: () => void;
}): JSX.Element {
  const stakes = useId();
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <p id={stakes}>{props.text}</p>
      <div class="row fill">
        <button
          type="button"
          class="button primary"
          aria-describedby={stakes}
          onClick={props.onClose}
        >
          {t("Keep playing")}
        </button>
        <button
          type="button"
          class="button"
          onClick={() => {
            props.onClose();
            props.onConfirm();
          }}
        >
          {props.action}
        </button>
      </div>
    </Dialog>
  );
}
