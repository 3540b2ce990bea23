import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SCHEDULE_WEEKS } from "@wordtangle/io/schedule";
import { expect, it } from "vitest";
import { DIST, describeInBrowser } from "./harness.ts";

const BUDGET = 40_000;

const gzipped = (contents: string | Buffer): number => gzipSync(contents).length;

describeInBrowser("a cold start", (site) => {
  it.each([
    ["Daily WordTangle", "[role=grid]"],
    ["Daily Jumble", ".rack"],
  ])("fetches at most 40 kB gzipped until the %s is playable", async (name, board) => {
    const page = await site.visit("#/", { serviceWorkers: "allow" });
    await page.getByText("to trace").waitFor();
    await page.waitForLoadState("networkidle");
    expect(site.served).not.toContain("sw.js");

    const fetchedLater = page.evaluate(async (board) => {
      await new Promise<void>((resolve) => {
        const look = () => document.querySelector(board) && resolve();
        new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
      });
      const playable = performance.now();
      await navigator.serviceWorker.ready;
      const early = performance
        .getEntriesByType("resource")
        .filter((file) => file.startTime <= playable);
      return early.map((file) => file.name);
    }, board);
    const atHome = [...site.served];
    await page.getByRole("link", { name }).tap();
    const forBoard = (await fetchedLater).map((url) => url.slice(site.url.length));

    // A browser may ask for the manifest at any time, and any week may be today's.
    const files = [...new Set([...atHome, ...forBoard, "manifest.webmanifest"])];
    expect(files.filter((file) => file.startsWith("weeks/"))).toHaveLength(1);
    expect(files.join()).not.toMatch(/offline|sw\.js/);
    const total = files
      .filter((file) => !file.startsWith("weeks/"))
      .map((file) => gzipped(readFileSync(join(DIST, file))))
      .reduce((sum, size) => sum + size, Math.max(...SCHEDULE_WEEKS.map(gzipped)));
    console.info(`${name}: ${total} bytes gzipped in ${files.length} files`);
    expect(total).toBeLessThanOrEqual(BUDGET);
  });
});
