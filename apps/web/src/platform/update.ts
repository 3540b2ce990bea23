import { PAGE_SHOWN } from "../ui/page.tsx";
import { sharedValue } from "../ui/shared-value.ts";

/** Switches to a release that has been downloaded; `null` while there is none. */
export const update = sharedValue<(() => void) | null>(null);

/** Every open tab holds a share of this lock, so that tabs can be counted. */
export const TAB_LOCK = "wordtangle-tab";

/**
 * Starts offline support once the first page beyond the home screen is showing, or the tab is put
 * aside, so that it never competes with the first board. An installed app starts it at once.
 */
export function prepareOffline(): void {
  let started = false;
  const start = (): void => {
    if (started) return;
    started = true;
    // Where the browser refuses any of this, the app still works online.
    import("./offline.ts").then(({ keepOffline }) => keepOffline()).catch(() => {});
  };
  navigator.locks
    ?.request(TAB_LOCK, { mode: "shared" }, () => new Promise(() => {}))
    .catch(() => {});
  for (const type of [PAGE_SHOWN, "appinstalled"]) addEventListener(type, start);
  addEventListener("visibilitychange", () => document.hidden && start());
  const installed = matchMedia("(display-mode: standalone)").matches;
  if (installed || navigator.serviceWorker?.controller) start();
}
