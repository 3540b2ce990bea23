import { fileURLToPath } from "node:url";
import { generateTangles } from "@wordtangle/core";
import type { Page } from "playwright-core";
import { build, type Rolldown } from "vite";
import { expect, it } from "vitest";
import type * as Printing from "../src/platform/print.ts";
import { DESKTOP, describeInBrowser, type Site } from "./harness.ts";

declare const printing: typeof Printing;

const clues = { ねこ: "鳴く動物 🐈 ".repeat(12), いぬ: "حيوان وفي", うさぎ: "</text><b>खरगोश" };
const entries = Object.entries(clues).map(([word, clue]) => ({ word, clue }));
const { puzzles } = generateTangles(entries, { seed: 1, title: "Pets" });

/** Opens the app, with its own styles and security policy, and the printing code as a global. */
async function visitWithPrinting(site: Site): Promise<Page> {
  const entry = fileURLToPath(new URL("../src/platform/print.ts", import.meta.url));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "silent",
    build: { write: false, lib: { entry, name: "printing", formats: ["iife"] } },
  })) as [Rolldown.RolldownOutput];
  const [{ code }, style] = output as [Rolldown.OutputChunk, Rolldown.OutputAsset];
  site.intercept = (file, body) => (file.endsWith(".css") ? `${body}${style.source}` : body);
  const page = await site.visit("#/", { ...DESKTOP, colorScheme: "dark" });
  await page.getByRole("heading").first().waitFor();
  await page.evaluate(`${code}; Object.assign(window, { printing, print() {} }); 0`);
  return page;
}

describeInBrowser("the browser's own printing @slow", (site) => {
  it("prints any script on the paper chosen, gives the app back, and makes pictures", async () => {
    const page = await visitWithPrinting(site);
    const title = await page.title();
    for (const [paper, box] of [
      ["a4", /\[0 0 59[45]\S* 84[12]/g],
      ["letter", /\[0 0 612 792/g],
    ] as const) {
      await page.evaluate(
        ([puzzles, paper]) => printing.printWorksheets(puzzles, { paper, versions: 2 }),
        [puzzles, paper] as const,
      );
      expect(await page.title()).toBe("Pets");
      const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
      expect(pdf.match(/\/MediaBox/g)).toHaveLength(4);
      expect(pdf.match(box)).toHaveLength(4);
    }

    const sheet = page.locator(".printed-pages > svg").first();
    expect(await sheet.isVisible()).toBe(false);
    await page.emulateMedia({ media: "print" });
    expect(await page.locator("#app").isVisible()).toBe(false);
    expect(await sheet.textContent()).toContain(clues.うさぎ);
    const overflowing = await sheet.evaluate((svg) =>
      [...svg.querySelectorAll("text")]
        .filter((text) => text.getBBox().x < 40 || text.getBBox().x + text.getBBox().width > 572)
        .map((text) => text.textContent),
    );
    expect(overflowing).toEqual([]);
    await page.emulateMedia({ media: "screen" });
    const pagesAfterAKey = () => page.keyboard.press("Shift").then(() => sheet.count());
    await expect.poll(pagesAfterAKey).toBe(0);
    expect(await page.title()).toBe(title);

    const pictures = await page.evaluate(async (puzzle) => {
      const png = await createImageBitmap(await printing.pictureOf(puzzle, { format: "png" }));
      const key = await printing.pictureOf(puzzle, { format: "svg", key: true });
      const context = new OffscreenCanvas(png.width, png.height).getContext("2d")!;
      context.drawImage(png, 0, 0);
      const inked = context.getImageData(0, 0, png.width, png.height).data.includes(0);
      return { width: png.width, inked, key: await key.text() };
    }, puzzles[0]!);
    expect(pictures).toEqual({
      width: 3 * (48 * puzzles[0]!.grid[0]!.length + 20),
      inked: true,
      key: expect.stringContaining("うさぎ"),
    });
  });
});
