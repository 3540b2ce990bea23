// A markbook of 150 pupils by 40 assignments against an empty one, and results by the thousand.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "playwright-core";
import { medians, verdict } from "../../../packages/io/bench/timing.ts";
import { CHROMIUM } from "../test/find-browser.ts";
import { restoreClass, schoolYear, someResult } from "../test/school.ts";
import { browserFlags, DESKTOP, launchSite } from "../test/site.ts";

const RUNS = 7;

/** In the page: when the markbook had been painted, and the longest that the page was ever busy. */
const WATCH = `
  window.longestTask = 0;
  new PerformanceObserver((tasks) => {
    longestTask = Math.max(longestTask, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  window.opened = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".markbook, .no-work")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { subtree: true, childList: true });
  });`;

const site = await launchSite();
// Only the server is wanted. The tests' own profiles keep their databases in memory.
await site.browser.close();
const profile = mkdtempSync(join(tmpdir(), "wordtangle-bench-"));
const browser = await chromium.launchPersistentContext(profile, {
  ...DESKTOP,
  executablePath: CHROMIUM,
  args: [...browserFlags(), "--enable-precise-memory-info"],
});

async function inNewTab<T>(address: string, look: (page: Page) => Promise<T>): Promise<T> {
  const page = await browser.newPage();
  await page.goto(address, { waitUntil: "commit" });
  return look(page).finally(() => page.close());
}

/** Each name for the one server has a database of its own. */
async function school(name: string, pupils: number, weeks: number) {
  const year = await schoolYear(pupils, weeks);
  const home = site.url.replace("127.0.0.1", `${name}.localhost`);
  await inNewTab(`${home}#/library`, async (page) => {
    await restoreClass(page, year.backup);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  });
  return { ...year, address: `${home}#/class/${year.id}` };
}

async function report(page: Page, what: string, began: number): Promise<void> {
  const took = Math.round(performance.now() - began);
  const [longest, megabytes, elements] = await page.evaluate<number[]>(
    `[longestTask, performance.memory.usedJSHeapSize / 1e6, document.querySelectorAll("*").length].map(Math.round)`,
  );
  console.log(
    `${what}: ${took} ms; no task over ${Math.max(50, longest!)} ms; ${megabytes} MB of heap; ${elements} elements`,
  );
  await page.evaluate("longestTask = 0");
}

async function addResults(
  pupils: number,
  { address, names, sets }: Awaited<ReturnType<typeof school>>,
) {
  const text = names.map((name, at) => someResult(sets.at(-1)!, name.toLowerCase(), at)).join("\n");
  await inNewTab(address, async (page) => {
    await page.evaluate("opened.then(() => { longestTask = 0; })");
    let began = performance.now();
    const file = { name: "form.csv", mimeType: "text/csv", buffer: Buffer.from(text) };
    await page.getByLabel("Spreadsheet").setInputFiles(file);
    await page.locator(".missing", { hasText: "Everyone" }).waitFor();
    await report(page, `Adding ${pupils} results to ${sets.length} assignments`, began);
    began = performance.now();
    await page.locator(".markbook thead a").last().click();
    await page.locator(".legend").waitFor();
    await report(page, "Opening their table of words", began);
  });
}

try {
  await browser.addInitScript(WATCH);
  const [empty, full] = [await school("empty", 1, 0), await school("full", 150, 40)];
  const timings = [empty, full].map(
    ({ address }) =>
      () =>
        inNewTab(address, (page) => page.evaluate<number>("opened")),
  );
  verdict("A markbook of 150 by 40 / an empty one", await medians(RUNS, timings), 3);
  await addResults(150, full);
  await addResults(1_500, await school("large", 1_500, 4));
} finally {
  await browser.close();
  await site.close();
  rmSync(profile, { recursive: true });
}
