import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/icon.tsx";
import { lazy } from "../../ui/lazy.tsx";

/** Asks before a move that ends the game. */
export const Confirm = lazy(() => import("./confirm.tsx"));

/** Undo, Hint and Give up. */
export function Controls(props: {
  canUndo: boolean;
  hintLabel?: string;
  /** Giving up a lesson costs nothing. */
  lesson: boolean;
  onUndo: () => void;
  onHint: () => void;
  onGiveUp: () => void;
}): JSX.Element {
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
      <GiveUp lesson={props.lesson} onGiveUp={props.onGiveUp} />
    </div>
  );
}

/** The button that ends a game, after asking. A `compact` one shows only its flag. */
export function GiveUp(props: {
  lesson: boolean;
  compact?: boolean;
  onGiveUp: () => void;
}): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        <Icon name="flag" />
        <span class={props.compact ? "unseen" : undefined}>Give up</span>
      </button>
      {asking && (
        <Confirm
          title="Give up?"
          text={
            props.lesson
              ? "You will see the solution, and can try the lesson again."
              : "The game will count as lost, and you will see the solution."
          }
          action="Show the solution"
          onConfirm={props.onGiveUp}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
