import { newSet } from "@wordtangle/core";
import { encodeShareCode, encodeSharedGame } from "@wordtangle/io";
import { encodeSetCode } from "@wordtangle/io/sets";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { CAVE, WALK } from "../../../packages/core/test/lantern.ts";
import { DESKTOP, describeInBrowser, expectAccessible, TODAY } from "./harness.ts";
import { button, ending, guess, message, settled, typeWords } from "./play.ts";
import { board as rowsOf } from "./threads.ts";

const KEYS: Record<string, string> = { s: "ArrowDown", w: "ArrowLeft", undo: "Backspace" };
const board = async (page: Page) => (await rowsOf(page)).join(" ").replaceAll(".", "#");
const darkness = (page: Page) => page.locator(".lantern .tile:empty").first().waitFor();

describeInBrowser("Lantern", (site) => {
  it("is taken up before the first move, lights what the terminal does, and leaks nothing", async () => {
    const page = await site.visit(`#/p/${encodeShareCode(CAVE)}`, DESKTOP);
    await page.getByRole("grid").waitFor();
    expect(site.served.join()).not.toContain("lantern-grid");
    await button(page, "Lantern").click();
    await darkness(page);
    await expectAccessible(page);
    for (const [move, expected] of WALK) {
      if (move) await page.keyboard.press(KEYS[move]!);
      await expect.poll(() => board(page), { timeout: 5_000 }).toBe(expected);
      expect(await page.content()).not.toMatch(/Ñ|\b(north|south|east|west) [KY]\b/);
      if (move !== "undo") continue;
      await expect.poll(() => page.locator(".tile.dim").allTextContents()).toEqual(["Z"]);
      await expect.poll(() => button(page, "Lantern").count()).toBe(0);
      await page.reload();
      await darkness(page);
      await page.locator("td:focus").waitFor();
    }
    // The last word's letters have gone from the descriptions too.
    await expect.poll(() => page.content()).not.toMatch(/\b(north|south|east|west) [VEJQZ]\b/);
    await page.keyboard.type("r");
    await expect.poll(() => message(page)).toContain("Neighbours: south T");
    await page.keyboard.type("t");
    await ending(page);
    await page.getByText("By lantern").waitFor();
    await button(page, "Copy result").click();
    expect(await page.locator("pre").innerText()).toContain("WordTangle 🏮 ★★☆\n🟨🟣 🟨");
    await button(page, "Share puzzle").click();
    await page.getByText("It opens by lantern.").waitFor();
    await page.goto(`${site.url}#/stats`);
    await page.getByText("1 win by lantern").waitFor();
  });

  it("is remembered, can be changed back, and is asked for by a daily's link @slow", async () => {
    const page = await site.visit(`#/daily/tangle/${TODAY}/beat-3-0-0-0/lantern`);
    await darkness(page);
    await page.getByText("To beat").waitFor();
    const opensDark = async (date: string) => {
      await page.goto(`${site.url}#/daily/tangle/${date}`);
      await page.reload();
      await page.getByRole("grid").waitFor();
      return (await board(page)).includes("#");
    };
    expect(await opensDark("2026-12-01")).toBe(false);
    await button(page, "Lantern").tap();
    await darkness(page);
    expect(await opensDark("2026-12-02")).toBe(true);
    await button(page, "Lantern").tap();
    await expect.poll(() => board(page)).not.toContain("#");
    await settled(page);
    expect([await opensDark("2026-12-02"), await opensDark("2026-12-01")]).toEqual([false, true]);
  });

  it("is asked for by a code, where typing a word walks it, and by a set, for good @slow", async () => {
    const page = await site.visit(
      `#/p/${encodeSharedGame({ puzzle: CAVE, lantern: true })}`,
      DESKTOP,
    );
    await darkness(page);
    await typeWords(page, "cave");
    await page.keyboard.type("wb");
    await expect.poll(() => guess(page)).toBe("AW_");

    await page.goto(
      `${site.url}#/s/${encodeSetCode(newSet([CAVE], { settings: { lantern: true } }))}`,
    );
    await page.getByRole("textbox").fill("Ana");
    await page.keyboard.press("Enter");
    await darkness(page);
    expect(await board(page)).toBe(WALK[0]![1]);
    expect(await button(page, "Lantern").count()).toBe(0);
  });
});
