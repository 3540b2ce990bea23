import { builtInSchedule } from "@wordtangle/io/schedule";
import { describe, expect, test } from "vitest";
import { describeInBrowser, TODAY } from "./harness.ts";
import { button, winTangle } from "./play.ts";

/** scripts/check-packages.js has the installed command write this, with a public address. */
const WRITTEN = process.env.WORDTANGLE_WRITTEN_SITE;

describe.runIf(WRITTEN)("the installed command", () =>
  describeInBrowser("its site", (site) => {
    test("plays offline from a sub-path, and makes links to its public address", async () => {
      site.folder = WRITTEN!;
      const page = await site.visit(`#/daily/tangle/${TODAY}`, { serviceWorkers: "allow" });
      expect(await page.getAttribute("meta[property='og:image']", "content")).toBe(
        "https://example.org/games/preview.png",
      );
      expect((await fetch(`${site.url}preview.png`)).status).toBe(200);
      const keptDays = () =>
        page.evaluate(async () => (await (await caches.open("wordtangle-on-use")).keys()).length);
      await expect.poll(keptDays, { timeout: 40_000 }).toBeGreaterThanOrEqual(35);

      site.down = true;
      await page.context().setOffline(true);
      await page.reload();
      await winTangle(page, (await builtInSchedule().get(TODAY)).tangle);
      await button(page, "Copy result").click();
      await page.getByText(`https://example.org/games/#/daily/tangle/${TODAY}`).waitFor();
    });
  }),
);
