import { newSet, traceAnswers } from "@wordtangle/core";
import { encodeSetCode } from "@wordtangle/io/sets";
import { expect, it } from "vitest";
import { DOG, expectRoomForLargeText } from "./classroom.ts";
import { DESKTOP, describeInBrowser, expectAccessible } from "./harness.ts";
import { button, tile } from "./play.ts";
import { PETS } from "./puzzles.ts";

const CODE = encodeSetCode(newSet([PETS, DOG]));

describeInBrowser("teams on the whiteboard", (site) => {
  it("play to a podium by clicker and by tracing, through a slip and a reload", async () => {
    const page = await site.visit(`#/projector/${CODE}`, DESKTOP);
    const click = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const expectBanner = (text: string) =>
      page.locator(".teams-banner", { hasText: text }).waitFor();
    const scores = () => page.locator(".scoreboard b").allInnerTexts();
    await page.getByRole("link", { name: "Play in teams" }).click();
    await page.getByLabel("Name of team 1").fill("<i>Ants");
    await click("PageUp", "PageDown", "PageDown");
    await expectBanner("<i>Ants, your turn");
    expect(await page.locator(".countdown").innerText()).toMatch(/^(60|5\d)/);

    await click("PageDown");
    await expect.poll(scores).toEqual(["10", "0"]);
    await click(".", "PageUp", "PageUp", "PageDown");
    await expectBanner("8 points");
    await click("PageUp", "PageDown");
    await expectBanner("Whales, steal it!");
    await click("PageDown", "PageDown");
    await page.reload();
    await expectBanner("Whales, your turn");
    expect(await scores()).toEqual(["0", "8"]);

    for (const cell of traceAnswers(PETS)[1]!.path!.slice(1)) await tile(page, cell).click();
    await expectBanner("Well done, Whales!");
    await click("PageDown");
    await expectBanner("Everyone");
    await click("PageDown", "PageDown", "PageUp", "PageDown", "PageDown", "PageDown");
    await page.getByText("First place: Whales!").waitFor();
    expect(await page.locator(".podium li p").allTextContents()).toEqual([
      "1 18 points",
      "2 10 points",
    ]);
  });

  it("are accessible at each stage, run out of time, and agree with a second tab @slow", async () => {
    const page = await site.visit(`#/teams/${CODE}`);
    const check = async () => {
      await expectAccessible(page);
      await expectRoomForLargeText(page);
    };
    await page.getByLabel("15 s").check();
    await check();
    await page.clock.install();
    await button(page, "Start the contest").click();
    await check();
    const tick = async () => {
      await page.clock.runFor(1000);
      return page.locator(".countdown").innerText();
    };
    await expect.poll(tick, { timeout: 20_000, interval: 20 }).toBe("Time’s up!");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await button(other, "Finish").click();
    await page.getByText("It’s a tie!").waitFor();
    await check();
  });
});
