import { expect, it } from "vitest";
import { describeInBrowser, expectAccessible } from "./harness.ts";
import { button, ending, message, typeWords } from "./play.ts";

describeInBrowser("how to play", (site) => {
  it("is learnt by doing just what each lesson says, and celebrates @slow", async () => {
    const page = await site.visit("#/", { reducedMotion: "no-preference" });
    await page.getByRole("link", { name: "Learn in a minute" }).tap();
    await expect.poll(() => message(page)).toContain("Trace SNOW");
    await typeWords(page, "snow", "foot", "meat", "ball");
    await button(page, "Next lesson").tap();
    await expect.poll(() => message(page)).toContain("Tap the A beside it");
    await typeWords(page, "at", "ea");
    expect(await ending(page)).toContain("undos");
    expect(await page.locator(".confetti i").count()).toBeGreaterThan(0);
    for (const [operation, first, second] of [
      ["swap", "d position 0", "w position 3"],
      ["move", "l position 0", "z position 4"],
      ["bump", "t position 3", "g position 0"],
      ["sort", "s position 0", "h position 4"],
    ]) {
      await button(page, "Next lesson").tap();
      await page.getByRole("radio", { name: operation }).tap();
      for (const name of [first!, second!]) await page.getByRole("button", { name }).tap();
      await ending(page);
    }
    await page.goBack();
    await page.getByText("to trace").waitFor();
    expect(await page.getByText("Unfinished").count()).toBe(0);
  });

  it("says that giving up a lesson costs nothing, and offers it again", async () => {
    const page = await site.visit("#/learn/move");
    await button(page, "Give up").tap();
    expect(await page.getByRole("dialog").innerText()).toMatch(/try the lesson again/);
    await button(page, "Show the solution").tap();
    expect(await ending(page)).not.toMatch(/lost|Not solved/);
    await button(page, "Try again").tap();
    await expect.poll(() => message(page)).toContain("Choose Move below");
  });

  it("ends a lesson on a screen where axe finds nothing @slow", async () => {
    const page = await site.visit("#/learn/tangle");
    await page.getByRole("grid").waitFor();
    await typeWords(page, "at", "ea");
    await button(page, "Next lesson").waitFor();
    await expectAccessible(page);
  });
});
