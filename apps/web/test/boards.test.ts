import { type JumblePuzzle, makeJumble, type TanglePuzzle } from "@wordtangle/core";
import { encodeShareCode } from "@wordtangle/io";
import type { Locator, Page } from "playwright-core";
import { expect, it } from "vitest";
import { DESKTOP, describeInBrowser, PHONE } from "./harness.ts";
import {
  button,
  centreOf,
  ending,
  guess,
  letter,
  message,
  operate,
  textFile,
  tile,
  typeWords,
} from "./play.ts";
import { PETS } from "./puzzles.ts";

const SHORT = { ...PHONE, viewport: { width: 360, height: 560 } };
const width = async (target: Locator) => (await target.first().boundingBox())!.width;
const across = async (target: Locator) => (await centreOf(target)).x;
const overflow = (page: Page) =>
  page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return [scrollWidth - clientWidth, scrollHeight - clientHeight];
  });

describeInBrowser("the boards", (site) => {
  const open = async (puzzle: TanglePuzzle | JumblePuzzle, options = {}) => {
    const page = await site.visit(`#/p/${encodeShareCode(puzzle)}`, options);
    await page.locator(".play").waitFor();
    return page;
  };

  it("fit a hard daily on a short phone, with tiles that a finger can hit", async () => {
    const page = await site.visit("#/daily/tangle/2026-12-06", SHORT);
    await expect.poll(() => width(page.locator(".tile"))).toBeGreaterThanOrEqual(34);
    expect(await overflow(page)).toEqual([0, 0]);
    await page.goto(`${site.url}#/daily/jumble/2026-12-06`);
    await letter(page, 0).waitFor();
    await expect.poll(() => overflow(page)).toEqual([0, 0]);
  });

  it("teach a newcomer, keep solved words on the board, and show undos on one line", async () => {
    const page = await open(PETS, SHORT);
    const undos = page.locator(".undos button");
    expect(await message(page)).toContain("The gold C starts the answer");
    expect(await undos.innerText()).toBe("Undos left: 1 per letter");
    const size = await width(page.locator(".tile"));
    // Keys work wherever a tap has left the focus.
    await page.getByRole("heading", { name: "Pets" }).tap();
    for (const key of ["o", "Backspace"]) await page.keyboard.press(key);
    await typeWords(page, "at");
    await expect.poll(() => guess(page)).toBe("T__");
    expect(await page.locator(".traces polyline").getAttribute("points")).toBe(
      "0.5,0.5 1.5,0.5 1.5,1.5",
    );
    await expect.poll(() => undos.innerText()).toMatch(/^Undos left: O 0 others 1\s+1 solved$/);
    expect(await width(page.locator(".tile"))).toBe(size);
    await undos.tap();
    expect((await page.locator(".undos ul bdi").allInnerTexts()).join("")).toBe("ACEORSTW");
    expect(await page.getByRole("list", { name: "Solved words" }).innerText()).toContain("CAT");
    await typeWords(page, "ea");
    await button(page, "Play again").tap();
    await expect.poll(() => message(page)).toMatch(/^Spell the answer from the gold tile/);
  });

  it("keep a reloaded hint's operation, and fit a review that blames no undo @slow", async () => {
    const page = await open(makeJumble({ solution: "dictionary", scrambled: "arydiction" }));
    await operate(page, { op: "swap", i: 0, j: 5 }, "touch");
    await button(page, "Undo").tap();
    await button(page, "Hint").tap();
    await button(page, "More help").waitFor();
    await button(page, "More help").tap();
    await expect.poll(() => message(page)).toContain("Hint: Bump");
    await page.reload();
    expect(await page.getByRole("radio", { name: "bump" }).isChecked()).toBe(true);
    await button(page, "Give up").tap();
    await button(page, "Show the solution").tap();
    await button(page, "Next step").waitFor();
    expect(await page.locator(".review li:has(em) b").allInnerTexts()).toEqual(["Swap A and C"]);
    expect(await width(page.locator(".review .face"))).toBeGreaterThan(24);
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    await expect.poll(async () => (await overflow(page))[0]).toBe(0);
    expect(await across(button(page, "Next step"))).toBeLessThan(340);
  });

  it("praise nothing that the player did not do, and count transformations only when asked @slow", async () => {
    const solved = await open(makeJumble({ solution: "house", scrambled: "house" }));
    expect(await solved.locator(".result h2").innerText()).toBe("Nothing to solve");
    expect(await solved.locator(".result .stars").count()).toBe(0);

    const real = { ...makeJumble({ solution: "maße", scrambled: "ßame" }), anagrams: ["ßame"] };
    const page = await open({ ...real, clue: "Sizes", transformations: 2 });
    expect(await message(page)).not.toContain("Nice find");
    expect(await page.locator(".rack .face").first().innerText()).toBe("ẞ");
    await operate(page, { op: "swap", i: 0, j: 2 }, "touch");
    expect(await ending(page)).not.toContain("transformation");

    await page.goto(`${site.url}#/jumble`);
    await page.getByLabel("Custom").tap();
    const chooser = page.getByLabel("Use your own dictionary");
    await chooser.focus();
    await chooser.setInputFiles(textFile("mine.txt", "apple\n"));
    await page.getByText("1 word").waitFor();
    expect(await page.locator(":focus").getAttribute("type")).toBe("file");
    await button(page, "Use the built-in words").click();
    expect(await page.locator(":focus").getAttribute("type")).toBe("file");
  });

  it("keep a phrase's breaks in its blanks, its speech and its solved word", async () => {
    const round = { answer: "TUGOFWAR", lengths: [3, 2, 3], hint: "Rope game", column: 0, row: 0 };
    const page = await open(
      { ...PETS, grid: [[..."TUGO"], [..."RAWF"]], rounds: [round] },
      DESKTOP,
    );
    await page.keyboard.type("tug of w");
    await page.getByRole("img", { name: "T U G, O F, W, 6 of 8 letters (3, 2, 3)" }).waitFor();
    expect(await page.locator(".guess div").allTextContents()).toEqual(["TUG", "OF", "W"]);
    await typeWords(page, "ar");
    await page.getByRole("button", { name: "TUG OF WAR" }).waitFor();
  });

  it("run blanks and racks from right to left, in their own language, and never mirror a grid @slow", async () => {
    const rounds = [{ answer: "שלום", hint: "Hello", column: 0, row: 0 }];
    const page = await open({ ...PETS, grid: [[..."של"], [..."םו"]], rounds, language: "he" });
    await page.evaluate(() => document.documentElement.setAttribute("dir", "rtl"));
    const blanks = page.locator(".guess span");
    expect(await across(blanks.first())).toBeGreaterThan(await across(blanks.last()));
    expect(await across(tile(page, { column: 0, row: 0 }))).toBeLessThan(
      await across(tile(page, { column: 1, row: 0 })),
    );
    expect([
      await page.locator("[lang=he] .tile").count(),
      await page.locator(".clue[lang=he]").count(),
    ]).toEqual([4, 0]);

    const jumble = await open(makeJumble({ solution: "שלום", scrambled: "לשום" }), DESKTOP);
    await letter(jumble, 0).waitFor();
    expect(await across(letter(jumble, 0))).toBeGreaterThan(await across(letter(jumble, 3)));
    for (const key of ["Enter", "ArrowLeft", "Enter"]) await jumble.keyboard.press(key);
    expect(await ending(jumble)).toContain("in 1 attempt");
  });
});
