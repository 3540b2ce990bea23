import { installer, TAB_LOCK } from "../platform/release.ts";
import { PAGE_SHOWN } from "../ui/page.tsx";

/** How long Home is left alone before it counts as idle, in milliseconds. */
const IDLE = 4000;

/**
 * Starts offline support once the first page beyond Home is showing, Home is idle or the tab is put
 * aside, so that it does not compete with the first board. An installed app starts it at once.
 */
export function prepareOffline(): void {
  let started = false;
  const start = (): void => {
    // Plain http has no service workers, and `npm run dev` serves none.
    if (started || !navigator.serviceWorker || import.meta.env.DEV) return;
    started = true;
    // Where the browser refuses any of this, the app still works online.
    import("./offline.ts")
      .then(({ keepOffline }) => keepOffline())
      .catch(() => {
        started = false;
      });
  };
  navigator.locks
    ?.request(TAB_LOCK, { mode: "shared" }, () => new Promise(() => {}))
    .catch(() => {});
  for (const type of [PAGE_SHOWN, "appinstalled", "online"]) addEventListener(type, start);
  addEventListener("visibilitychange", () => document.hidden && start());
  setTimeout(() => location.hash.length < 3 && start(), IDLE);
  addEventListener("beforeinstallprompt", (offer: Event & { prompt?(): Promise<unknown> }) =>
    installer.set(async () => offer.prompt?.()),
  );
  const installed = matchMedia("(display-mode: standalone)").matches;
  if (installed || navigator.serviceWorker?.controller) start();
}
