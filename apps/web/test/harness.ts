import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type axe from "axe-core";
import type { Page } from "playwright-core";
import { afterEach, describe, expect, test } from "vitest";
import { CHROMIUM } from "./find-browser.ts";
import { DIST, launchSite, type Site } from "./site.ts";

export { DESKTOP, DIST, PHONE, type Site, TODAY } from "./site.ts";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** One browser serves all of a worker's files. Each visit still gets a profile of its own. */
// biome-ignore lint/correctness/noEmptyPattern: vitest reads the pattern to learn what is needed.
const withSite = test.extend("launched", { scope: "worker" }, async ({}, { onCleanup }) => {
  const site = await launchSite({ frugal: true });
  onCleanup(site.close);
  return site;
});

/**
 * A suite with the built app and a browser, skipped when there is none. `site` is ready inside
 * its tests, each of which also fails on any of `site.faults`.
 */
export function describeInBrowser(name: string, suite: (site: Site) => void): void {
  describe.skipIf(!CHROMIUM)(name, () => {
    let site: Site;
    withSite.beforeAll(({ launched }) => {
      site = launched;
    });
    afterEach(async () => {
      for (const context of site.browser.contexts()) await context.close();
      site.folder = DIST;
      site.down = false;
      site.intercept = null;
      expect(site.faults.splice(0)).toEqual([]);
    });
    suite(
      new Proxy({} as Site, {
        get: (_, key) => Reflect.get(site, key),
        set: (_, key, value) => Reflect.set(site, key, value),
      }),
    );
  });
}

/** Wakes a tab at another moment, from which its clock runs on. */
export async function passTime(page: Page, moment: string): Promise<void> {
  await page.evaluate((wanted) => {
    const before = Date.now;
    const shift = wanted - before();
    Date.now = () => before() + shift;
    dispatchEvent(new Event("focus"));
  }, Date.parse(moment));
}

/** Runs all of axe on what is showing, then its colour rules again in each other theme. */
export async function expectAccessible(page: Page): Promise<void> {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(`${AXE};0`);
  const violations = await page.evaluate(async () => {
    const { run } = (window as unknown as { axe: typeof axe }).axe;
    const { dataset } = document.documentElement;
    const chosen = dataset.theme;
    const found: string[] = [];
    for (const theme of ["light", "dark", "contrast"]) {
      dataset.theme = theme;
      const options: axe.RunOptions =
        theme === "light"
          ? { rules: { "target-size": { enabled: true } } }
          : { runOnly: ["color-contrast", "link-in-text-block"] };
      const report = await run({ ...options, preload: false, resultTypes: ["violations"] });
      for (const { id, nodes } of report.violations) {
        found.push(`${theme}: ${id}: ${nodes[0]!.html} ${nodes[0]!.failureSummary}`);
      }
    }
    dataset.theme = chosen;
    return found;
  });
  expect(violations).toEqual([]);
}
