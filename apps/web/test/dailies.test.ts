import { addDays, restore, shareResult } from "@wordtangle/core";
import { FIRST_DAILY } from "@wordtangle/io";
import { builtInSchedule, SCHEDULE_DAYS } from "@wordtangle/io/schedule";
import { expect, it } from "vitest";
import { describeInBrowser, TODAY } from "./harness.ts";
import { button, ending, typeWords, winJumble, winTangle } from "./play.ts";

const day = await builtInSchedule().get(TODAY);

describeInBrowser("the dailies", (site) => {
  it("are one tap from home, lead to each other and give a result with no spoiler @slow", async () => {
    const page = await site.visit("#/", { permissions: ["clipboard-read", "clipboard-write"] });
    await page.getByRole("link", { name: day.tangle.title }).first().tap();
    await winTangle(page, day.tangle);
    await button(page, "Copy result").tap();
    await page.getByText("Copied").waitFor();
    const rounds = day.tangle.rounds.length;
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `WordTangle ${TODAY} ★★★\n${Array(rounds).fill("🟨").join(" ")}\n${rounds}/${rounds} · 0 undos · 0 hints\n${site.url}#/daily/tangle/${TODAY}/beat-3-0-0-0`,
    );

    await page.getByRole("link", { name: "Daily Thread" }).tap();
    await page.getByRole("grid").waitFor();
    const { thread, words } = day.thread!;
    // Short answers go first, since one that begins a longer answer is found as that is typed.
    const answers = words.map(({ answer }) => answer).sort((a, b) => a.length - b.length);
    await typeWords(page, ...answers, thread);
    expect(await ending(page)).toContain(`You pulled ${thread} last of all`);

    await page.getByRole("link", { name: "Daily Jumble" }).tap();
    await winJumble(page, day.jumble, "touch");
    expect(await ending(page)).toContain(`(par ${day.jumble.par})`);
    await page.goBack();
    await page.getByText("last of all").waitFor();
    await page.goBack();
    await page.getByText("untangled").waitFor();
    expect(await page.getByText("You won!").innerText()).toContain("0 undos");
    await page.goBack();
    await expect.poll(() => page.getByRole("img", { name: "3 of 3 stars" }).count()).toBe(2);
  });

  it("offer the result to the device's share sheet", async () => {
    const page = await site.visit(`#/daily/jumble/${TODAY}`, {
      prepare: (page) =>
        page.addInitScript("navigator.share = async (data) => { window.shared = data; }"),
    });
    await button(page, "Give up").tap();
    await button(page, "Show the solution").tap();
    await button(page, "Share").tap();
    const view = restore({ puzzle: day.jumble, moves: [{ type: "give-up" }] }).getView();
    const link = `${site.url}#/daily/jumble/${TODAY}/beat-0-1-0-0`;
    const text = `${shareResult(view, TODAY)}\n${link}`;
    expect(await page.evaluate("window.shared")).toEqual({ text });
  });

  it.each([
    ["Pacific/Pago_Pago", "2026-12-08"],
    ["Pacific/Kiritimati", "2026-12-10"],
  ])("follow the calendar in %s @slow", async (timezoneId, date) => {
    const page = await site.visit("#/", { timezoneId, now: "2026-12-09T10:30:00Z" });
    expect(await page.getByRole("link", { name: "Daily WordTangle" }).getAttribute("href")).toBe(
      `#/daily/tangle/${date}`,
    );
  });

  it.each([
    ["forward", "2027-03-28T22:30:00Z", "2027-03-28"],
    ["forward", "2027-03-28T23:30:00Z", "2027-03-29"],
    ["back", "2027-10-31T23:30:00Z", "2027-10-31"],
    ["back", "2027-11-01T00:30:00Z", "2027-11-01"],
  ])("turn at local midnight after the clocks go %s (%s) @slow", async (_, now, date) => {
    const page = await site.visit("#/", { timezoneId: "Europe/London", now });
    expect(await page.getByRole("link", { name: "Daily WordTangle" }).getAttribute("href")).toBe(
      `#/daily/tangle/${date}`,
    );
  });

  it("keep their day when a game runs over midnight, while home moves on", async () => {
    const page = await site.visit(`#/daily/tangle/${TODAY}`, { now: `${TODAY}T23:50:00Z` });
    await button(page, "Hint").tap();
    await page.evaluate(() => {
      const before = Date.now;
      Date.now = () => before() + 3_600_000;
    });
    await page.getByRole("link", { name: "Home" }).tap();
    await page.getByText("Thursday 10 December").waitFor();
    await page.getByRole("link", { name: "9 Dec" }).tap();
    await winTangle(page, day.tangle);
    await button(page, "Copy result").tap();
    expect(await page.locator("pre").innerText()).toMatch(`WordTangle ${TODAY} ★★☆`);
  });

  it("are labelled as reruns past the end of the schedule", async () => {
    const page = await site.visit("#/", {
      now: `${addDays(FIRST_DAILY, SCHEDULE_DAYS)}T12:00:00Z`,
    });
    await page.getByText("rerun").waitFor();
    await page.locator(".daily").first().tap();
    await page.locator(".bar").getByText("rerun").waitFor();
  });

  it("explain an address that leads nowhere", async () => {
    const page = await site.visit();
    for (const [route, sentence] of [
      [`daily/tangle/${addDays(TODAY, 1)}`, "not out yet. It opens when Thursday"],
      ["daily/jumble/2026-11-30", "they begin on 2026-12-01"],
      ["daily/jumble/2099-01-01。", "1 January 2099 begins"],
      ["daily/chess/soon", "no such daily"],
      ["game/missing", "not saved on this device"],
      ["queue", "not a queue"],
      ["constructor", "no such page"],
    ]) {
      await page.goto(`${site.url}#/${route}`);
      await page.getByText(sentence!).waitFor();
    }
    expect(await page.getByRole("link", { name: "Today’s puzzles" }).getAttribute("href")).toBe(
      "#/",
    );
  });
});
