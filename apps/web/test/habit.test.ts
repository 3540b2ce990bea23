import { addDays } from "@wordtangle/core";
import { writeGameFile } from "@wordtangle/io";
import { builtInSchedule } from "@wordtangle/io/schedule";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { describeInBrowser, expectAccessible, passTime, TODAY } from "./harness.ts";
import { button, ending, guess, message, textFile, winJumble, winTangle } from "./play.ts";
import { PETS, WIDE } from "./puzzles.ts";

const day = await builtInSchedule().get(TODAY);
const link = (page: Page, name: string) => page.getByRole("link", { name });
const HOUR = 3_600_000;

async function hint(page: Page): Promise<void> {
  await button(page, "Hint").tap();
  await expect.poll(() => message(page)).toContain("Hint");
}

describeInBrowser("open screens", (site) => {
  it("follow other tabs and the clock, and a daily keeps the day it was opened on @slow", async () => {
    const game = await site.visit(`#/daily/jumble/${TODAY}`, { now: `${TODAY}T23:00:00Z` });
    await button(game, "Hint").waitFor();
    const open = async (route: string): Promise<Page> => {
      const tab = await game.context().newPage();
      await tab.goto(site.url + route);
      return tab;
    };
    const [home, stats, archive] = [
      await open("#/"),
      await open("#/stats"),
      await open("#/archive"),
    ];
    await home.getByText("left today").waitFor();

    // Each tab is put just before midnight, and must see the day turn by itself.
    for (const tab of [game, home, stats, archive]) await passTime(tab, `${TODAY}T23:59:59Z`);
    await home.getByText("Thursday 10 December").waitFor();
    expect(await link(home, "Daily Jumble").getAttribute("href")).toContain(addDays(TODAY, 1));
    await archive.getByRole("button", { name: "Thursday 10 December" }).waitFor();

    await game.addInitScript(`{ const real = Date.now; Date.now = () => real() + ${HOUR}; }`);
    await game.reload();
    await winJumble(game, day.jumble);
    for (const tab of [game, home]) await tab.getByText("1-day streak").waitFor();
    expect(await link(game, "Daily ").getAttribute("href")).toContain(addDays(TODAY, 1));
    await archive.getByRole("button", { name: /9 December.*Jumble: Won/ }).waitFor();
    const figures = () =>
      stats.getByRole("region", { name: "Jumble" }).getByRole("definition").allInnerTexts();
    await expect.poll(figures).toEqual(["1", "1", "1", "1"]);
    await passTime(stats, `${addDays(TODAY, 1)}T23:59:59Z`);
    await expect.poll(figures).toEqual(["1", "1", "0", "1"]);
  });
});

describeInBrowser("a begun game", (site) => {
  it("is listed, can be put away, and resumes with its level or its queue @slow", async () => {
    const page = await site.visit("#/themes/hard/spring");
    await hint(page);
    const clue = await page.locator(".clue").innerText();
    await page.goto(`${site.url}#/themes/easy/ball`);
    await page.getByRole("heading", { name: "Ball" }).waitFor();
    await page.goto(`${site.url}#/open`);
    const files = [PETS, WIDE].map((game) => textFile(`${game.title}.txt`, writeGameFile(game)));
    await page.getByLabel("Choose files").setInputFiles(files);
    await button(page, "Play 2 games").tap();
    await hint(page);
    await link(page, "Home").tap();

    const listed = () => page.locator(".unfinished-game b:visible").allInnerTexts();
    await expect.poll(listed).toEqual(["Pets", "Spring"]);
    await button(page, "Put away Spring").tap();
    await expect.poll(listed).toEqual(["Pets"]);
    await page.getByText("Put away (1)").tap();
    await expectAccessible(page);
    await button(page, "Bring back Spring").tap();
    await expect.poll(() => page.getByText("Put away (1)").count()).toBe(0);

    await link(page, "Pets").tap();
    await page.getByText("Game 1 of 2").waitFor();
    await link(page, "Home").tap();
    await link(page, clue).tap();
    await page.getByText("Endless · hard").waitFor();
    expect(await page.locator(".clue").innerText()).toBe(clue);
    await button(page, "Give up").tap();
    await button(page, "Show the solution").tap();
    await button(page, "Next puzzle").waitFor();
  });

  it("waits behind Show all when there are many, which then focuses the first new one @slow", async () => {
    const page = await site.visit();
    for (const day of [1, 2, 3, 4, 5]) {
      await page.goto(`${site.url}#/daily/tangle/2026-12-0${day}`);
      await page.getByText(`${day} December`).waitFor();
      await hint(page);
    }
    await page.goto(`${site.url}#/`);
    const rows = page.locator(".unfinished-game a");
    await button(page, "Show all 5").waitFor();
    expect(await rows.count()).toBe(3);
    await button(page, "Show all 5").press("Enter");
    await expect.poll(() => rows.count()).toBe(5);
    expect(await rows.nth(3).evaluate((row) => row === document.activeElement)).toBe(true);
  });

  it("has an arrow to where the player came from, over a lesson and a reload @slow", async () => {
    const page = await site.visit("#/archive/2026-12-03");
    await link(page, "WordTangle").tap();
    const before = await page
      .getByRole("grid")
      .waitFor()
      .then(() => guess(page));
    await link(page, "How to play").tap();
    await page.getByText("How to play ·").waitFor();
    await page.getByLabel("Back", { exact: true }).tap();
    await page.getByText("Thursday 3 December").waitFor();
    await page.reload();
    await expect.poll(() => guess(page)).toBe(before);
    await link(page, "Back").tap();
    await page.getByRole("heading", { name: "Thursday 3 December" }).waitFor();
    await link(page, "Home").tap();
    await page.getByText("to trace").waitFor();
  });
});

