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
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // Closing, and not just removing it, hands the focus back.
    return () => {
      element.close();
      dialogsClosed.set(dialogsClosed.get() + 1);
    };
  }, []);
  return (
    <dialog ref={dialog} class="card stack" aria-labelledby={id} onClose={props.onClose}>
      <h2 id={id}>{props.title}</h2>
      {props.children}
    </dialog>
  );
}
