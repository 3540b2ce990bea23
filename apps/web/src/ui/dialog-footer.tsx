import type { ComponentChildren, JSX } from "preact";
import type { Task } from "./use-task.tsx";
import { t } from "./words.ts";

/** The end of a dialog: why its task failed, a way out, and the button that does the work. */
export function DialogFooter(props: {
  action: string;
  /** Without this, the button submits its form. */
  onAction?: () => void;
  /** The words for the way out, if not "Cancel". */
  cancel?: string;
  onCancel: () => void;
  task?: Task;
  /** The action cannot be undone, so the way out is the main button. */
  destructive?: boolean;
  /** More buttons, between the two. */
  children?: ComponentChildren;
}): JSX.Element {
  const { task, destructive, onAction } = props;
  return (
    <>
      {task?.problem}
      <div class="row fill">
        <button
          type="button"
          class={destructive ? "button primary" : "button"}
          onClick={props.onCancel}
        >
          {props.cancel ?? t("Cancel")}
        </button>
        {props.children}
        <button
          type={onAction ? "button" : "submit"}
          class={destructive ? "button" : "button primary"}
          aria-disabled={task?.busy}
          onClick={onAction}
        >
          {props.action}
        </button>
      </div>
    </>
  );
}
