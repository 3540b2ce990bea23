import type { JSX } from "preact";
import { Icon } from "../../ui/icon.tsx";

/** The closing panel's button for another go at the same puzzle. */
export function PlayAgain({ onClick }: { onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="button" onClick={onClick}>
      <Icon name="undo" />
      Play again
    </button>
  );
}
