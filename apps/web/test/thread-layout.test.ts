import type { ThreadPuzzle } from "@wordtangle/core";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { describeInBrowser, expectAccessible } from "./harness.ts";
import { centreOf, ending, tile, typeWords } from "./play.ts";
import { BRUSH, drag, found, pullByKeys, routeOf, tapOut } from "./threads.ts";

const SMALL = { viewport: { width: 360, height: 560 } };

/** The largest board that a daily may have, with clues of two lines. */
const TALL: ThreadPuzzle = {
  kind: "thread",
  grid: ["SILENC", "RECORE", "ABITD.", "HSPELL", "PROMIS", "HEARTE", "BROKEN"].map((row) => [
    ...row,
  ]),
  words: ["SILENCE", "RECORD", "HABIT", "SPELL", "PROMISE", "HEART"].map((answer) => ({
    answer,
    clue: "What a librarian asks of you, and a mime gives freely",
    link: `a ${answer.toLowerCase()} is sadly broken now and then`,
  })),
  thread: "BROKEN",
};

const HEBREW: ThreadPuzzle = {
  kind: "thread",
  language: "he",
  grid: ["בלכ", "סוס", "לופ", "היח"].map((row) => [...row]),
  words: [
    { answer: "כלב", clue: "נובח בלילה" },
    { answer: "סוס", clue: "רוכבים עליו" },
    { answer: "פול", clue: "A broad bean" },
  ],
  thread: "חיה",
};

async function expectAllInView(page: Page) {
  const overflow = await page.evaluate(() => {
    const { scrollHeight, scrollWidth } = document.documentElement;
    const clues = document.querySelector(".thread-clues")!;
    return [
      scrollWidth - innerWidth,
      scrollHeight - innerHeight,
      clues.scrollHeight - clues.clientHeight,
    ];
  });
  expect(overflow).toEqual([0, 0, 0]);
  const { width, height } = (await tile(page, { column: 0, row: 0 }).boundingBox())!;
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(40);
}

const animations = (page: Page) => page.evaluate(() => document.getAnimations().length);

describeInBrowser("Thread's layout @slow", (site) => {
  it("shows seven rows of 40 px tiles with the open clues at 360 by 560, and never moves them", async () => {
    const page = await site.visit(routeOf(TALL), SMALL);
    await page.getByRole("grid").waitFor();
    await expectAllInView(page);
    const place = () => page.getByRole("grid").boundingBox();
    const first = await place();
    // Nor may the clues overflow for a frame, between one change and the next.
    await page.locator(".evidence").evaluate((evidence) =>
      new MutationObserver(() => {
        const clues = evidence.querySelector(".thread-clues")!;
        if (clues.scrollHeight > clues.clientHeight) document.body.dataset.overflowed = "yes";
      }).observe(evidence, { childList: true, subtree: true }),
    );
    await pullByKeys(page, "broken");
    await page.getByText("6 words to go").first().waitFor();
    for (const word of ["SILENCE", "PROMISE", "RECORD", "HABIT", "SPELL"]) {
      await expectAllInView(page);
      expect(await place()).toEqual(first);
      await drag(page, word, TALL);
      await found(page, word);
    }
    await expectAllInView(page);
    expect(await page.locator("body").getAttribute("data-overflowed")).toBeNull();
  });

  it("moves nothing under reduced motion, and lets tiles fall otherwise", async () => {
    for (const reducedMotion of ["reduce", "no-preference"] as const) {
      const page = await site.visit(routeOf(BRUSH), { reducedMotion });
      await page.getByRole("grid").waitFor();
      await page.evaluate(() =>
        addEventListener("animationstart", ({ animationName }) => {
          document.body.dataset.moved += ` ${animationName}`;
        }),
      );
      const moved = () => page.evaluate(() => document.body.dataset.moved ?? "");
      await typeWords(page, "sage");
      await found(page, "SAGE");
      if (reducedMotion === "no-preference") await expect.poll(moved).toContain("fall-away");
      else {
        await typeWords(page, "under", "nail", "paint", "hair", "tooth", "brush");
        await ending(page);
        expect([await moved(), await animations(page)]).toEqual(["", 0]);
      }
    }
  });

  it("spells right to left on a board that is not mirrored", async () => {
    const page = await site.visit(routeOf(HEBREW));
    await page.getByRole("grid").waitFor();
    const first = tile(page, { column: 0, row: 0 });
    const second = tile(page, { column: 1, row: 0 });
    expect((await centreOf(first)).x).toBeLessThan((await centreOf(second)).x);
    await tapOut(page, "כל", HEBREW);
    expect(await page.locator(".spelling strong").getAttribute("dir")).toBe("rtl");
    await first.tap();
    await found(page, "כלב");
    await expectAccessible(page);
  });
});