describeInBrowser("the address", (site) => {
  it("is rewritten by the screen that is showing, but not by one that is being left", async () => {
    const page = await site.visit("#/archive/2026-12-03");
    /** Picks a day before the app can hear that the address has changed. */
    const pick = (day: string, leavingFor?: string) =>
      page.getByRole("button", { name: day }).evaluate((cell: HTMLElement, route) => {
        if (route) location.assign(route);
        cell.click();
        return location.hash;
      }, leavingFor);
    expect(await pick("Friday 4 December")).toBe("#/archive/2026-12-04");
    expect(await pick("Saturday 5 December")).toBe("#/archive/2026-12-05");
    expect(await pick("Sunday 6 December", "#/settings")).toBe("#/settings");
    await page.getByRole("heading", { name: "Settings" }).waitFor();
  });
});

describeInBrowser("the habit", (site) => {
  it("sends a friend the score to beat, and compares at the end @slow", async () => {
    const page = await site.visit(`#/daily/jumble/${TODAY}`);
    await button(page, "Send to a friend").tap();
    expect(await page.getByRole("textbox").inputValue()).toBe(`${site.url}#/daily/jumble/${TODAY}`);
    await button(page, "Done").tap();
    await hint(page);
    await winJumble(page, day.jumble);
    await button(page, "Copy result").tap();
    const shared = await page.locator("pre").innerText();
    expect(shared).not.toContain(day.jumble.solution);
    const address = shared.split("\n").at(-1)!;

    const friend = await site.visit(address.slice(site.url.length));
    await friend.getByText(`${day.jumble.par} attempts · 1 hint`).waitFor();
    await link(friend, "Home").tap();
    await link(friend, "Daily Jumble").tap();
    await friend.getByText("To beat").waitFor();
    await winJumble(friend, day.jumble);
    await friend.getByText("You beat your friend!").waitFor();
    await expectAccessible(friend);

    // Their own link, opened to see what it does, leaves the first player's score alone.
    await button(friend, "Copy result").tap();
    await friend.goto((await friend.locator("pre").innerText()).split("\n").at(-1)!);
    await friend.reload();
    await friend.getByText("You beat your friend!").waitFor();
    await friend.goto(`${site.url}#/daily/jumble/${TODAY}).`);
    await friend.reload();
    await friend.getByText("You beat your friend!").waitFor();
  });

  it("counts down and shares the day when all is done, and says once that the browser may erase it @slow", async () => {
    const page = await site.visit(`#/daily/tangle/${TODAY}`, { now: `${TODAY}T20:30:00Z` });
    await winTangle(page, day.tangle);
    await ending(page);
    await page.getByText("left today").waitFor();
    await link(page, "Home").tap();
    await page.getByText("may erase your games").waitFor();
    expect(await button(page, "Share my day").count()).toBe(0);
    await link(page, "Keep them safe").tap();
    await page.getByText("Export them to be safe").waitFor();
    await link(page, "Home").tap();
    await page.locator(".what-is-left").waitFor();
    for (const card of await page.locator(".daily").all()) {
      if (!(await card.innerText()).includes("Play")) continue;
      await card.tap();
      await button(page, "Give up").tap();
      await button(page, "Show the solution").tap();
      await ending(page);
      await link(page, "Home").tap();
      await page.locator(".what-is-left").waitFor();
    }
    await page.reload();
    await page.getByText(/All done\. New puzzles in 3 h (2\d|30) min/).waitFor();
    await page.getByText("1-day streak").waitFor();
    expect(await page.getByText(/may erase|New here/).count()).toBe(0);
    const cards = await page.locator(".daily").allInnerTexts();
    expect(cards.map((card) => card.includes("Lost"))).toEqual([true, false, true]);
    await page.getByRole("heading", { name: "3 of 9 stars today" }).waitFor();
    await button(page, "Share my day").tap();
    const shared = await page.locator("pre").innerText();
    expect(shared).toContain(`WordTangle ${TODAY} · 3/9 ★\n☆☆☆ Thread\n★★★ WordTangle\n🟨 🟨`);
    expect(shared).toContain(day.thread!.words[0]!.clue);
    expect(shared.match(/http\S+/g)).toEqual([`${site.url}#/archive/${TODAY}`]);
    await expectAccessible(page);
  });
});
