import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { UndoBar } from "../../ui/undo-bar.tsx";
import { t } from "../../ui/words.ts";
import { editing } from "./open-lists.ts";

/** Offers to undo the last step, when it threw something away. */
export function LastStep(): JSX.Element {
  const { history } = editing();
  const { done, offered } = history.steps.use();
  return (
    <UndoBar
      what={offered ? done.at(-1)?.what : undefined}
      onUndo={() => editing().undo()}
      onDismiss={() => history.dismiss()}
    />
  );
}

/** A button, once there are steps, that lists them to undo and redo. */
export function HistoryButton(): JSX.Element | null {
  const { done, undone } = editing().history.steps.use();
  const [open, setOpen] = useState(false);
  if (done.length + undone.length === 0) return null;
  const close = (): void => {
    setOpen(false);
    editing().history.dismiss();
  };
  return (
    <>
      <button type="button" class="tool" onClick={() => setOpen(true)}>
        <Icon name="undo" />
        {t("History")}
      </button>
      {open && (
        <Dialog title={t("History")} onClose={close}>
          <p class="muted">
            {t("The latest step is first. Undoing one also undoes those above it.")}
          </p>
          <ol class="create-history">
            {[...undone, ...done.toReversed()].map(({ what }, at) => {
              const back = at - undone.length + 1;
              const redo = (): void => {
                for (let step = back; step <= 0; step++) editing().redo();
              };
              return (
                <li key={at} class={back > 0 ? undefined : "undone"}>
                  <span id={`create-step-${at}`}>{what}</span>
                  <button
                    type="button"
                    class="link-button"
                    aria-describedby={`create-step-${at}`}
                    onClick={back > 0 ? () => editing().undo(back) : redo}
                  >
                    {back > 0 ? t("Undo") : t("Redo")}
                  </button>
                </li>
              );
            })}
          </ol>
          <button type="button" class="button" onClick={close}>
            {t("Close")}
          </button>
        </Dialog>
      )}
    </>
  );
}
