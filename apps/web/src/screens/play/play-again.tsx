import type { JSX } from "preact";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";

/** The closing panel's button for another go at the same puzzle. */
export function PlayAgain({ onClick }: { onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="button" onClick={onClick}>
      <Icon name="undo" />
      {t("Play again")}
    </button>
  );
}
