import type { TanglePlaythrough } from "@wordtangle/core";
import type { JSX } from "preact";
import { prefer } from "../../platform/preferences.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";
import type { OpenGame } from "../common/open-game.ts";

/** A lantern, for `Icon`. */
export const LANTERN_ICON =
  "M9 6a3 3.5 0 0 1 6 0M8 6h8l2 4-2 11H8L6 10zm4 6c-2.5 3-1 5 0 5s2.5-2 0-5";

/** Whether the player may still take up the lantern or put it down. A set decides for its pupils. */
export function mayChooseLantern({ record, playthrough }: OpenGame): boolean {
  return Boolean(record.id) && playthrough.getMoves().length === 0;
}

/** The switch that is offered before the first move. The choice holds for later games too. */
export function LanternChoice(props: {
  game: OpenGame;
  playthrough: TanglePlaythrough;
  notify(notice: string): void;
}): JSX.Element {
  const { game, playthrough } = props;
  const isOn = Boolean(playthrough.getView().lantern);
  const change = (): void => {
    // The screen may be a move behind.
    if (!mayChooseLantern(game)) return;
    playthrough.allow({ lantern: !isOn });
    prefer({ lantern: !isOn });
    props.notify(isOn ? t("The whole board is lit.") : "");
    game.save();
  };
  return (
    <button
      type="button"
      class={isOn ? "button primary" : "button"}
      aria-pressed={isOn}
      onClick={change}
    >
      <Icon path={LANTERN_ICON} />
      {t("Lantern")}
    </button>
  );
}
