import { type Cell, traceAnswers } from "@wordtangle/core";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { DESKTOP, describeInBrowser, PHONE } from "./harness.ts";
import {
  activate,
  button,
  centreOf,
  ending,
  guess,
  HANDS,
  message,
  openTangle,
  swipe,
  tile,
  trace,
  wholeEnding,
  winTangle,
} from "./play.ts";
import { PETS, WIDE } from "./puzzles.ts";

const at = (column: number, row: number): Cell => ({ column, row });
const [C, A, R, O, T, W] = [at(0, 0), at(1, 0), at(2, 0), at(0, 1), at(1, 1), at(0, 2)];

async function undosOf(page: Page, letter: string): Promise<string> {
  const counts = page.locator(".undos [aria-expanded=false]");
  if (await counts.count()) await counts.click();
  return page.locator(".undos ul li", { hasText: letter }).innerText();
}
const centres = (page: Page, cells: readonly Cell[]) =>
  Promise.all(cells.map((cell) => centreOf(tile(page, cell))));

describeInBrowser("WordTangle", (site) => {
  async function play(puzzle = PETS, device = PHONE): Promise<Page> {
    const page = await site.visit("#/open", device);
    await openTangle(page, puzzle);
    return page;
  }

  it.each(HANDS)("is won by %s", async (hand) => {
    const page = await play(PETS, hand === "touch" ? PHONE : DESKTOP);
    await winTangle(page, PETS, hand);
    expect(await ending(page)).toBe("You won! 2 words untangled with 0 undos and 0 hints.");
    expect(await page.locator(".stars").getAttribute("aria-label")).toBe("3 of 3 stars");
  });

  it("neither shows nor says a slur that a wrong guess spells", async () => {
    const page = await site.visit("#/daily/tangle/2026-12-26", { now: "2026-12-26T12:00" });
    await trace(page, [at(1, 7), at(0, 7), at(0, 6), at(0, 5), at(1, 5), at(2, 5)], "touch");
    await expect.poll(() => guess(page)).toBe("••••••");
    expect(await message(page)).toContain("That is wrong. Undo and try another way.");
    const told = await page.locator(".clue-card, [role=status]").allInnerTexts();
    told.push(await page.locator(".clue-card").ariaSnapshot());
    expect(told.join().replace(/\W/g, "")).not.toMatch(/beaner/i);
    await button(page, "Undo").tap();
    await expect.poll(() => message(page)).toContain("Took back R.");
  });

  it.each(HANDS)("is lost by %s, after asking, and then shows every path @slow", async (hand) => {
    const page = await play({ ...PETS, undos: 0 }, hand === "touch" ? PHONE : DESKTOP);
    const undo = async () => {
      if (hand === "keyboard") return page.keyboard.press("Backspace");
      await activate(tile(page, O), hand);
    };
    await trace(page, [C, O], hand);
    await expect.poll(() => guess(page)).toBe("CO_");
    await undo();
    await activate(button(page, "Keep playing"), hand);
    expect(await guess(page)).toBe("CO_");
    await undo();
    await activate(button(page, "Undo and lose"), hand);
    expect(await ending(page)).toBe("You lost: O had no undos left.");
    expect(await page.locator(".path-grid polyline").count()).toBe(2);
    await wholeEnding(page);
    await activate(page.getByRole("button", { name: "TEA" }), hand);
    await page.getByText("It brews").waitFor();
    expect(await page.locator(".path-grid polyline").getAttribute("points")).toBe(
      "1.5,1.5 2.5,1.5 2.5,2.5",
    );
  });

  it("marks a full guess wrong or right, counts undos and lists solved words", async () => {
    const page = await play(PETS, DESKTOP);
    await page.keyboard.type("ow");
    await page.getByRole("img", { name: "Guess: C O W, 3 of 3 letters, incorrect" }).waitFor();
    const colour = (cell: Cell) =>
      tile(page, cell).evaluate((td) => getComputedStyle(td, "::before").backgroundColor);
    await tile(page, W).click();
    await expect.poll(() => undosOf(page, "W")).toBe("W 0");
    expect([await colour(O), await colour(R)]).toEqual(["rgb(203, 182, 119)", "rgb(69, 0, 132)"]);
    await page.keyboard.press("Backspace");
    await page.keyboard.type("x");
    await expect.poll(() => message(page)).toContain("No free X");
    await page.keyboard.type("at");
    await page.getByRole("img", { name: "Guess: C A T, 3 of 3 letters, correct" }).waitFor();
    await expect.poll(() => guess(page)).toBe("T__");
    expect(await page.getByRole("list", { name: "Solved words" }).innerText()).toMatch(
      /CAT\s+It purrs/,
    );
  });

  it("says what each undo cost, and warns on a letter that has none left", async () => {
    const page = await play(PETS, DESKTOP);
    for (const key of ["o", "Backspace"]) await page.keyboard.press(key);
    await expect.poll(() => message(page)).toContain("Took back O. Undos left for O: 0.");
    await page.keyboard.press("o");
    await expect.poll(() => message(page)).toContain("Careful: O has no undos left.");
    expect(await message(page)).not.toContain("Took back");
    for (const key of ["w", "Backspace", "Backspace"]) await page.keyboard.press(key);
    await button(page, "Keep playing").click();
    await expect
      .poll(() => message(page))
      .toContain("Took back W. Undos left for W: 0. Careful: O");
  });

  it("takes a drag, which ends with its word", async () => {
    const page = await play();
    await swipe(page, await centres(page, [C, A, T, O]));
    await expect.poll(() => guess(page)).toBe("T__");
  });

  it("follows a drag through tiles that a slow frame has gathered into one event", async () => {
    const page = await play();
    const points = await centres(page, [C, A, T]);
    await page.mouse.move(points[0]!.x, points[0]!.y);
    await page.mouse.down();
    await page.getByRole("grid").evaluate((grid, points) => {
      const moveTo = ({ x, y }: (typeof points)[0], coalescedEvents: PointerEvent[] = []) =>
        new PointerEvent("pointermove", {
          clientX: x,
          clientY: y,
          isPrimary: true,
          buttons: 1,
          coalescedEvents,
        });
      grid.dispatchEvent(
        moveTo(
          points.at(-1)!,
          points.map((point) => moveTo(point)),
        ),
      );
    }, points);
    await expect.poll(() => guess(page)).toBe("T__");
  });

  it("never spends a limited undo on a wobbling or bouncing finger", async () => {
    const hasty = { ...PHONE, hasty: true };
    const page = await play(PETS, hasty);
    const [c, a, r] = await centres(page, [C, A, R]);
    await swipe(page, [c!, a!, c!, a!, { x: (a!.x + r!.x) / 2 + 2, y: a!.y }, a!]);
    await expect.poll(() => guess(page)).toBe("CA_");
    await swipe(page, [a!, c!, a!]);

    // The touches carry their own times, so that a busy machine cannot pull them apart.
    const session = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    for (const [index, type] of (
      ["touchStart", "touchEnd", "touchStart", "touchEnd"] as const
    ).entries()) {
      const touchPoints = type === "touchStart" ? [r!] : [];
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints,
        timestamp: start + index * 0.04,
      });
    }
    await page.keyboard.press("?");
    await expect.poll(() => message(page)).toContain("take back 1 tile");
    expect([await guess(page), await undosOf(page, "A"), await undosOf(page, "R")]).toEqual([
      "CAR",
      "A 1",
      "R 1",
    ]);
  });

  it("lets a drag retrace its steps when undos are unlimited", async () => {
    const page = await play({ ...PETS, undos: -1 });
    await swipe(page, await centres(page, [C, A, C, O]));
    await expect.poll(() => guess(page)).toBe("CO_");
    expect(await page.locator("main").innerText()).not.toMatch(/Undos|∞/);
  });

  it("points at the next tile on request, and counts the hint", async () => {
    const page = await play();
    await button(page, "Hint").tap();
    await expect.poll(() => tile(page, A).getAttribute("aria-description")).toMatch(/^Hinted\./);
    await winTangle(page, PETS);
    expect(await ending(page)).toContain("1 hint");
  });

  it("asks before giving up", async () => {
    const page = await play();
    await button(page, "Give up").tap();
    await page.getByRole("dialog").waitFor();
    await page.keyboard.type("a");
    await page.keyboard.press("Escape");
    await button(page, "Give up").tap();
    expect(await guess(page)).toBe("C__");
    await button(page, "Show the solution").tap();
    expect(await ending(page)).toContain("You gave up");
  });

  it("scrolls a large grid to follow the path, keeping the clue in view", async () => {
    const grid = Array.from({ length: 40 }, () => [..."X".repeat(40)]);
    grid[39]!.splice(37, 3, ..."END");
    const page = await play({
      ...WIDE,
      grid,
      rounds: [{ answer: "END", hint: "Last", ...at(37, 39) }],
    });
    const showing = (cell: Cell) =>
      tile(page, cell).evaluate((td) => {
        const { x, y, width } = td.getBoundingClientRect();
        return width >= 24 && document.elementFromPoint(x + width / 2, y + width / 2) === td;
      });
    await expect.poll(() => showing(at(37, 39))).toBe(true);
    await tile(page, at(38, 39)).tap();
    await expect.poll(() => guess(page)).toBe("EN_");
    expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([
      0, 360,
    ]);
  });

  it("can be explored without playing, each tile naming its place and neighbours", async () => {
    const page = await play(WIDE, DESKTOP);
    const focused = () =>
      page
        .locator(":focus")
        .evaluate((td) => `${td.textContent}. ${td.getAttribute("aria-description")}`);
    await trace(page, traceAnswers(WIDE)[0]!.path!.slice(0, 2));
    await expect.poll(() => message(page)).toContain("L I, 2 of 10 letters");
    for (const key of ["Shift+ArrowLeft", "Shift+ArrowRight"]) await page.keyboard.press(key);
    expect(await focused()).toBe(
      "I. Letter 2, the last so far. Row 1, column 2. Neighbours: south Z, east G, west L",
    );
    await page.keyboard.press("Shift+ArrowDown");
    expect(await focused()).toMatch(/^Z\. Row 2, column 2\./);
    expect(await page.getByRole("gridcell", { selected: true }).allInnerTexts()).toEqual([
      "L",
      "I",
    ]);
    await page.keyboard.press("Space");
    await expect.poll(() => message(page)).toContain("L I Z, 3 of 10 letters");
  });
});
