import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";
import { Confirm } from "./confirm.tsx";
import type { Quit } from "./open-game.ts";

/** Undo, Hint and Give up. */
export function Controls(props: {
  canUndo: boolean;
  /** Takes the place of Undo, before there is anything to undo. */
  beforeUndo?: ComponentChildren;
  hintLabel?: string;
  hintsOff?: boolean;
  quit?: Quit;
  /** Giving up a lesson costs nothing. */
  lesson: boolean;
  onUndo: () => void;
  onHint: () => void;
  onGiveUp: Parameters<Quit>[0];
}): JSX.Element {
  return (
    <div class="controls row fill">
      {props.beforeUndo || (
        <button type="button" class="button" aria-disabled={!props.canUndo} onClick={props.onUndo}>
          <Icon name="undo" />
          {t("Undo")}
        </button>
      )}
      {!props.hintsOff && (
        <button type="button" class="button" onClick={props.onHint}>
          <Icon name="hint" />
          {props.hintLabel ?? t("Hint")}
        </button>
      )}
      {props.quit?.(props.onGiveUp) ?? <GiveUp lesson={props.lesson} onGiveUp={props.onGiveUp} />}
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
        <span class={props.compact ? "unseen" : undefined}>{t("Give up")}</span>
      </button>
      {asking && (
        <Confirm
          title={t("Give up?")}
          text={
            props.lesson
              ? t("You will see the solution, and can try the lesson again.")
              : t("The game will count as lost, and you will see the solution.")
          }
          action={t("Show the solution")}
          onConfirm={props.onGiveUp}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
