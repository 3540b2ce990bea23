import { singlePage, writeGameFile, writePuzzleFile } from "@wordtangle/io";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { DESKTOP, describeInBrowser, expectAccessible } from "./harness.ts";
import { openFromDisk, singleTemplate } from "./on-disk.ts";
import {
  button,
  centreOf,
  ending,
  message,
  pause,
  settled,
  textFile,
  tile,
  touch,
  trace,
  typeWords,
} from "./play.ts";
import { PETS } from "./puzzles.ts";
import {
  BRUSH,
  board,
  drag,
  finds,
  found,
  pathOf,
  pullButton,
  pullByKeys,
  pullByTouch,
  routeOf,
  tapOut,
} from "./threads.ts";

const ROUTE = routeOf(BRUSH);
const ANSWERS = BRUSH.words.map(({ answer }) => answer);

/** Nothing on the page or in its accessibility tree holds any of these. */
async function expectSecret(page: Page, ...secrets: string[]) {
  const told = `${await page.content()} ${await page.locator("body").ariaSnapshot()}`;
  for (const secret of secrets) expect(told.toUpperCase()).not.toContain(secret.toUpperCase());
}

describeInBrowser("Thread", (site) => {
  async function open(options = {}) {
    const page = await site.visit(ROUTE, options);
    await page.getByRole("grid").waitFor();
    return page;
  }

  it("masks a strong word in the draft, the pull's dialog and the refusal", async () => {
    const page = await open(DESKTOP);
    await page.keyboard.type("wank");
    await pullButton(page).click();
    await page.getByRole("heading", { name: "Is •••• the thread?" }).waitFor();
    await expectSecret(page, "wank", "w, a, n, k", "w a n k");
    expect(await page.getByRole("dialog").innerText()).not.toMatch(/pulls? left/);
    await button(page, "Try another word").click();
    await expect.poll(() => message(page)).toContain("•••• cannot be traced");
  });

  it("leaves a word on its tiles until the find is saved and drawn", async () => {
    const page = await open();
    await tapOut(page, "SAG");
    const drawings = await page.locator(".play").evaluateHandle((play) => {
      const seen: number[][] = [];
      const count = (selector: string) => play.querySelectorAll(selector).length;
      const note = () => seen.push([count(".tile.on"), count(".finds .found")]);
      new MutationObserver(note).observe(play, { attributes: true, subtree: true });
      return seen;
    });
    await tile(page, pathOf("SAGE").at(-1)!).tap();
    await found(page, "SAGE");
    expect(await drawings.jsonValue()).toContainEqual([0, 1]);
    expect(await drawings.jsonValue()).not.toContainEqual([0, 0]);
  });

  it("is won by drags and taps, and gives nothing away before its time @slow", async () => {
    const page = await open();
    await expectSecret(page, "brush", "tooth", "under<", "hit on the head");
    await expectAccessible(page);
    await drag(page, "SAGE");
    await found(page, "SAGE");
    expect(await board(page)).toEqual(["OOTN", "THAI", ".SPR", ".ULI", "ERBA", "DNUN"]);
    await button(page, "Hint").tap();
    await expect.poll(() => message(page)).toContain("letter 1 of clue 2");
    await tapOut(page, "TOOTH");
    await found(page, "TOOTH");
    await expectSecret(page, "brush", "Rapunzel");
    await page.getByRole("status").getByText("Guessed the link?").waitFor();

    // Tracing the thread looks just like tracing any other word, so it cannot test a guess.
    const looks: string[] = [];
    for (const word of ["PAIR", "BRUSH"]) {
      await drag(page, word);
      await page.getByRole("status").getByText(`${word} answers no clue`).waitFor();
      const parts = await page.locator(".spelling, .finds, .controls").all();
      const html = await Promise.all(parts.map((part) => part.innerHTML()));
      looks.push(
        html
          .join()
          .replaceAll(word, "")
          .replace(/&nbsp;|\s/g, " "),
      );
    }
    expect(looks[1]).toBe(looks[0]);

    await pullByTouch(page);
    await found(page, "BRUSH");
    await page.locator("td:focus").waitFor();
    expect(await page.locator(".thread-clues button").count()).toBe(4);
    expect(await page.locator(".finds .linked").allTextContents()).toEqual(["SAGE sagebrush"]);
    expect(await message(page)).toContain("Yes, the thread is BRUSH!");
    await expectSecret(page, "underbrush");
    await expectAccessible(page);
    for (const word of ["UNDER", "NAIL", "PAINT"]) {
      await drag(page, word);
      await found(page, word);
    }
    await tapOut(page, "HAIR");
    expect(await ending(page)).toBe("You won! You pulled BRUSH with 4 words still hidden.");
    expect(await page.locator(".links li").first().textContent()).toBe("SAGE sagebrush");
    await page.getByRole("img", { name: "2 of 3 stars" }).waitFor();
    await expectAccessible(page);
  });

  it("gives a daily's kind of link for nothing, and names the rank at stake", async () => {
    const page = await site.visit("#/daily/thread/2026-12-02", DESKTOP);
    await button(page, "Free nudge").click();
    await expect.poll(() => message(page)).toContain("makes a word or a phrase");
    await expectAccessible(page);
    await page.keyboard.type("brush");
    await pullButton(page).click();
    await page.getByRole("dialog").getByRole("img", { name: "3 of 3 stars" }).waitFor();
    await page.getByText("Rank: Oracle").waitFor();
  });

  it("is lost by touch, but no slip pulls @slow", async () => {
    const page = await open({ hasty: true });
    await tapOut(page, "PAIR");
    const last = await centreOf(tile(page, pathOf("PAIR").at(-1)!));
    await pause(page);
    await touch(page, [last, last, last]);
    await page.keyboard.press("Escape");
    await drag(page, "PAIR");
    await pullButton(page).tap();
    await page.getByRole("dialog", { name: "Is PAIR the thread?" }).waitFor();
    await expectAccessible(page);
    await button(page, "Not yet").tap();
    await pause(page);
    const pull = await centreOf(pullButton(page));
    await touch(page, [pull, pull]);
    await page.getByRole("dialog").waitFor();
    // Enter, pressed by habit, carries on.
    await page.keyboard.press("Enter");
    await settled(page);
    await pause(page);
    expect(await pullButton(page).innerText()).toContain("3 pulls");

    for (const [word, news] of [
      ["PAIR", "2 pulls left"],
      ["PAIR", "cost nothing"],
      ["RUG", "1 pull left"],
    ] as const) {
      await drag(page, word);
      await pullByTouch(page);
      expect(await message(page)).toContain(news);
    }
    expect(await page.locator(".finds s").allTextContents()).toEqual(["PAIR", "RUG"]);
    await drag(page, "TOOT");
    await pullByTouch(page);
    expect(await ending(page)).toBe("No pulls are left. The thread was BRUSH.");
    await expectAccessible(page);
  });

  it("is won by arrows and typing, over a reload and a second tab @slow", async () => {
    const page = await open(DESKTOP);
    for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "Enter"]) {
      await page.keyboard.press(key);
    }
    await trace(page, pathOf("SAGE"));
    await found(page, "SAGE");
    await pullByKeys(page, "brush");
    await found(page, "BRUSH");
    await page.reload();
    await expect.poll(() => finds(page)).toEqual(["SAGE", "BRUSH"]);

    const tab = await page.context().newPage();
    await tab.goto(site.url + ROUTE);
    await found(tab, "BRUSH");
    await typeWords(tab, "under", "nail");
    await found(page, "NAIL");
    await tab.close();
    await typeWords(page, "paint", "hair", "tooth");
    expect(await ending(page)).toContain("with 5 words still hidden");
    await page.getByRole("img", { name: "3 of 3 stars" }).waitFor();
  });

  it("is lost by keyboard, and Enter alone never pulls @slow", async () => {
    const page = await open(DESKTOP);
    // The last tile typed still stands, and neither Enter nor a space begins a word with it.
    await page.keyboard.type("nail\nhair tooth\nzoo\n");
    await expect.poll(() => finds(page)).toEqual(["NAIL", "HAIR", "TOOTH"]);
    await expect.poll(() => message(page)).toContain("ZOO cannot be traced");
    await page.keyboard.type("rug\n\n\n");
    await page.keyboard.press("Escape");
    await page.keyboard.type("zebra");
    await page.keyboard.press("Shift+Enter");
    await page.getByRole("dialog").waitFor();
    await page.keyboard.press("Enter");
    await expect.poll(() => message(page)).toContain("cannot be traced");
    expect(await pullButton(page).innerText()).toContain("3 pulls");
    for (const word of ["rug", "spa", "bun"]) await pullByKeys(page, word);
    expect(await ending(page)).toContain("No pulls are left");
  });

  it("teaches a lesson that is won by doing as it says @slow", async () => {
    const page = await site.visit("#/learn/thread");
    await page.getByRole("grid").waitFor();
    const grid = (await board(page)).map((row) => [...row]);
    const lesson = { ...BRUSH, grid };
    for (const [advice, word] of [
      ["Trace SNOW", "SNOW"],
      ["solve another clue", "FOOT"],
      ["follow both answers", "BALL"],
    ] as const) {
      await expect.poll(() => message(page)).toContain(advice);
      await drag(page, word, lesson);
    }
    await pullByTouch(page);
    await drag(page, "MEAT", lesson);
    expect(await ending(page)).toContain("A daily has six clues");
  });

  it("opens from a file beside a WordTangle, and as a single page @slow", async () => {
    const page = await site.visit("#/open", DESKTOP);
    await page
      .getByLabel("Choose files")
      .setInputFiles([
        textFile("bristles.txt", writePuzzleFile(BRUSH)),
        textFile("pets.txt", writeGameFile(PETS)),
      ]);
    await button(page, "Play 2 games").waitFor();
    await page.getByText("4 × 6 · 6 words").waitFor();
    expect(await page.getByLabel("Undos per letter").count()).toBe(1);
    await button(page, "Play 2 games").click();
    const single = await openFromDisk(site, singlePage(BRUSH, await singleTemplate()));
    for (const tab of [page, single]) {
      await tab.getByRole("grid").waitFor();
      await typeWords(tab, ...ANSWERS, "brush");
      expect(await ending(tab)).toContain("last of all");
    }
  });
});
