import { THEMES } from "@wordtangle/io/themes";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { describeInBrowser, expectAccessible } from "./harness.ts";
import { button } from "./play.ts";

const grid = (page: Page) => page.getByRole("grid").innerText();
const title = (page: Page) => page.getByRole("heading", { level: 1 }).innerText();

describeInBrowser("themes", (site) => {
  it("are all listed, and can be searched @slow", async () => {
    const page = await site.visit("#/themes");
    const search = page.getByLabel("Find a theme");
    const listed = () => page.getByRole("listitem").allInnerTexts();
    await expect.poll(listed).toEqual(THEMES);
    await expectAccessible(page);
    await search.fill(" RING");
    expect(await listed()).toEqual(["Ring", "Spring", "String"]);
    await search.fill("zzz");
    await page.getByText("No theme has that in its name.").waitFor();
  });

  it("deal one game after another at the chosen difficulty, each kept over a reload @slow", async () => {
    const page = await site.visit("#/themes");
    await page.getByRole("radio", { name: "Hard" }).check();
    await page.getByRole("link", { name: "Spring" }).click();
    const first = await grid(page);
    await page.getByText("Endless · hard").waitFor();
    await page.reload();
    expect(await grid(page)).toBe(first);

    await button(page, "Give up").click();
    await button(page, "Show the solution").click();
    await button(page, "Share puzzle").waitFor();
    await expectAccessible(page);
    await button(page, "Next puzzle").click();
    expect(await grid(page)).not.toBe(first);
    expect(await title(page)).toBe("Spring");
  });

  it("keep the place in the list on coming back from a game", async () => {
    const page = await site.visit("#/themes");
    const last = page.getByRole("link", { name: THEMES.at(-1)!, exact: true });
    await last.tap();
    await page.getByRole("grid").waitFor();
    await page.goBack();
    await expect.poll(() => last.evaluate((link) => link.matches(":focus"))).toBe(true);
    const { y } = (await last.boundingBox())!;
    expect(y).toBeGreaterThanOrEqual(0);
    expect(y).toBeLessThan(640);
  });

  it("pick one at random on request, and refuse one that does not exist", async () => {
    const page = await site.visit("#/themes");
    await page.getByRole("link", { name: "Surprise me" }).click();
    await grid(page);
    expect(THEMES).toContain(await title(page));
    await page.goto(`${site.url}#/themes/easy/nothing`);
    await page.getByText("There is no such theme.").waitFor();
  });
});
