import type { TanglePuzzle, ThreadPuzzle } from "@wordtangle/core";
import { encodeShareCode } from "@wordtangle/io";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { DESKTOP, describeInBrowser, expectAccessible } from "./harness.ts";
import { ending, guess, message, tile, typeAhead } from "./play.ts";
import { PETS } from "./puzzles.ts";
import { BRUSH, finds, found, pullButton } from "./threads.ts";

const gridOf = (...rows: string[]): string[][] => rows.map((row) => [...row]);

const KANA: ThreadPuzzle = {
  kind: "thread",
  language: "ja",
  grid: gridOf("うさぎ", "ねこい", "ペトぬ"),
  words: [
    { answer: "うさぎ", clue: "Rabbit" },
    { answer: "ねこ", clue: "Cat" },
    { answer: "いぬ", clue: "Dog" },
  ],
  thread: "ペト",
};

/** An E and an É both follow the L. */
const SUMMER: TanglePuzzle = {
  kind: "tangle",
  language: "fr",
  grid: gridOf("LÉT", "EXÉ"),
  rounds: [{ answer: "LÉTÉ", hint: "Summer", column: 0, row: 0 }],
  undos: 1,
};

/** Does as an input method does: shows a draft, takes Enter for itself, and commits the text. */
async function compose(page: Page, draft: string, text: string): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Input.imeSetComposition", {
    text: draft,
    selectionStart: 1,
    selectionEnd: 1,
  });
  for (const key of ["Backspace", "Enter"]) {
    await session.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key,
      windowsVirtualKeyCode: 229,
    });
  }
  await session.send("Input.insertText", { text });
  await session.detach();
}

describeInBrowser("typing on a board", (site) => {
  async function open(puzzle: TanglePuzzle | ThreadPuzzle) {
    const page = await site.visit(`#/p/${encodeShareCode(puzzle)}`, DESKTOP);
    await page.locator(".board :focus").waitFor();
    return page;
  }

  it("loses none of a quick typist's keys round Thread's dialog", async () => {
    const page = await open(BRUSH);
    const pull = (word: string) => [...word, "Shift+Enter", "Tab", "Enter"];
    await typeAhead(page, ...pull("rug"), ...pull("spa"));
    await expect.poll(() => pullButton(page).innerText()).toContain("last pull");
    await typeAhead(page, ..."nai", "Shift+Enter", "Escape", ..."l", ..."sage?");
    await expect.poll(() => finds(page)).toEqual(["SAGE", "NAIL"]);
    await expect.poll(() => message(page)).toContain("letter 1 of clue 2");
  });

  it("loses none round WordTangle's question either", async () => {
    const page = await open({ ...PETS, undos: 0 });
    await typeAhead(page, "a", "Backspace", "Escape", ..."t", "Enter", "e");
    await expect.poll(() => guess(page)).toBe("TE_");
    await typeAhead(page, "Backspace", "Tab", "Enter");
    expect(await ending(page)).toContain("You lost");
  });

  it("takes words from an input method, also after a click on a tile", async () => {
    const page = await open(KANA);
    await page.locator("input:focus").waitFor();
    await expectAccessible(page);
    await compose(page, "う", "うさ");
    await compose(page, "g", "ぎ");
    await found(page, "うさぎ");
    await tile(page, { column: 0, row: 1 }).click();
    await compose(page, "k", "こ");
    await found(page, "ねこ");
    await page.keyboard.press("Shift+ArrowRight");
    await page.locator("td:focus").waitFor();
  });

  it("takes a letter from a dead key, and passes over apostrophes and hyphens", async () => {
    const page = await open(SUMMER);
    await page.keyboard.type("l'-");
    const session = await page.context().newCDPSession(page);
    await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Dead" });
    await compose(page, "´", "é");
    await expect.poll(() => guess(page)).toBe("LÉ__");
    await page.locator("td:focus").waitFor();
    await page.keyboard.type("t-");
    await page.getByRole("status").getByText("L É T").waitFor();
    expect(await message(page)).not.toContain("-");
    await page.keyboard.type("e");
    expect(await ending(page)).toContain("with 0 undos");
  });
});
