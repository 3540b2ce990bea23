import type { JSX } from "preact";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";

/** A button that fills the screen with the page, where the browser can. */
export function FullScreen(): JSX.Element | null {
  if (!document.fullscreenEnabled) return null;
  const toggle = (): void => {
    const { fullscreenElement, documentElement } = document;
    const change = fullscreenElement
      ? document.exitFullscreen()
      : documentElement.requestFullscreen();
    // Where it is refused, the view still fills the window.
    change.catch(() => {});
  };
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={t("Full screen")}
      title={t("Full screen")}
      onClick={toggle}
    >
      <Icon path="M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5" />
    </button>
  );
}
