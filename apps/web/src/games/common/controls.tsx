import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useWindowEvents } from "../../ui/use-window-events.ts";

/** Asks before a move that ends the game. Carrying on is first, so it has the focus. */
export function Confirm(props: {
  title: string;
  text: string;
  action: string;
  onConfirm: () => void;
  onClose: () => void;
}): JSX.Element {
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <p id="stakes">{props.text}</p>
      <div class="row fill">
        <button
          type="button"
          class="button primary"
          aria-describedby="stakes"
          onClick={props.onClose}
        >
          Keep playing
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

/** Undo, Hint and Give up. */
export function Controls(props: {
  canUndo: boolean;
  hintLabel?: string;
  onUndo: () => void;
  onHint: () => void;
  onGiveUp: () => void;
}): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <div class="controls row fill">
      <button type="button" class="button" aria-disabled={!props.canUndo} onClick={props.onUndo}>
        <Icon name="undo" />
        Undo
      </button>
      <button type="button" class="button" onClick={props.onHint}>
        <Icon name="hint" />
        {props.hintLabel ?? "Hint"}
      </button>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        <Icon name="flag" />
        Give up
      </button>
      {asking && (
        <Confirm
          title="Give up?"
          text="The game will count as lost, and you will see the solution."
          action="Show the solution"
          onConfirm={props.onGiveUp}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

/** Hears keys wherever the focus is, except in a dialog. `handle` says whether it used the key. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  useWindowEvents(["keydown"], (event: KeyboardEvent) => {
    if (!document.querySelector("dialog") && handle(event)) event.preventDefault();
  });
}
