// Home, Stats and the archive with 10,000 games in IndexedDB, against the same with none.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DAILY_KINDS } from "@wordtangle/core";
import { chromium, type Page } from "playwright-core";
import { playHistory } from "../../../packages/io/bench/history.ts";
import { medians, verdict } from "../../../packages/io/bench/timing.ts";
import { CHROMIUM } from "../test/find-browser.ts";
import { browserFlags, launchSite, PHONE } from "../test/site.ts";

const GAMES = 10_000;
const RUNS = 11;

/** What each screen must show, and how many times, before it counts as shown. */
const SIGHTS = {
  cards: [".daily strong:not(:empty)", DAILY_KINDS.length],
  streaks: [".daily .streak", DAILY_KINDS.length],
  unfinished: [".unfinished", 1],
  stats: [".stats-games", 1],
  archive: [".archive-calendar", 1],
} as const;

type Sight = keyof typeof SIGHTS;

interface Watched {
  /** When the frame with each sight had been painted, in milliseconds from the navigation. */
  seen: Record<string, Promise<number>>;
  longestTask: number;
}

/** In the page, from its start. */
function watch(sights: typeof SIGHTS): void {
  const watched = Object.assign(window, { seen: {}, longestTask: 0 } as Watched);
  for (const [name, [selector, count]] of Object.entries(sights)) {
    watched.seen[name] = new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        if (document.querySelectorAll(selector).length < count) return;
        observer.disconnect();
        requestAnimationFrame(() => {
          // A message posted during a frame is delivered once that frame has been painted.
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now());
          port2.postMessage(null);
        });
      }).observe(document, { subtree: true, childList: true, characterData: true });
    });
  }
  new PerformanceObserver((tasks) => {
    const times = tasks.getEntries().map(({ duration }) => duration);
    watched.longestTask = Math.max(watched.longestTask, ...times);
  }).observe({ type: "longtask" });
}

const timeOf = (page: Page, sight: Sight): Promise<number> =>
  page.evaluate((name) => (window as unknown as Watched).seen[name]!, sight);

const { saves, lastDay } = await playHistory(GAMES);
const site = await launchSite();
// Only the server is wanted. The tests' own profiles keep their databases in memory.
await site.browser.close();
const profile = mkdtempSync(join(tmpdir(), "wordtangle-bench-"));
const browser = await chromium.launchPersistentContext(profile, {
  ...PHONE,
  executablePath: CHROMIUM,
  args: browserFlags(),
});
// Two names for the one server, so that each has a database of its own.
const [empty, full] = [site.url.replace("127.0.0.1", "localhost"), site.url];

async function inNewTab<T>(address: string, look: (page: Page) => Promise<T>): Promise<T> {
  const page = await browser.newPage();
  await page.goto(address, { waitUntil: "commit" });
  return look(page).finally(() => page.close());
}

const timed = (address: string, sight: Sight) => () =>
  inNewTab(address, (page) => timeOf(page, sight));

/** A returning player has the app installed by its service worker, and its database made. */
async function install(page: Page): Promise<void> {
  await timeOf(page, "cards");
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
}

function fill(page: Page): Promise<unknown> {
  return page.evaluate(
    async (json) => {
      const opening = indexedDB.open("wordtangle");
      await new Promise((opened) => (opening.onsuccess = opened));
      const store = opening.result.transaction("saves", "readwrite").objectStore("saves");
      for (const [key, text] of JSON.parse(json)) store.put(text, key);
      await new Promise((stored) => (store.transaction.oncomplete = stored));
    },
    JSON.stringify([...saves]),
  );
}

async function reportFirstVisit(page: Page): Promise<void> {
  const times = await Promise.all([
    timeOf(page, "cards"),
    timeOf(page, "unfinished"),
    timeOf(page, "streaks"),
  ]);
  const [cards, unfinished, streaks] = times.map(Math.round);
  const longest = await page.evaluate(() => (window as unknown as Watched).longestTask);
  console.log(
    `Home with no summary yet: dailies at ${cards} ms, unfinished games at ${unfinished} ms, ` +
      `streaks at ${streaks} ms; no task took over ${Math.max(50, longest)} ms`,
  );
}

try {
  const ahead = Date.parse(`${lastDay}T20:00`) - Date.now();
  await browser.addInitScript(`{ const real = Date.now; Date.now = () => real() + ${ahead}; }`);
  // tsx wraps named functions in a helper that the page lacks.
  await browser.addInitScript(
    `window.__name = (named) => named; (${watch})(${JSON.stringify(SIGHTS)})`,
  );
  await inNewTab(empty, install);
  await inNewTab(full, (page) => install(page).then(() => fill(page)));
  await inNewTab(full, reportFirstVisit);
  verdict(
    "Home's streaks with 10,000 games / its dailies with none",
    await medians(RUNS, [timed(empty, "cards"), timed(full, "streaks")]),
    3,
  );
  for (const screen of ["stats", "archive"] as const) {
    const tasks = [empty, full].map((home) => timed(`${home}#/${screen}`, screen));
    verdict(`#/${screen} with 10,000 games / with none`, await medians(5, tasks));
  }
} finally {
  await browser.close();
  await site.close();
  rmSync(profile, { recursive: true });
}
