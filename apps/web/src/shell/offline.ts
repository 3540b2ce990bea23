import { addDays } from "@wordtangle/core";
import { today } from "../platform/clock.ts";
import { TAB_LOCK, update } from "../platform/release.ts";
import { dailyOf } from "../platform/schedule.ts";
import { keepLanguage } from "../ui/keep-language.ts";
import { loadLanguage } from "../ui/language.ts";
import { warn } from "../ui/warnings.tsx";
import { t } from "../ui/words.ts";

/** Days of dailies that are kept ready, today included. */
const DAYS_KEPT = 35;

/** Installs the app for offline play, keeps the coming dailies and watches for a new release. */
export async function keepOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  loadLanguage("teaching");
  const registration = await serviceWorker.register("sw.js");
  const offerUpdate = (): void => {
    if (registration.waiting && registration.active) update.set(() => switchRelease(registration));
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", offerUpdate);
  registration.addEventListener("updatefound", watch);
  watch();
  offerUpdate();
  // An installed app may stay open for weeks.
  addEventListener("visibilitychange", () => {
    if (!document.hidden) Promise.allSettled([registration.update(), fetchComingDays()]);
  });
  const keep = () => Promise.allSettled([fetchComingDays(), keepLanguage()]);
  addEventListener("online", keep);
  if (serviceWorker.controller) await keep();
  else serviceWorker.addEventListener("controllerchange", keep, { once: true });
}

/** The service worker keeps each day that passes through it. */
async function fetchComingDays(): Promise<void> {
  const dates = Array.from({ length: DAYS_KEPT }, (_, ahead) => addDays(today(), ahead));
  await Promise.allSettled(dates.map((date) => dailyOf(date, { afresh: true })));
}

/** A new release drops the old one's files, so it waits while another tab could ask for them. */
async function switchRelease(registration: ServiceWorkerRegistration): Promise<void> {
  // Before Safari 15.4 tabs cannot be counted; one that loses its files offers to reload.
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  if (held.filter(({ name }) => name === TAB_LOCK).length > 1) {
    return warn(t("WordTangle is open in another tab. Close that one, then update."));
  }
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.waiting?.postMessage({ type: "SKIP_WAITING" });
}
