import { type Cell, type TanglePuzzle, traceAnswers } from "@wordtangle/core";
import { readShareCode } from "@wordtangle/io";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { field, paste, ready, shareBy, sharedPuzzles, unfold, visitCreate } from "./creating.ts";
import { describeInBrowser, expectAccessible } from "./harness.ts";
import { button, centreOf, settled, swipe, tile } from "./play.ts";

const LIST = "otter - It swims\nheron - It wades\nreed - It grows\nvole - It burrows";
/** Each pair of digits is a column and a row. */
const cells = (text: string): Cell[] =>
  text.split(" ").map(([column, row]) => ({ column: Number(column), row: Number(row) }));
const [OTTER, HERON, VOLE] = [
  cells("00 10 20 30 31"),
  cells("03 13 23 33 34"),
  cells("05 15 25 35"),
];

const told = (page: Page, news: string) => page.getByRole("status").getByText(news).waitFor();
const pathOf = (puzzle: TanglePuzzle, word: string) =>
  traceAnswers(puzzle)[puzzle.rounds.findIndex(({ answer }) => answer === word)]!.path;

describeInBrowser("hand-made grids @slow", (site) => {
  test("paths are drawn by touch, mouse and keys, flagged, undone, kept and embedded", async () => {
    const page = await visitCreate(site);
    await paste(page, LIST);
    await ready(page);
    await unfold(page, "More options");
    await page.getByRole("link", { name: "Edit the grid" }).click();
    for (const side of ["Width", "Height"]) {
      await field(page, side).fill("7");
      await field(page, side).press("Enter");
      await tile(page, { column: 6, row: side === "Width" ? 0 : 6 }).waitFor();
    }

    await button(page, "OTTER").tap();
    await page.evaluate("scrollTo(0, 0)");
    await swipe(page, await Promise.all(OTTER.map((cell) => centreOf(tile(page, cell)))));
    await told(page, "OTTER was pinned.");
    await button(page, "HERON").click();
    for (const cell of HERON) await tile(page, cell).click();
    await told(page, "HERON was pinned.");
    await button(page, "VOLE").click();
    await tile(page, VOLE[0]!).focus();
    for (const _ of VOLE) for (const key of ["Enter", "ArrowRight"]) await page.keyboard.press(key);
    await told(page, "VOLE was pinned.");

    // An E below the L is a second way to finish VOLE.
    await tile(page, { column: 2, row: 6 }).press("e");
    const flag = page.getByText("VOLE has a second path");
    await flag.waitFor();
    await expectAccessible(page);
    await button(page, "Undo").click();
    await flag.waitFor({ state: "detached" });
    await page.getByRole("radio", { name: "Change a tile" }).check();
    for (const [row, letter] of [..."ass"].entries()) {
      await tile(page, { column: 6, row }).tap();
      await field(page, "Letter").fill(letter);
      await page.keyboard.press("Enter");
      await told(page, `Row ${row + 1}, column 7 is now`);
    }
    await page.getByText("A rude word runs through row 1, column 7.").waitFor();
    await tile(page, { column: 6, row: 0 }).press("q");
    await told(page, "is now Q");
    await tile(page, HERON[0]!).press("z");
    await told(page, "HERON was in the way");
    await button(page, "Undo").click();

    await settled(page);
    await page.reload();
    await page.getByRole("link", { name: "Done" }).click();
    const drawn = await sharedPuzzles(page);
    await page.getByRole("radio", { name: "Thread" }).check();
    await page.getByRole("heading", { name: "Give the hidden word" }).waitFor();
    await page.getByRole("radio", { name: "WordTangle" }).check();
    await field(page, "Word 1").fill("otterx");
    await ready(page);
    await field(page, "Word 1").fill("otter");
    expect(await sharedPuzzles(page)).toEqual(drawn);
    await button(page, "New grid").click();
    await page.getByText("Read the list another way").click();
    await page.getByRole("radio", { name: "A word" }).click();
    await page.getByText("The list was read another way.").waitFor();
    const [puzzle] = await sharedPuzzles(page);
    expect(["OTTER", "HERON", "VOLE"].map((word) => pathOf(puzzle!, word))).toEqual([
      OTTER,
      HERON,
      VOLE,
    ]);
    expect(puzzle!.grid[0]![6]).toBe("Q");
    expect(traceAnswers(puzzle!, 2).map(({ count }) => count)).toEqual([1, 1, 1, 1]);

    await shareBy(page, "Embed");
    const html = await page.getByLabel("HTML to paste").inputValue();
    expect(html).toContain(`<script src="${site.url}embed.js"`);
    expect(readShareCode(/puzzle="([^"]+)"/.exec(html)![1]!)).toEqual(puzzle);
  });
});
