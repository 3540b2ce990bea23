import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DAILY_KINDS } from "@wordtangle/core";
import { expect, it } from "vitest";
import { languageTags } from "../build/languages/po.ts";
import { DIST, describeInBrowser } from "./harness.ts";
import { HOLD_TIMERS } from "./page-scripts.ts";

/** Every game in English and Spanish, and in each other language the game with the most to say. */
const STARTS = [
  ...DAILY_KINDS.map((kind) => ["en", 48_000, kind] as const),
  ...DAILY_KINDS.filter((kind) => kind !== "tangle").map((kind) => ["es", 64_000, kind] as const),
  ...languageTags().map((tag) => [tag, 64_000, "tangle"] as const),
];

const gzipped = (file: string): number => gzipSync(readFileSync(join(DIST, file))).length;

it("keeps every game's rules out of the file that all visits fetch", () => {
  const [, app] = /src="\.\/(assets\/.*?\.js)"/.exec(
    readFileSync(join(DIST, "index.html"), "utf8"),
  )!;
  const script = readFileSync(join(DIST, app!), "utf8");
  expect(DAILY_KINDS.filter((kind) => script.includes(`${kind}.won`))).toEqual([]);
});

describeInBrowser("a cold start @slow", (site) => {
  it.each(STARTS)(
    "in %s fetches at most %i bytes gzipped until the daily %s is playable",
    async (locale, budget, kind) => {
      const board = kind === "jumble" ? ".rack" : "[role=grid]";
      // Installing for offline play takes seconds, and is the same in every language.
      if (locale !== "en") site.intercept = (file, body) => (file === "sw.js" ? "// Empty." : body);
      const page = await site.visit("#/", {
        locale,
        serviceWorkers: "allow",
        // The player taps before Home has become idle, however slow this machine is.
        prepare: (page) => page.addInitScript(HOLD_TIMERS),
      });
      await page.locator(".daily strong:not(:empty)").first().waitFor();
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
      await page.locator(`a[href^="#/daily/${kind}"]`).tap();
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
      console.info(`${kind} in ${locale}: ${total} bytes gzipped in ${files.length} files`);
      expect(total).toBeLessThanOrEqual(budget);
    },
  );
});
