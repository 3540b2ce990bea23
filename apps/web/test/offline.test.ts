import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { addDays } from "@wordtangle/core";
import { encodeShareCode } from "@wordtangle/io";
import { builtInSchedule } from "@wordtangle/io/schedule";
import type { Page } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { DIST, describeInBrowser, TODAY } from "./harness.ts";
import { HOLD_TIMERS } from "./page-scripts.ts";
import {
  button,
  ending,
  guess,
  letter,
  message,
  openTangle,
  winJumble,
  winTangle,
} from "./play.ts";
import { PETS } from "./puzzles.ts";

const daysKept = (page: Page) =>
  page.evaluate(async () => (await (await caches.open("wordtangle-on-use")).keys()).length);

describeInBrowser("the installed app", (site) => {
  async function install(): Promise<Page> {
    const page = await site.visit(`#/daily/tangle/${TODAY}`, { serviceWorkers: "allow" });
    await expect.poll(() => daysKept(page), { timeout: 40_000 }).toBe(35);
    return page;
  }

  it("plays in every way after an offline reload, and for weeks to come @slow", async () => {
    const page = await install();
    expect(site.served.filter((file) => file.startsWith("on-demand/"))).toEqual([]);
    site.down = true;
    await page.context().setOffline(true);
    const open = (route: string) => page.goto(site.url + route);

    await page.reload();
    await winTangle(page, (await builtInSchedule().get(TODAY)).tangle);
    expect(await ending(page)).toContain("You won!");

    await page.evaluate(() => {
      const before = Date.now;
      Date.now = () => before() + 60 * 86_400_000;
    });
    const later = addDays(TODAY, 28);
    await open(`#/daily/jumble/${later}`);
    await winJumble(page, (await builtInSchedule().get(later)).jumble);
    await page.getByText("A shortest way").waitFor();
    await open(`#/daily/jumble/${addDays(TODAY, 50)}`);
    await page.getByText("not on this device yet").waitFor();

    await open("#/jumble");
    await button(page, "Play").tap();
    await letter(page, 0).waitFor();
    await button(page, "Hint").tap();
    await expect.poll(() => message(page)).toContain("Hint: pick");

    await open("#/themes/medium/ball");
    await page.getByRole("grid").waitFor();
    await open("#/open");
    await openTangle(page, PETS);
    await open(`#/p/${encodeShareCode({ ...PETS, title: "Linked" })}`);
    await page.getByRole("heading", { name: "Linked" }).waitFor();
  }, 120_000);

  it("holds a new release back until it is asked for, from home, in the only tab @slow", async () => {
    const page = await install();
    publishNewRelease();
    const release = () => page.locator("html").getAttribute("data-release");

    await page.goto(`${site.url}#/open`);
    await openTangle(page, PETS);
    await page.keyboard.press("a");
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect
      .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
      .toBe(true);
    await page.reload();
    await expect.poll(() => guess(page)).toBe("CA_");
    expect(await release()).toBeNull();

    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.getByRole("grid").waitFor();
    await page.getByRole("link", { name: "Home" }).tap();
    expect((await button(page, "Update WordTangle").boundingBox())!.y).toBeLessThan(200);
    await button(page, "Update WordTangle").tap();
    await page.getByText("open in another tab").waitFor();
    await other.close();
    await expect
      .poll(() => page.evaluate(async () => (await navigator.locks.query()).held!.length))
      .toBe(1);
    await button(page, "Update WordTangle").tap();
    await page.locator("html[data-release]").waitFor();
    await page.getByRole("link", { name: "Pets" }).tap();
    await expect.poll(() => guess(page)).toBe("CA_");
  }, 120_000);

  it("gets ready for offline play when it is put aside at the home screen @slow", async () => {
    const page = await site.visit("#/", { serviceWorkers: "allow" });
    await page.getByText("to trace").waitFor();
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    });
    await expect.poll(() => daysKept(page), { timeout: 40_000 }).toBe(35);
    site.down = true;
    await page.reload();
    await page.getByRole("link", { name: "Daily WordTangle" }).tap();
    await page.getByRole("grid").waitFor();
  });

  it("gets ready when Home is idle, keeps no wrong answer, and opens with a parameter @slow", async () => {
    site.intercept = (file, body) => (file.startsWith("days/8-") ? "<!doctype html>Sign in" : body);
    const page = await site.visit("#/", { serviceWorkers: "allow" });
    await page.getByText("not on this device yet").waitFor();
    await expect.poll(() => daysKept(page), { timeout: 40_000 }).toBe(34);
    site.intercept = null;
    await page.reload();
    await page.getByText("to trace").waitFor();
    await expect.poll(() => daysKept(page)).toBe(35);
    site.down = true;
    await page.goto(`${site.url}?authuser=0#%2Fdaily%2Ftangle%2F${TODAY}`);
    await page.getByRole("grid").waitFor();
  });

  it("opens a saved daily while requests hang, and says so of one that is not saved", async () => {
    const page = await site.visit(`#/daily/jumble/${TODAY}`);
    await button(page, "Hint").tap();
    await expect.poll(() => message(page)).toContain("Hint");
    site.intercept = (file, body) => (file.startsWith("days/") ? new Promise(() => {}) : body);
    // No request is given up on until the test says so.
    await page.addInitScript(HOLD_TIMERS);
    await page.reload();
    await letter(page, 0).waitFor();
    const asked = page.waitForRequest(
      // The page before may still be asking for its own day.
      (request) => /days\//.test(request.url()) && request.frame().url().includes("?again"),
    );
    await page.goto(`${site.url}?again#/daily/tangle/${TODAY}`);
    await asked;
    // The heading asks for the day before the game does, so the game's wait may begin later.
    await expect
      .poll(() => page.evaluate("fireTimers(), document.body.innerText"))
      .toMatch(/not on this device yet|could not be loaded/);
  });

  it("has a manifest that Chromium accepts", async () => {
    const page = await site.visit();
    const session = await page.context().newCDPSession(page);
    const { errors, data } = await session.send("Page.getAppManifest");
    const { icons, ...manifest } = JSON.parse(data!);
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ display: "standalone", start_url: "./", scope: "./" });
    for (const { src } of icons) expect((await page.request.get(site.url + src)).ok()).toBe(true);
  });

  /** Serves a copy of the app whose page is marked, as a later release would differ. */
  function publishNewRelease(): void {
    const folder = mkdtempSync(join(tmpdir(), "wordtangle-release-"));
    cpSync(DIST, folder, { recursive: true });
    const edit = (file: string, from: RegExp, to: string) =>
      writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(from, to));
    edit("index.html", /<html/, "<html data-release=2");
    edit("sw.js", /(index\.html",\s*"?revision"?:\s*")/, "$1next");
    site.folder = folder;
    onTestFinished(() => {
      site.folder = DIST;
      rmSync(folder, { recursive: true });
    });
  }
});
