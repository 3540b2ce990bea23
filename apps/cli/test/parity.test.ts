// The same moves in the browser and the terminal, and the saves of each read by the other.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseStep } from "@wordtangle/core";
import { encodeShareCode, parseGameFile } from "@wordtangle/io";
import { expect, test } from "vitest";
import { DESKTOP, describeInBrowser } from "../../web/test/harness.ts";
import { arrangement, button, ending, guess, letter, operate } from "../../web/test/play.ts";
import { BRUSH, board, finds, pullButton, pullByKeys } from "../../web/test/threads.ts";
import { SMALL, sandbox } from "./run.ts";

const KEYS = {
  n: "ArrowUp",
  s: "ArrowDown",
  e: "ArrowRight",
  w: "ArrowLeft",
  undo: "Backspace",
  hint: "?",
};
const tangle = encodeShareCode({ ...parseGameFile(SMALL).puzzle, undos: 2 });

describeInBrowser("the web app and the terminal @slow", (site) => {
  async function inBrowser(commands: string[]) {
    const page = await site.visit(`#/p/${tangle}`, DESKTOP);
    await page.getByRole("grid").waitFor();
    for (const command of commands) {
      await page.keyboard.press(KEYS[command]);
      // Enter costs nothing, and cuts short the pause after a word.
      await page.keyboard.press("Enter");
    }
    return page;
  }

  test.each([
    ["won", "n e e undo hint s e e"],
    ["lost", "e e undo e undo e"],
  ])("agree on a WordTangle that is %s", async (status, moves) => {
    const last = sandbox().json(["open", tangle], moves.replaceAll(" ", "\n")).at(-1);
    expect(last.status).toBe(status);
    expect(await ending(await inBrowser(moves.split(" ")))).toBe(last.message);
  });

  test("agree on a game in progress, which moves from one to the other whole", async () => {
    const commands = "s undo e e undo s n undo hint e".split(" ");
    const { json, folder } = sandbox();
    const last = json(["open", tangle], commands.join("\n")).at(-1);
    const page = await inBrowser(commands);
    await expect.poll(() => guess(page)).toBe(last.guess);
    await page.locator(".undos button").click();
    expect(await page.locator(".undos ul li").allTextContents()).toEqual(
      Object.entries(last.undos)
        .filter(([letter]) => last.grid.join().includes(letter))
        .map((pair) => pair.join(" ")),
    );

    await page.goto(`${site.url}#/stats`);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: /export/i }).click(),
    ]);
    const other = { WORDTANGLE_HOME: join(folder, "other") };
    json(["import", await download.path()], "", other);
    expect(json(["resume"], "", other)[0]).toMatchObject(last);

    json(["export", "terminal.jsonl"]);
    const { id } = JSON.parse(readFileSync(join(folder, "terminal.jsonl"), "utf8").split("\n")[1]);
    await page.locator("input[type=file]").setInputFiles(join(folder, "terminal.jsonl"));
    await page.getByText(/added/i).waitFor();
    await page.goto(`${site.url}#/game/${id}`);
    await expect.poll(() => guess(page)).toBe(last.guess);
  });

  test.each([
    [
      "won",
      "trace hair,pull pair,hint,trace brush,pull brush,trace sage,trace under,trace nail,trace tooth,trace paint",
    ],
    ["lost", "pull pair,trace sage,pull pair,pull thai,hint,pull under,pull toot"],
  ])("agree on every move of a Thread that is %s", async (status, moves) => {
    const code = encodeShareCode(BRUSH);
    const commands = moves.split(",");
    const states = sandbox().json(["open", code], commands.join("\n"));
    const page = await site.visit(`#/p/${code}`, DESKTOP);
    for (const [at, command] of commands.entries()) {
      const { grid, clues, thread, pullsLeft } = states[at];
      const answers = [...clues.map(({ answer }) => answer), thread].filter(Boolean);
      const open = clues.filter(({ clue, answer }) => clue && !answer).map(({ clue }) => clue);
      const shownClues = page.locator(".thread-clues bdi:first-child");
      await expect
        .poll(async () => [
          await board(page),
          await finds(page),
          await shownClues.allTextContents(),
        ])
        .toEqual([grid, answers, open]);
      if (!thread) {
        await expect
          .poll(() => pullButton(page).getAttribute("aria-description"))
          .toContain(`${pullsLeft} of 3 pulls`);
      }
      const [verb, word] = command.split(" ");
      // The web finds a clued word as soon as it is spelt, so there is no need to pull it.
      const isClued = BRUSH.words.some(({ answer }) => answer === word?.toUpperCase());
      if (verb === "pull" && !isClued) await pullByKeys(page, word);
      else await page.keyboard.type(word ? `${word}\n` : "?");
    }
    expect(states.at(-1).status).toBe(status);
    expect(await ending(page)).toBe(states.at(-1).message);
  });

  test.each([
    ["classic", ["swap 1 3", "move 1 4", "bump 0 2", "undo", "bump 1 4", "swap 1 3", "swap 2 4"]],
    ["sort", ["sort 3 0", "undo", "move 1 0", "sort 4 3"]],
  ])("agree on every step of a Jumble under the %s rules", async (rules, commands) => {
    const { json } = sandbox();
    const [{ code }] = json(["share", "--word", "house", "--scrambled", "ohues", "--rules", rules]);
    const states = json(["open", code], commands.join("\n"));
    const page = await site.visit(`#/p/${code}`, DESKTOP);
    await letter(page, 0).waitFor();
    for (const [at, command] of commands.entries()) {
      await expect
        .poll(async () => (await arrangement(page)).toLowerCase())
        .toBe(states[at].letters);
      await (command === "undo" ? button(page, "Undo").click() : operate(page, parseStep(command)));
    }
    expect(states.at(-1).status).toBe("won");
    expect(await ending(page)).toBe(states.at(-1).message);
  });
});
