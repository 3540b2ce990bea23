import { builtInSchedule } from "@wordtangle/io/schedule";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { downloadFrom } from "./creating.ts";
import { DESKTOP, describeInBrowser, expectAccessible, TODAY } from "./harness.ts";
import { button, ending, message, textFile, winJumble } from "./play.ts";

const day = (page: Page, name: string) => page.getByRole("button", { name });

/** Played, won, streak and best streak. */
async function figures(page: Page, game: string): Promise<number[]> {
  const card = page.getByRole("region", { name: game });
  await card.waitFor();
  return (await card.getByRole("definition").allInnerTexts()).map(Number);
}

async function winDailyJumble(page: Page, date: string): Promise<void> {
  await winJumble(page, (await builtInSchedule().get(date)).jumble);
  await ending(page);
}

describeInBrowser("the archive", (site) => {
  it("plays an earlier day and tells its state in words, leaving streaks alone @slow", async () => {
    const page = await site.visit(`#/daily/jumble/${TODAY}`);
    await winDailyJumble(page, TODAY);
    await page.goto(`${site.url}#/archive`);
    await day(
      page,
      "Tuesday 8 December. Thread: Not played. WordTangle: Not played. Jumble: Not played.",
    ).tap();
    await page.getByRole("link", { name: "Jumble" }).tap();
    await winDailyJumble(page, "2026-12-08");
    await page.goBack();
    await page.getByRole("heading", { name: "Tuesday 8 December" }).waitFor();
    await page.getByRole("link", { name: "WordTangle" }).tap();
    await button(page, "Hint").tap();
    await expect.poll(() => message(page)).toContain("Hint:");
    await page.goBack();
    await day(
      page,
      "Tuesday 8 December. Thread: Not played. WordTangle: Begun. Jumble: Won.",
    ).waitFor();
    await expectAccessible(page);

    await page.goto(`${site.url}#/stats`);
    expect(await figures(page, "Jumble")).toEqual([2, 2, 1, 1]);
    expect(await page.getByRole("row", { name: "Par 2 wins" }).count()).toBe(1);
    await expectAccessible(page);
  });

  it("moves by keyboard across months, from the first daily to today and no further @slow", async () => {
    const page = await site.visit("#/archive", { ...DESKTOP, now: "2027-02-03T12:00:00Z" });
    await day(page, "Wednesday 3 February").focus();
    expect(await page.getByRole("grid").getByRole("button").count()).toBe(3);
    const steps = [
      ["ArrowRight", "Wednesday 3 February"],
      ["ArrowUp", "Wednesday 27 January"],
      ["End", "Sunday 31 January"],
      ["PageUp", "Thursday 31 December"],
      ["Home", "Monday 28 December"],
      ["PageUp", "Tuesday 1 December"],
      ["ArrowDown", "Tuesday 8 December"],
    ] as const;
    for (const [key, date] of steps) {
      await page.keyboard.press(key);
      await expect.poll(() => page.locator(":focus").getAttribute("aria-label")).toContain(date);
    }
    await button(page, "Next month").click();
    await page.reload();
    await page.getByRole("heading", { name: "Friday 8 January" }).waitFor();
    await expectAccessible(page);
  });

  it("says when the dailies have not begun", async () => {
    const page = await site.visit("#/archive", { now: "2026-11-30T12:00:00Z" });
    expect(await page.locator("main").innerText()).toContain("begin on 1 December 2026");
  });
});

describeInBrowser("stats", (site) => {
  it("move to another profile, where importing twice doubles nothing @slow", async () => {
    const first = await site.visit(`#/daily/jumble/${TODAY}`);
    await winDailyJumble(first, TODAY);
    await first.goto(`${site.url}#/stats`);
    const { name, bytes } = await downloadFrom(button(first, "Export"));

    const second = await site.visit("#/stats");
    expect(await figures(second, "Jumble")).toEqual([0, 0, 0, 0]);
    const picker = second.getByLabel("Import");
    await picker.setInputFiles(textFile("notes.txt", "Not an export"));
    await second.getByText("notes.txt: The file holds no WordTangle save").waitFor();
    await expectAccessible(second);
    for (const news of ["Added 1 game.", "Nothing new. 1 game was here already."]) {
      await picker.setInputFiles(textFile(name, bytes.toString()));
      await second.getByText(news).waitFor();
      await expect.poll(() => figures(second, "Jumble")).toEqual([1, 1, 1, 1]);
    }
    await second.reload();
    expect(await figures(second, "Jumble")).toEqual([1, 1, 1, 1]);
  });

  it("say which result an import has changed @slow", async () => {
    const first = await site.visit(`#/daily/jumble/${TODAY}`);
    await winDailyJumble(first, TODAY);
    await first.goto(`${site.url}#/stats`);
    const { name, bytes } = await downloadFrom(button(first, "Export"));

    const second = await site.visit(`#/daily/jumble/${TODAY}`, { now: `${TODAY}T18:00:00Z` });
    await button(second, "Give up").tap();
    await button(second, "Show the solution").tap();
    await second.getByRole("link", { name: "Stats" }).tap();
    await second.getByLabel("Import").setInputFiles(textFile(name, bytes.toString()));
    await second
      .getByText(/Daily Jumble, 9 December 2026: was lost.*now won with 3 stars/)
      .waitFor();
    await expect.poll(() => figures(second, "Jumble")).toEqual([1, 1, 1, 1]);
  });
});
