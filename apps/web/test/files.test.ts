import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { TanglePuzzle } from "@wordtangle/core";
import { parseGameFile, writeGameFile } from "@wordtangle/io";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { describeInBrowser } from "./harness.ts";
import { button, ending, guess, openTangle, textFile, winTangle } from "./play.ts";
import { PETS, WIDE } from "./puzzles.ts";

const SHARED = process.env.WORDTANGLE_SHARED;

/** Checks that a whole grid, its clue and the undo counts fit the screen, with tiles to hit. */
async function expectComfortable(page: Page): Promise<void> {
  for (const part of [".clue-card", "[role=grid]", ".undos", ".controls"]) {
    const { x, y, width, height } = (await page.locator(part).boundingBox())!;
    expect([x >= 0, y >= 0, x + width <= 360, y + height <= 640], part).toEqual([
      true,
      true,
      true,
      true,
    ]);
  }
  expect((await page.locator(".tile").first().boundingBox())!.width).toBeGreaterThan(28);
}

describeInBrowser("game files", (site) => {
  it("are played in order, won or lost, each with its budget, across a reload", async () => {
    const page = await site.visit("#/open");
    const files = [WIDE, PETS].map((puzzle) =>
      textFile(`${puzzle.title}.txt`, writeGameFile(puzzle)),
    );
    await page.getByLabel("Choose files").setInputFiles(files);
    await button(page, "Play Pets.txt earlier").tap();
    await page.getByRole("group", { name: "Harbour.txt" }).getByLabel("Undos").fill("4");
    await button(page, "Play 2 games").tap();

    await page.getByRole("grid").waitFor();
    expect(await page.getByText("per letter").count()).toBe(0);
    await button(page, "Give up").tap();
    await button(page, "Show the solution").tap();
    // By key, since the summary that loads above the button moves it.
    await button(page, "Next game").press("Enter");
    await page.getByText("4 per letter").waitFor();
    await expectComfortable(page);
    await page.keyboard.type("ig");
    await expect.poll(() => guess(page)).toBe("LIG_______");

    await page.reload();
    await page.getByText("Game 2 of 2").waitFor();
    await page.keyboard.press("Backspace");
    await page.keyboard.press("Backspace");
    await winTangle(page, WIDE);
    await button(page, "All results").press("Enter");
    await page.getByText("1 of 2 won").waitFor();
  });

  it("can be dropped, and show each problem with its line", async () => {
    const page = await site.visit("#/open");
    await page.getByText("drop them here").waitFor();
    await page.evaluate((good) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["3,2,1\nCAT\nDO\nCAT,A pet,2,0"], "bad.txt"));
      dataTransfer.items.add(new File([new Uint8Array(2 ** 21).fill(65)], "huge.txt"));
      dataTransfer.items.add(new File([good], "good.txt"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, writeGameFile(PETS));
    await button(page, "Play 1 game").waitFor();
    expect(await page.locator(".problem").allInnerTexts()).toEqual([
      expect.stringMatching(/^bad\.txt, line 3: .*\nbad\.txt, line 4: /),
      expect.stringMatching(/^huge\.txt: .*1 MB/),
    ]);
  });

  it("keep markup, escape codes and direction overrides as harmless text @slow", async () => {
    const markup = "<img src=x onerror=alert(1)></script>";
    const rounds = [{ ...PETS.rounds[0]!, hint: `${markup}\u202e\u001b[31m` }];
    const page = await site.visit("#/open");
    await page.getByLabel("Choose files").setInputFiles(textFile(`<img src=x>\u202e.txt`, "?"));
    await page.getByRole("heading", { name: "<img src=x>.txt" }).waitFor();
    const expectInert = async () => {
      expect(await page.locator("img[src=x], body script").count()).toBe(0);
      const text = `${await page.title()} ${await page.locator("body").textContent()}`;
      expect(["\u202e", "\u001b"].filter((code) => text.includes(code))).toEqual([]);
    };
    await expectInert();
    const puzzle: TanglePuzzle = { ...PETS, title: `${markup}\u202e`, rounds };
    await openTangle(page, puzzle);
    expect(await page.locator(".clue").innerText()).toContain(markup);
    expect(await page.locator("h1").innerText()).toBe(markup);
    await expectInert();
    // Home lists only a game that has a move.
    await button(page, "Hint").tap();
    await page.locator(".hinted").waitFor();
    await page.getByRole("link", { name: "Home" }).tap();
    await page.getByRole("link", { name: markup }).tap();
    await winTangle(page, puzzle);
    await page.getByRole("button", { name: "CAT" }).tap();
    await expectInert();
    expect(site.served).not.toContain("x");
  });

  it("are shown under a policy that would stop a script even if one got in", async () => {
    const page = await site.visit("#/open");
    await page.evaluate(() =>
      document.body.insertAdjacentHTML("beforeend", "<img src=x onerror='window.ran=1'>"),
    );
    await expect.poll(() => site.faults.join()).toMatch(/inline event handler/);
    expect(await page.evaluate("window.ran")).toBeUndefined();
    site.faults.length = 0;
  });

  it.skipIf(!SHARED)("written by other people play through the picker @slow", async () => {
    const paths = ["jmu", "cs", "net"].map((name) => join(SHARED!, "game-files", `${name}.txt`));
    const page = await site.visit("#/open");
    await page.getByLabel("Choose files").setInputFiles(paths);
    await button(page, "Play 3 games").tap();
    for (const path of paths) {
      await expectComfortable(page);
      await winTangle(page, parseGameFile(readFileSync(path)).puzzle);
      expect(await ending(page)).toContain("You won!");
      // The result to copy comes in above the buttons, and moves them.
      await button(page, "Copy result").waitFor();
      await page.getByRole("button", { name: /Next game|All results/ }).tap();
    }
    await page.getByText("3 of 3 won").waitFor();
  });
});
