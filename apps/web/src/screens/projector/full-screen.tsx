import type { JSX } from "preact";
import { IconButton } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";

const CORNERS = "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5";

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
  return <IconButton icon={{ path: CORNERS }} label={t("Full screen")} onClick={toggle} />;
}
