import { makeJumble, type TanglePuzzle } from "@wordtangle/core";
import { encodeShareCode } from "@wordtangle/io";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { DESKTOP, describeInBrowser } from "./harness.ts";
import { HOLD_TIMERS } from "./page-scripts.ts";
import {
  arrangement,
  button,
  centreOf,
  doubleTap,
  guess,
  letter,
  message,
  pause,
  settled,
  swipe,
  tile,
  touch,
} from "./play.ts";
import { PETS, WIDE } from "./puzzles.ts";
import { BRUSH, drag, found, pathOf, tapOut } from "./threads.ts";

const at = (column: number, row: number) => ({ column, row });
const undos = (page: Page) => page.locator(".undos button").innerText();

/** A second D lies beside the start, and after DE only one of two As leads on. */
const DEADLINE: TanglePuzzle = {
  kind: "tangle",
  grid: ["DXXXX", "DEADL", "XAENI"].map((row) => [...row]),
  rounds: [{ answer: "DEADLINE", hint: "Last moment", column: 0, row: 1 }],
  undos: 1,
};

describeInBrowser("a slip", (site) => {
  const open = async (puzzle: Parameters<typeof encodeShareCode>[0], options = {}) => {
    const page = await site.visit(`#/p/${encodeShareCode(puzzle)}`, { hasty: true, ...options });
    await page.locator(".controls").waitFor();
    return page;
  };

  it("never confirms a dialog with the double tap that opened it @slow", async () => {
    const grid = Array.from({ length: 8 }, () => [..."XXXXXXXX"]);
    const probe = await open({
      ...PETS,
      grid,
      rounds: [{ answer: "XXX", hint: "Kisses", ...at(0, 0) }],
      undos: 0,
    });
    await probe.keyboard.press("ArrowRight");
    await probe.keyboard.press("Backspace");
    const target = await centreOf(button(probe, "Undo and lose"));
    await probe.keyboard.press("Escape");
    const under = await probe.evaluate(({ x, y }) => {
      const { column, row } = document.elementFromPoint(x, y)!.closest("td")!.dataset;
      return { column: Number(column), row: Number(row) };
    }, target);

    // The same board, with the last tile where the button will come up.
    const start = at(under.column - 1, under.row);
    const page = await open({
      ...PETS,
      grid,
      rounds: [{ answer: "XXX", hint: "Kisses", ...start }],
      undos: 0,
    });
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Backspace");
    await button(page, "Keep playing").click();
    await pause(page);
    const point = await centreOf(tile(page, under));
    await touch(page, [point, target]);
    await expect.poll(() => page.locator("main").innerText()).toContain("This undo loses the game");
    expect(await guess(page)).toBe("XX_");
    await pause(page);
    await page.touchscreen.tap(target.x, target.y);
    await page.getByText("You lost").waitFor();
  });

  it("spends nothing on Enter, Space, a double-click or input during the green pause", async () => {
    const page = await open(PETS, DESKTOP);
    await page.keyboard.type("a\n ");
    await expect.poll(() => message(page)).toContain("Backspace takes a letter back");
    expect(await guess(page)).toBe("CA_");

    // The pause lasts for as long as the test needs.
    await page.evaluate(HOLD_TIMERS);
    await page.keyboard.type("te?");
    await tile(page, at(0, 1)).click();
    await button(page, "Hint").click();
    await settled(page);
    expect(await guess(page)).toBe("CAT");
    await page.keyboard.press("Enter");
    await expect.poll(() => guess(page)).toBe("T__");
    expect(await page.locator(".hinted").count()).toBe(0);

    await tile(page, at(2, 1)).dblclick();
    await page.keyboard.press("?");
    await expect.poll(() => message(page)).toContain("Hint: go south");
    expect([await guess(page), await undos(page)]).toEqual(["TE_", "Undos left: 1 per letter"]);
  });

  it("spends one undo on a double tap, and goes on counting steady taps", async () => {
    const page = await open(WIDE);
    await page.keyboard.type("ightho");
    await doubleTap(button(page, "Undo"));
    expect(await guess(page)).toBe("LIGHTH____");
    // These come 120 ms apart, so the first and the fifth count.
    await pause(page);
    await touch(page, Array(5).fill(await centreOf(button(page, "Undo"))));
    await expect.poll(() => guess(page)).toBe("LIGH______");
  });

  it("takes one hint of Thread from a double tap, and leaves no tile to join a drag @slow", async () => {
    const page = await open(BRUSH);
    await doubleTap(button(page, "Hint"));
    expect(await page.locator(".hinted").count()).toBe(1);

    // The H of HAIR is beside the S, and stays when the word is found.
    await tile(page, pathOf("HAIR")[0]!).tap();
    await drag(page, "SAGE");
    await found(page, "SAGE");
    await tapOut(page, "HAI");
    await doubleTap(tile(page, pathOf("HAIR")[3]!));
    await found(page, "HAIR");
    expect(await page.locator(".tile.on").count()).toBe(0);

    for (const spell of [tapOut, drag]) {
      await spell(page, "TOO");
      await button(page, "Clear the word").tap();
      await expect.poll(() => page.locator(".tile.on").count()).toBe(0);
      await page.locator("td:focus").waitFor();
    }
  });

  it("picks no Jumble letter with the second half of a double tap, but lets it drag @slow", async () => {
    const page = await open(makeJumble({ solution: "house", scrambled: "ohues" }));
    await doubleTap(letter(page, 0));
    await doubleTap(letter(page, 2));
    expect(await arrangement(page)).toBe("uhoes");
    expect(await page.locator(".rack .picked").count()).toBe(0);
    await doubleTap(letter(page, 1));
    await swipe(page, [await centreOf(letter(page, 1)), await centreOf(letter(page, 0))]);
    await expect.poll(() => arrangement(page)).toBe("huoes");
    await doubleTap(button(page, "Undo"));
    expect(await arrangement(page)).toBe("uhoes");
  });

  it("marks the tiles that a typed letter could mean, and lets the next letters decide @slow", async () => {
    const page = await open(DEADLINE, DESKTOP);
    const marked = () => page.locator(".offered").allTextContents();
    await page.keyboard.type("deaq");
    await expect.poll(() => message(page)).toMatch(/^No free Q comes next\. Which A: .*south/);
    expect(await marked()).toEqual(["A", "A"]);
    await page.keyboard.press("Backspace");
    await expect.poll(marked).toEqual([]);
    await page.keyboard.type("a");
    await page.keyboard.press("ArrowRight");
    await expect.poll(marked).toEqual([]);
    await expect.poll(() => guess(page)).toBe("DEA_____");

    const again = await open(DEADLINE, DESKTOP);
    await again.keyboard.type("deadline");
    await again.getByText("with 0 undos").waitFor();
  });

  it("scrolls a page of large text with a swipe on the board, and still takes taps @slow", async () => {
    const page = await open(PETS);
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    await page.locator("[data-pans]").waitFor();
    await tile(page, at(0, 1)).scrollIntoViewIfNeeded();
    const before = await page.evaluate(() => scrollY);
    const { x, y } = await centreOf(tile(page, at(0, 1)));
    await swipe(
      page,
      [0, 20, 60, 100].map((up) => ({ x, y: y - up })),
    );
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
    await settled(page);
    expect(await guess(page)).toBe("C__");
    await pause(page);
    await tile(page, at(1, 0)).tap();
    await expect.poll(() => guess(page)).toBe("CA_");
  });

  it("only previews a Jumble letter that is held, and takes one hint from a double tap", async () => {
    const page = await open(makeJumble({ solution: "house", scrambled: "ohues" }));
    await letter(page, 0).tap();
    const second = await centreOf(letter(page, 2));
    await touch(page, [second], 0.6);
    await expect.poll(() => message(page)).toContain("only a preview");
    await page.getByRole("img", { name: "u h o e s" }).waitFor();
    expect(await arrangement(page)).toBe("ohues");
    await touch(page, [second], 0.6);
    await expect.poll(() => arrangement(page)).toBe("uhoes");

    const hint = await centreOf(button(page, "Hint"));
    await touch(page, [hint, hint]);
    await button(page, "More help").waitFor();
    expect(await page.locator(".jumble-clue dl").textContent()).toContain("hints1");
  });
});
