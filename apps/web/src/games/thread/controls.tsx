import { formatStars, PULLS, type ThreadView } from "@wordtangle/core";
import type { JSX } from "preact";
import { Icon } from "../../ui/icon.tsx";
import { t, tn } from "../../ui/words.ts";
import { GiveUp } from "../common/controls.tsx";

interface ControlsProps {
  readonly view: ThreadView;
  readonly canPull: boolean;
  /** There is a word to pull. */
  readonly ready: boolean;
  readonly lesson: boolean;
  onHint(): void;
  onPull(): void;
  onGiveUp(): void;
}

/** Hint, Pull the thread and Give up. */
export function ThreadControls(props: ControlsProps): JSX.Element {
  const { view, canPull } = props;
  return (
    <div class={canPull ? "controls row" : "controls row fill"}>
      {!view.hintsOff && (
        <button type="button" class="button" onClick={props.onHint}>
          <Icon name="hint" />
          {t("Hint")}
        </button>
      )}
      {canPull && <PullButton {...props} />}
      <GiveUp compact={canPull && !view.hintsOff} lesson={props.lesson} onGiveUp={props.onGiveUp} />
    </div>
  );
}

function PullButton({ view, ready, onPull }: ControlsProps): JSX.Element {
  const { starsAtStake, pullsLeft } = view;
  return (
    <button
      type="button"
      class={ready ? "button pull primary" : "button pull"}
      aria-description={t("Worth {stars} of 3 stars. {left} of {pulls} pulls left.", {
        stars: starsAtStake,
        left: pullsLeft,
        pulls: PULLS,
      })}
      onClick={onPull}
    >
      {t("Pull the thread")}
      <small aria-hidden="true">
        {formatStars(starsAtStake)} ·{" "}
        {pullsLeft === 1 ? t("last pull") : tn("1 pull", "{count} pulls", { count: pullsLeft })}
      </small>
    </button>
  );
}
