import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { DIST, describeInBrowser } from "./harness.ts";

const BUDGET = 40_000;

const gzipped = (file: string): number => gzipSync(readFileSync(join(DIST, file))).length;

describeInBrowser("a cold start", (site) => {
  it.each([
    ["Daily Thread", "[role=grid]"],
    ["Daily WordTangle", "[role=grid]"],
    ["Daily Jumble", ".rack"],
  ])("fetches at most 40 kB gzipped until the %s is playable", async (name, board) => {
    // The player taps before Home has become idle, however slow this machine is.
    const noLongTimers =
      "{ const real = setTimeout; setTimeout = (run, ms, ...rest) => ms > 3000 ? 0 : real(run, ms, ...rest); }";
    const page = await site.visit("#/", {
      serviceWorkers: "allow",
      prepare: (page) => page.addInitScript(noLongTimers),
    });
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

    // A browser may ask for the manifest at any time, and any day may be today's.
    const files = [...new Set([...atHome, ...forBoard, "manifest.webmanifest"])];
    expect(files.filter((file) => file.startsWith("days/"))).toHaveLength(1);
    expect(files.join()).not.toMatch(/offline|sw\.js/);
    const gameFiles = (list: string[]) => list.filter((file) => /\/play-\w+-.*\.js$/.test(file));
    expect(gameFiles(atHome)).toEqual([]);
    expect(gameFiles(files)).toHaveLength(1);
    const days = readdirSync(join(DIST, "days")).map((file) => gzipped(`days/${file}`));
    const total = files
      .filter((file) => !file.startsWith("days/"))
      .map(gzipped)
      .reduce((sum, size) => sum + size, Math.max(...days));
    console.info(`${name}: ${total} bytes gzipped in ${files.length} files`);
    expect(total).toBeLessThanOrEqual(BUDGET);
  });
});
