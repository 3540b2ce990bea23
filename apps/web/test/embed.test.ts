import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { type Cell, type JumblePuzzle, solveJumble, traceAnswers } from "@wordtangle/core";
import { embedHtml, encodeShareCode } from "@wordtangle/io";
import { builtInSchedule } from "@wordtangle/io/schedule";
import { encodeSetCode } from "@wordtangle/io/sets";
import type { BrowserContextOptions, FrameLocator, Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { examplesIn } from "../../../scripts/doc-examples.js";
import { animals, DOG, FARM } from "./classroom.ts";
import { DESKTOP, DIST, describeInBrowser, PHONE, TODAY } from "./harness.ts";
import { clockAt, UNHURRIED } from "./page-scripts.ts";
import { centreOf, swipe } from "./play.ts";
import { PETS } from "./puzzles.ts";

const HOSTILE = `<title>The article</title><style>
  * { color: red !important; font: 40px/3 cursive !important; letter-spacing: 9px !important; box-sizing: content-box }
  iframe, table, td, button, svg, .tile, .play { display: none !important }
  :root { --purple: lime; --page: black }
</style><input id="comment" autofocus><div style="height: 200px"></div>`;

const RECORD = `<script>
  window.heard = []; window.keys = "";
  for (const type of ["start", "progress", "finish"])
    addEventListener(type, ({ target, detail }) => heard.push({ id: target.id, type, ...detail }));
  addEventListener("keydown", ({ key }) => (keys += key));
</script>`;

const BLOCK_STORAGE = `for (const name of ["localStorage", "sessionStorage", "indexedDB"])
  Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } });`;

const tile = (game: FrameLocator, { column, row }: Cell) =>
  game.locator(`[data-row="${row}"][data-column="${column}"]`);
const gameIn = (page: Page, id: string) => page.frameLocator(`#${id} iframe`);
const heard = (page: Page, type: string) =>
  page
    .evaluate<{ type: string }[]>("heard")
    .then((all) => all.filter((event) => event.type === type));

async function winPets(game: FrameLocator): Promise<void> {
  for (const [round, { path }] of traceAnswers(PETS).entries()) {
    await game.getByText(`Word ${round + 1} of`).waitFor();
    for (const cell of path!.slice(1)) await tile(game, cell).click();
  }
  await game.locator(".result[data-status=won]").waitFor();
}

async function winJumble(game: FrameLocator, puzzle: JumblePuzzle): Promise<void> {
  for (const { op, i, j } of solveJumble(puzzle.scrambled, puzzle.solution, puzzle.rules).steps) {
    await game.locator(".rack button").nth(i).click();
    const modifiers =
      op === "swap" ? [] : [op === "move" ? ("Shift" as const) : ("ControlOrMeta" as const)];
    await game.locator(".rack button").nth(j).click({ modifiers });
  }
  await game.locator(".result[data-status=won]").waitFor();
}

describeInBrowser("embedding", (site) => {
  /** Opens a page that another loopback origin serves. */
  async function article(html: string, device: BrowserContextOptions, script = ""): Promise<Page> {
    const server = createServer((_, response) => {
      response.writeHead(200, { "content-type": "text/html; charset=utf-8" });
      response.end(
        `<!doctype html><meta name="viewport" content="width=device-width">${RECORD}${html}`,
      );
    }).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const context = await site.browser.newContext({
      ...device,
      timezoneId: "UTC",
      reducedMotion: "reduce",
    });
    context.setDefaultTimeout(20_000);
    await context.addInitScript(clockAt() + UNHURRIED + script);
    context.on("weberror", (error) => site.faults.push(String(error.error().stack)));
    context.on(
      "console",
      (line) => /Content Security/i.test(line.text()) && site.faults.push(line.text()),
    );
    const page = await context.newPage();
    await page.goto(`http://localhost:${(server.address() as AddressInfo).port}/`);
    return page;
  }
  const element = (id: string, puzzle: string, look = {}) =>
    embedHtml(puzzle, site.url, look).element.replace("<word-tangle", `$& id="${id}"`);

  test("the bare attribute lantern darkens a board, which the reader may light @slow", async () => {
    const html = element("a", encodeShareCode(PETS)).replace("<word-tangle", "$& lantern");
    const game = gameIn(await article(html, DESKTOP), "a");
    await game.locator(".lantern .tile:empty").first().waitFor();
    await game.getByRole("button", { name: "Lantern" }).click();
    await expect
      .poll(() => game.locator(".tile").allTextContents(), { timeout: 5_000 })
      .toEqual(PETS.grid.flat());
  });

  test("two games are won in a hostile page with no storage, which keeps what is its own", async () => {
    const byline = "<b>By the desk</b>";
    const games =
      element("a", encodeShareCode(PETS), { byline, accent: "yellow" }) +
      element("b", encodeShareCode(DOG));
    site.served.length = 0;
    const page = await article(HOSTILE + games, DESKTOP, BLOCK_STORAGE);
    const [pets, dog] = [gameIn(page, "a"), gameIn(page, "b")];
    await pets.getByText(byline).waitFor();
    await dog.locator(".rack").waitFor();
    await pets.getByRole("grid").waitFor();
    // Two games in English: no other language, no set, and no polyfill.
    const fetched = [...new Set(site.served)].map((file) => readFileSync(join(DIST, file)));
    expect(fetched.reduce((sum, file) => sum + gzipSync(file).length, 0)).toBeLessThan(90_000);
    const history = await page.evaluate("history.length");
    await page.keyboard.type("cat");
    expect(await page.inputValue("#comment")).toBe("cat");
    expect(await page.evaluate("[scrollY, heard.length]")).toEqual([0, 0]);
    // Yellow is darkened until the white letters can be read, and the host's red does not get in.
    const colours = tile(pets, { column: 2, row: 2 }).evaluate((each) => [
      getComputedStyle(each).color,
      getComputedStyle(each, "::before").backgroundColor,
    ]);
    expect(await colours).toEqual(["rgb(255, 255, 255)", "rgb(120, 120, 0)"]);

    // Neither the page itself nor one game can speak for the other game.
    await page.evaluate(() =>
      postMessage({ source: "wordtangle", type: "finish", detail: {} }, "*"),
    );
    await winPets(pets);
    await winJumble(dog, DOG);
    await page.keyboard.press("x");
    const words = PETS.rounds.length;
    expect(await heard(page, "finish")).toEqual([
      {
        id: "a",
        type: "finish",
        game: "tangle",
        found: words,
        unaided: words,
        of: words,
        won: true,
        stars: 3,
        hints: 0,
      },
      {
        id: "b",
        type: "finish",
        game: "jumble",
        found: 1,
        unaided: 1,
        of: 1,
        won: true,
        stars: 3,
        hints: 0,
      },
    ]);
    expect(await heard(page, "start")).toMatchObject([{ id: "a", found: 0 }, { id: "b" }]);
    expect(await heard(page, "progress")).toHaveLength(
      PETS.rounds.reduce((sum, { answer }) => sum + answer.length - 1, 1),
    );
    expect(await page.evaluate("[keys, document.title, history.length]")).toEqual([
      "cat",
      "The article",
      history,
    ]);
  });

  test("on a phone a set takes no focus, a swipe scrolls, and each frame fits its game @slow", async () => {
    const games =
      element("a", "daily/tangle") +
      element("b", encodeSetCode(animals())) +
      element("c", "daily/thread");
    const page = await article(`<input id="comment" autofocus>${games}`, PHONE);
    const [daily, set] = [gameIn(page, "a"), gameIn(page, "b")];
    await set.getByLabel("What is your name?").waitFor();
    await daily.getByRole("grid").waitFor();
    expect(await page.evaluate("[document.activeElement.id, scrollY]")).toEqual(["comment", 0]);
    const { x, y } = await centreOf(daily.locator(".tile.last"));
    await page.evaluate("addEventListener('scrollend', () => (window.atRest = true))");
    await swipe(
      page,
      [0, 30, 60, 90].map((up) => ({ x, y: y - up })),
    );
    await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(0);
    // The page glides on after a swipe, and a click would miss its tile.
    await expect.poll(() => page.evaluate("window.atRest")).toBe(true);

    await set.getByLabel("What is your name?").fill("Ana");
    await page.keyboard.press("Enter");
    await winPets(set);
    expect(await heard(page, "start")).toMatchObject([{ id: "b", game: "set", found: 0 }]);
    expect((await heard(page, "progress")).at(-1)).toMatchObject({ found: PETS.rounds.length });
    expect(await heard(page, "finish")).toEqual([]);
    const press = (name: string) => set.getByRole("button", { name, exact: true }).press("Enter");
    await press("Next game");
    await winJumble(set, DOG);
    await press("Next game");
    await set.locator(".thread-clues").waitFor();
    await page.keyboard.type("henpigcowfarm");
    await expect
      .poll(() => heard(page, "finish"))
      .toEqual([{ id: "b", type: "finish", game: "set", found: 7, unaided: 7, of: 7, won: true }]);
    await page.locator("#c").scrollIntoViewIfNeeded();
    await gameIn(page, "c").getByRole("grid").waitFor();
    for (const id of ["a", "b", "c"]) {
      const overflow = () =>
        gameIn(page, id)
          .locator("html")
          .evaluate((root) => root.scrollHeight - innerHeight);
      await expect.poll(overflow).toBeLessThanOrEqual(1);
    }

    await page.evaluate("document.getElementById('c').setAttribute('puzzle', 'w1-cut')");
    await gameIn(page, "c").getByText("damaged or cut short").waitFor();
    await expect.poll(() => page.evaluate("c.offsetHeight")).toBeLessThan(200);
  });

  test("a daily's share button gives its HTML", async () => {
    const page = await site.visit(`#/daily/jumble/${TODAY}`);
    await page.getByRole("button", { name: "Send to a friend" }).press("Enter");
    await page.getByRole("button", { name: "Embed" }).press("Enter");
    await page.getByLabel("Byline").fill("Our desk");
    await page.getByRole("radio", { name: "Plain frame" }).check();
    expect(await page.getByLabel("HTML to paste").inputValue()).toContain(
      `${site.url}embed.html#puzzle=daily%2Fjumble%2F${TODAY}&amp;byline=Our%20desk`,
    );
  });

  test("the examples in the docs run, and so does a sandboxed frame @slow", async () => {
    const examples = examplesIn(
      fileURLToPath(new URL("../../../docs/embedding.md", import.meta.url)),
      "html",
    );
    const sandboxed = embedHtml(encodeShareCode(FARM), site.url).iframe.replace(
      "<iframe",
      '$& id="boxed" sandbox="allow-scripts"',
    );
    const page = await article(
      examples.join("").replaceAll("https://example.org/games/", site.url) + sandboxed,
      DESKTOP,
    );
    await winPets(gameIn(page, "puzzle"));
    await page.getByText(`You found ${PETS.rounds.length} of ${PETS.rounds.length}.`).waitFor();
    await winJumble(page.frameLocator("#daily"), (await builtInSchedule().get(TODAY)).jumble);
    await expect.poll(() => page.getAttribute("#daily", "title")).toBe("Solved");

    const farm = page.frameLocator("#boxed");
    await page.locator("#boxed").scrollIntoViewIfNeeded();
    await farm.getByRole("grid").waitFor();
    await farm.getByRole("heading", { level: 1 }).click();
    await page.keyboard.type("hen\n");
    await farm.locator(".finds .found").getByText("HEN").waitFor();
  });
});
