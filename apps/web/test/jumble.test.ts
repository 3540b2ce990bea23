import { applyStep, type JumblePuzzle, makeJumble, RULES } from "@wordtangle/core";
import { encodeShareCode } from "@wordtangle/io";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { DESKTOP, describeInBrowser, PHONE } from "./harness.ts";
import {
  arrangement,
  button,
  centreOf,
  ending,
  HANDS,
  letter,
  message,
  operate,
  swipe,
  textFile,
  wholeEnding,
} from "./play.ts";

const HOUSE = makeJumble({ solution: "house", scrambled: "ohues" });
const GAMES = {
  classic: {
    scrambled: "ohues",
    steps: [
      ["swap", 1, 3],
      ["move", 1, 4],
      ["bump", 1, 4],
      ["swap", 1, 3],
      ["swap", 2, 4],
    ],
  },
  sort: {
    scrambled: "hsoeu",
    steps: [
      ["sort", 1, 4],
      ["move", 1, 4],
      ["swap", 2, 3],
    ],
  },
} as const;

const preview = (page: Page) => page.locator(".preview .letter-row").getAttribute("aria-label");

describeInBrowser("Jumble", (site) => {
  async function play(puzzle: JumblePuzzle, options = {}): Promise<Page> {
    const page = await site.visit(`#/p/${encodeShareCode(puzzle)}`, options);
    await letter(page, 0).waitFor();
    return page;
  }

  it.each(RULES.flatMap((rules) => HANDS.map((hand) => [rules, hand] as const)))(
    "is won under the %s rules by %s, using each operation @slow",
    async (rules, hand) => {
      const { scrambled, steps } = GAMES[rules];
      const page = await play({ ...HOUSE, rules, scrambled }, hand === "touch" ? PHONE : DESKTOP);
      for (const [op, i, j] of steps) await operate(page, { op, i, j }, hand);
      expect(await ending(page)).toMatch(`Solved "house" in ${steps.length} attempts (par `);
    },
  );

  it("previews the result before the second click, and lets the letters glide", async () => {
    const page = await play(HOUSE, { ...DESKTOP, reducedMotion: "no-preference" });
    await letter(page, 1).click();
    await letter(page, 4).hover();
    await expect.poll(() => preview(page)).toBe("o s u e h");
    await page.keyboard.down("Control");
    const bumped = applyStep([..."ohues"], { op: "bump", i: 1, j: 4 });
    await expect.poll(() => preview(page)).toBe(bumped.join(" "));
    await letter(page, 4).click();
    await expect.poll(() => arrangement(page)).toBe(bumped.join(""));
    const glides = await page
      .locator(".gliding")
      .evaluateAll((all) => all.map((one) => one.style.getPropertyValue("--dx")));
    expect(glides).toEqual(["2", "2", "2", "-3", "-3"]);
  });

  it("takes a dragged letter, costs nothing to unpick, and refunds nothing on undo", async () => {
    const page = await play(HOUSE);
    await letter(page, 2).tap();
    await letter(page, 2).tap();
    await page.getByRole("radio", { name: "move" }).tap();
    await swipe(page, await Promise.all([0, 1, 3].map((at) => centreOf(letter(page, at)))));
    await expect.poll(() => arrangement(page)).toBe("hueos");
    await page.keyboard.press("Backspace");
    await expect.poll(() => arrangement(page)).toBe("ohues");
    await expect.poll(() => message(page)).toContain("Attempts: 1.");
  });

  it("hints in two stages from a worker, and following them wins at par", async () => {
    const page = await play(HOUSE);
    for (let left = HOUSE.par!; left > 0; left--) {
      await button(page, "Hint").tap();
      await expect.poll(() => message(page)).toMatch(/pick the [A-Z] first/);
      await button(page, "More help").tap();
      await expect.poll(() => message(page)).toMatch(`takes ${left} operation`);
      const named = /Hint: \w+ ([A-Z]) \w+ ([A-Z])\./.exec(await message(page))!.slice(1);
      for (const name of named) await page.getByRole("button", { name: `${name} position` }).tap();
    }
    expect(await ending(page)).toMatch(`in ${HOUSE.par} attempts (par ${HOUSE.par}), with 4 hints`);
    expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringMatching(/solver/)]);
  });

  it("takes moves while the solver is busy, and drops the hint that is then stale", async () => {
    const page = await play(HOUSE);
    await page.evaluate(() => {
      const send = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (...args: [unknown]) {
        addEventListener("answer", () => send.apply(this, args));
      };
    });
    await button(page, "Hint").tap();
    await operate(page, { op: "swap", i: 0, j: 2 }, "touch");
    await expect.poll(() => message(page)).toMatch(/Looking for.*U H O E S/s);
    await page.evaluate(() => dispatchEvent(new Event("answer")));
    await expect.poll(() => message(page)).toMatch(/^Pick two letters/);
  });

  it("reviews the moves beside a shortest way, marking those that got no closer @slow", async () => {
    const page = await play(HOUSE, DESKTOP);
    for (const [i, j] of [
      [0, 2],
      [0, 2],
      [0, 1],
      [3, 4],
    ] as const)
      await operate(page, { op: "swap", i, j });
    const [mine, best] = [0, 1].map((at) => page.locator(".review-route").nth(at));
    await best!.getByText("A shortest way").waitFor();
    expect(await page.locator(".stars").getAttribute("aria-label")).toBe("2 of 3 stars");
    expect(await mine!.locator("li:has(em) b").first().innerText()).toBe("Swap O and U");
    expect(await mine!.locator("li:nth-child(n+3) em").count()).toBe(0);
    await wholeEnding(page);
    for (const _ of [1, 2]) await button(page, "Next step").click();
    await mine!.getByRole("img", { name: "o h u e s" }).waitFor();
    await best!.getByRole("img", { name: "h o u s e" }).waitFor();
  });

  it("says so kindly when the letters spell another word", async () => {
    const page = await play({
      ...HOUSE,
      solution: "tower",
      scrambled: "rwote",
      anagrams: ["wrote"],
    });
    await operate(page, { op: "swap", i: 0, j: 1 }, "touch");
    await expect.poll(() => message(page)).toContain('"wrote" is a real word');
  });

  it("deals a level, and a custom game from the player's dictionary @slow", async () => {
    const page = await site.visit("#/jumble");
    await page.getByLabel("Medium").tap();
    await button(page, "Play").tap();
    await expect.poll(() => page.locator(".jumble-clue dl").textContent()).toContain("par3");
    await page.goBack();

    await page.getByLabel("Custom").tap();
    await page.getByLabel("Sort").tap();
    await page
      .getByLabel("Use your own dictionary")
      .setInputFiles(textFile("mine.txt", "señor\nelephants\n"));
    await page.getByText("2 words").waitFor();
    await page.getByLabel("Maximum letters").fill("3");
    await button(page, "Play").tap();
    expect(await page.locator(".problem").innerText()).toMatch(/3 letters/);
    await page.getByLabel("Maximum letters").fill("5");
    await page.getByLabel("Transformations").fill("4");
    await button(page, "Play").tap();
    await page.getByRole("radio", { name: "sort", exact: true }).waitFor();
    await button(page, "Give up").tap();
    await button(page, "Show the solution").tap();
    expect(await ending(page)).toMatch(
      'The word was "señor". It was scrambled with 4 transformations.',
    );
  });
});
