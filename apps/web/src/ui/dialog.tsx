import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { dialogsClosed } from "./dialogs-closed.ts";

/** A modal dialog, open for as long as it is drawn. Escape calls `onClose`. */
export function Dialog(props: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const closed = useRef(false);
  // The `close` event comes late, after any keys that are waiting, so Escape is heard by `cancel`.
  // A late `close` from a dialog that has gone is ignored, or it would shut the next one.
  const onClose = ({ target }: Event): void => {
    if (closed.current || target !== dialog.current) return;
    closed.current = true;
    props.onClose();
  };
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // Closing, and not just removing it, hands the focus back.
    return () => {
      closed.current = true;
      element.close();
      dialogsClosed.set(dialogsClosed.get() + 1);
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class="card stack"
      aria-labelledby={id}
      onCancel={onClose}
      onClose={onClose}
    >
      <h2 id={id}>{props.title}</h2>
      {props.children}
    </dialog>
  );
}
