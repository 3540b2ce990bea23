import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { DESKTOP, describeInBrowser } from "./harness.ts";
import { drawn, ending, guess, openTangle, settled, typeWords, winTangle } from "./play.ts";
import { PETS } from "./puzzles.ts";

/** Runs statements in the page with `store`, the saves in a transaction of their own. */
const withSaves = (page: Page, statements: string) =>
  page.evaluate(`new Promise((resolve) => {
    const opening = indexedDB.open("wordtangle");
    opening.onsuccess = () => {
      const store = opening.result.transaction("saves", "readwrite").objectStore("saves");
      ${statements};
      resolve();
    };
  })`);

describeInBrowser("saving", (site) => {
  async function play(script?: string): Promise<Page> {
    const prepare = async (page: Page) => script && page.addInitScript(script);
    const page = await site.visit("#/open", { ...DESKTOP, prepare });
    await openTangle(page, PETS);
    return page;
  }

  it("resumes exactly after a reload, spent undos included", async () => {
    const page = await play();
    for (const key of ["o", "Backspace", "a"]) await page.keyboard.press(key);
    await expect.poll(() => guess(page)).toBe("CA_");
    await page.reload();
    await page.getByText("O 0").waitFor();
    expect(await guess(page)).toBe("CA_");
  });

  it("shows a move only once it is stored", async () => {
    const page = await play();
    await settled(page);
    await withSaves(
      page,
      "(function hold() { if (!window.released) store.get('').onsuccess = hold; })()",
    );
    await page.keyboard.press("a");
    // The move's own transaction is waiting behind the one that is held.
    await expect.poll(() => page.evaluate("openTransactions")).toBeGreaterThan(1);
    await drawn(page);
    expect(await guess(page)).toBe("C__");
    await page.evaluate("window.released = true");
    await expect.poll(() => guess(page)).toBe("CA_");
  });

  it("catches up with another tab on focus", async () => {
    const first = await play();
    const second = await first.context().newPage();
    await second.goto(first.url());
    await second.getByRole("grid").waitFor();
    await second.keyboard.press("a");
    await expect.poll(() => guess(second)).toBe("CA_");
    await first.evaluate(() => dispatchEvent(new Event("focus")));
    await expect.poll(() => guess(first)).toBe("CA_");
    await typeWords(first, "t", "ea");
    await ending(first);
    await second.evaluate(() => dispatchEvent(new Event("focus")));
    expect(await ending(second)).toContain("You won!");
  });

  it("counts a game once when two tabs finish it at the same time @slow", async () => {
    const first = await play();
    const second = await first.context().newPage();
    await second.goto(first.url());
    await second.getByRole("grid").waitFor();
    await Promise.all([first, second].map((tab) => winTangle(tab, PETS).then(() => ending(tab))));
    await first.getByRole("link", { name: "Stats" }).click();
    await first.reload();
    const figures = first.getByRole("region", { name: "WordTangle" }).getByRole("definition");
    await expect.poll(() => figures.allTextContents()).toEqual(["1", "1", "0", "0"]);
  });

  it.each([
    [
      "blocked",
      `for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get() { throw new DOMException("Access is denied.", "SecurityError"); } })`,
    ],
    [
      "full",
      `IDBObjectStore.prototype.put = () => { throw new DOMException("The quota is used up.", "QuotaExceededError"); }`,
    ],
  ])("plays on with a warning when storage is %s", async (_, script) => {
    const page = await play(script);
    expect(await page.getByRole("alert").innerText()).toContain("Progress is not being saved");
    await winTangle(page, PETS);
    expect(await ending(page)).toContain("You won!");
  });

  it("reports a damaged save and carries on with the others", async () => {
    const page = await play();
    await page.keyboard.press("a");
    await expect.poll(() => guess(page)).toBe("CA_");
    await withSaves(page, `store.put("{", "playing/broken/0.json")`);
    await page.getByRole("link", { name: "Home" }).click();
    await page.getByText("was kept but skipped").waitFor();
    await page.getByRole("link", { name: "Pets" }).click();
    await expect.poll(() => guess(page)).toBe("CA_");
  });

  it("asks the browser to keep its storage once there is a result", async () => {
    const page = await play("navigator.storage.persist = async () => (window.asked = true)");
    await winTangle(page, PETS);
    await expect.poll(() => page.evaluate("window.asked")).toBe(true);
  });
});
