import { type GamePuzzle, makeJumble, type ThreadPuzzle } from "@wordtangle/core";
import { encodeShareCode } from "@wordtangle/io";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { layoutFaults } from "../scripts/engines/in-page.ts";
import { describeInBrowser } from "./harness.ts";
import { button, ending, operate, settled, typeWords } from "./play.ts";
import { pairs, practiceRoute } from "./practising.ts";
import { WIDE } from "./puzzles.ts";
import { found, pullButton, tapOut } from "./threads.ts";

const LONG_WORDS: ThreadPuzzle = {
  kind: "thread",
  grid: ["SILENC", "RECORE", "ABITD.", "HSPELL", "PROMIS", "HEARTE", "BROKEN"].map((row) => [
    ...row,
  ]),
  words: ["SILENCE", "RECORD", "HABIT", "SPELL", "PROMISE", "HEART"].map((answer) => ({
    answer,
    clue: "What a librarian asks of you, and a mime gives freely",
    link: `heartbroken ${answer.toLowerCase()}`,
  })),
  thread: "BROKEN",
};

/** The words that run over two lines, and the blanks of a word that do. It runs in the page. */
function brokenWords(): string[] {
  const broken: string[] = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const isBroken = (boxes: DOMRect[]) => boxes.some(({ top }) => top > boxes[0]!.top + 8);
  while (texts.nextNode()) {
    const node = texts.currentNode as Text;
    for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (isBroken([...range.getClientRects()])) broken.push(word);
    }
  }
  for (const blanks of document.querySelectorAll(".guess > div")) {
    const boxes = Array.from(blanks.children, (blank) => blank.getBoundingClientRect());
    if (isBroken(boxes)) broken.push("the blanks");
  }
  return broken;
}

async function expectReadable(page: Page): Promise<void> {
  expect([...(await page.evaluate(layoutFaults)), ...(await page.evaluate(brokenWords))]).toEqual(
    [],
  );
}

/** Answers a dialog with a button that must be in sight without scrolling. */
async function answer(page: Page, name: string): Promise<void> {
  const { y, height } = (await button(page, name).boundingBox())!;
  const dialog = (await page.getByRole("dialog").boundingBox())!;
  await expectReadable(page);
  expect(y + height).toBeLessThan(Math.min(640, dialog.y + dialog.height));
  await button(page, name).tap();
}

describeInBrowser("at 200% text on a phone @slow", (site) => {
  async function open(puzzle: GamePuzzle) {
    const page = await site.visit(`#/p/${encodeShareCode(puzzle)}`);
    await page.locator(".controls").waitFor();
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    await page.locator(".controls").evaluate(() => new Promise(requestAnimationFrame));
    return page;
  }

  it("Thread shows every clue, its question and its links whole", async () => {
    const page = await open(LONG_WORDS);
    await tapOut(page, "HEART", LONG_WORDS);
    await found(page, "HEART");
    await tapOut(page, "BROKEN", LONG_WORDS);
    await expectReadable(page);
    await pullButton(page).tap();
    await answer(page, "Pull it");
    await found(page, "BROKEN");
    await expectReadable(page);
    const hidden = (clues: Element) => clues.scrollHeight - clues.clientHeight;
    expect(await page.locator(".thread-clues").evaluate(hidden)).toBe(0);
    await typeWords(page, "silence", "promise", "record", "habit", "spell");
    await ending(page);
    await expectReadable(page);
  });

  it("WordTangle keeps a long word's blanks on one line", async () => {
    const page = await open({ ...WIDE, undos: 0 });
    await page.keyboard.type("ig");
    await page.getByRole("img", { name: "L I G" }).waitFor();
    await expectReadable(page);
    await button(page, "Undo").tap();
    await answer(page, "Undo and lose");
    await ending(page);
    await expectReadable(page);
  });

  it("Practice keeps a new word's buttons in sight", async () => {
    const words = pairs("el ayuntamiento (m)=the building where a town's council meets");
    const page = await site.visit(practiceRoute(words));
    await button(page, "Practise without a name").tap();
    await button(page, "Learn it").waitFor();
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    await settled(page);
    for (const name of ["I know it", "Learn it"]) {
      const { y, height } = (await button(page, name).boundingBox())!;
      expect(y + height).toBeLessThanOrEqual(640);
    }
  });

  it("Jumble fits its operations and its review", async () => {
    const page = await open(makeJumble({ solution: "strawberry", scrambled: "tsrawbeyrr" }));
    await operate(page, { op: "swap", i: 0, j: 1 }, "touch");
    await expectReadable(page);
    await button(page, "Give up").tap();
    await answer(page, "Show the solution");
    await button(page, "Next step").waitFor();
    await expectReadable(page);
  });
});
