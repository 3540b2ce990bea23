import {
  type Cell,
  type JumblePuzzle,
  type Step,
  solveJumble,
  type TanglePuzzle,
  traceAnswers,
} from "@wordtangle/core";
import { writeGameFile } from "@wordtangle/io";
import type { Locator, Page } from "playwright-core";

/** The ways to play. */
export const HANDS = ["mouse", "touch", "keyboard"] as const;
export type Hand = (typeof HANDS)[number];

export const tile = (page: Page, { column, row }: Cell): Locator =>
  page.locator(`[data-row="${row}"][data-column="${column}"]`);

export const letter = (page: Page, position: number): Locator =>
  page.locator(".rack button").nth(position);

export const button = (page: Page, name: string): Locator =>
  page.getByRole("button", { name, exact: true });

/** The guess as it shows, such as `MA_`. */
export async function guess(page: Page): Promise<string> {
  return (await page.locator(".guess span").allTextContents()).map((slot) => slot || "_").join("");
}

/** The Jumble's letters as they show. */
export async function arrangement(page: Page): Promise<string> {
  return (await page.locator(".rack .face").allTextContents()).join("");
}

/** What the game is telling the player, on screen and then by ear. */
export const message = (page: Page): Promise<string> => page.locator(".message").innerText();

/** Waits until the page has drawn what it has been told so far. */
export const drawn = (page: Page): Promise<unknown> =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

/** Waits until every move so far is stored and drawn, so that a test can tell that none was made. */
export async function settled(page: Page): Promise<void> {
  do await drawn(page);
  while (await page.evaluate("openTransactions > 0"));
  await drawn(page);
}

/** In a `hasty` visit, makes the next press seem too late to be the second half of a double tap. */
export const pause = (page: Page): Promise<unknown> => page.evaluate("skipped += 60_000");

/** Waits for the game to end, and gives the sentence that says how. */
export const ending = (page: Page): Promise<string> => page.locator(".outcome").innerText();

/** Waits for an ending's buttons, which come last and push down whatever is under them. */
export async function wholeEnding(page: Page): Promise<void> {
  await page.locator(".result .row .button").first().waitFor();
  await settled(page);
}

export async function centreOf(target: Locator): Promise<{ x: number; y: number }> {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses Tab until the focus is on the target or inside it. */
export async function tabTo(target: Locator): Promise<void> {
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element.contains(document.activeElement))) return;
    await target.page().keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${target}.`);
}

/** Works a control with one hand alone. */
export async function activate(target: Locator, hand: Hand): Promise<void> {
  if (hand === "mouse") return target.click();
  if (hand === "touch") return target.tap();
  await tabTo(target);
  await target.page().keyboard.press("Enter");
}

/** Puts a finger down at the first point, draws it through the others and lifts it. */
export async function swipe(
  page: Page,
  points: readonly { x: number; y: number }[],
): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (const [at, point] of points.entries()) {
    const type = at === 0 ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}

/** Follows a path from its first cell, which is selected already. */
export async function trace(
  page: Page,
  path: readonly Cell[],
  hand: Hand = "keyboard",
): Promise<void> {
  await page.getByRole("grid").waitFor();
  for (const [at, cell] of path.slice(1).entries()) {
    const [across, down] = [cell.column - path[at]!.column, cell.row - path[at]!.row];
    const arrow = across ? (across > 0 ? "Right" : "Left") : down > 0 ? "Down" : "Up";
    if (hand === "keyboard") await page.keyboard.press(`Arrow${arrow}`);
    else await activate(tile(page, cell), hand);
  }
}

/** Plays every answer of the WordTangle that is showing. */
export async function winTangle(
  page: Page,
  puzzle: TanglePuzzle,
  hand: Hand = "keyboard",
): Promise<void> {
  for (const [round, { path }] of traceAnswers(puzzle).entries()) {
    if (hand !== "keyboard") await page.getByText(`Word ${round + 1} of`).waitFor();
    await trace(page, path!, hand);
    // Enter cuts short the pause after a word.
    if (hand === "keyboard") await page.keyboard.press("Enter");
  }
}

/** Types the rest of each word, and Enter to go on to the next without the pause. */
export async function typeWords(page: Page, ...words: string[]): Promise<void> {
  for (const word of words) await page.keyboard.type(`${word}\n`);
}

/** Two taps on a control, as close together as a double tap's. */
export async function doubleTap(target: Locator): Promise<void> {
  const point = await centreOf(target);
  await pause(target.page());
  await touch(target.page(), [point, point]);
}

/** Touches each point in turn for `held` seconds. The times are given, so a busy machine cannot change them. */
export async function touch(
  page: Page,
  points: readonly { x: number; y: number }[],
  held = 0.04,
): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const span = points.length * (held + 0.08);
  // A touch that is dated before the page began is given the time 0, which would shorten a hold.
  await page.waitForFunction((seconds) => performance.now() > 1000 * seconds, span);
  const start = Date.now() / 1000 - span;
  for (const [at, point] of points.entries()) {
    const timestamp = start + at * (held + 0.08);
    await session.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [point],
      timestamp,
    });
    await session.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp: timestamp + held,
    });
    // Whatever the touch brings up is there before the next.
    await settled(page);
  }
  await session.detach();
}

const KEY_CODES: Record<string, number> = { Backspace: 8, Tab: 9, Enter: 13, Escape: 27 };

/** Presses keys without waiting for the page, slowed as a cheap phone is, so that they queue up. */
export async function typeAhead(page: Page, ...keys: string[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const presses = keys.flatMap((name) => {
    const key = name.replace("Shift+", "");
    const press = { key, windowsVirtualKeyCode: KEY_CODES[key], modifiers: key === name ? 0 : 8 };
    const text = key === "Enter" ? "\r" : key in KEY_CODES ? undefined : key;
    return [
      session.send("Input.dispatchKeyEvent", { ...press, type: "keyDown", text }),
      session.send("Input.dispatchKeyEvent", { ...press, type: "keyUp" }),
    ];
  });
  await Promise.all(presses);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await session.detach();
}

/** Makes one operation: with modifier keys by mouse, and with the picker otherwise. */
export async function operate(page: Page, { op, i, j }: Step, hand: Hand = "mouse"): Promise<void> {
  if (hand === "mouse") {
    await letter(page, i).click();
    return letter(page, j).click({
      modifiers: op === "swap" ? [] : [op === "move" ? "Shift" : "ControlOrMeta"],
    });
  }
  const choice = page.getByRole("radio", { name: op });
  if (hand === "touch") {
    for (const target of [choice, letter(page, i), letter(page, j)]) await target.tap();
    return;
  }
  await tabTo(page.locator(".operations"));
  for (let presses = 0; presses < 2 && !(await choice.isChecked()); presses++) {
    await page.keyboard.press("ArrowRight");
  }
  await page.keyboard.press("Shift+Tab");
  for (const position of [i, j]) {
    for (const key of ["Home", ...Array(position).fill("ArrowRight"), "Enter"]) {
      await page.keyboard.press(key);
    }
  }
}

/** Plays a shortest solution of the Jumble that is showing. */
export async function winJumble(
  page: Page,
  puzzle: JumblePuzzle,
  hand: Hand = "mouse",
): Promise<void> {
  for (const step of solveJumble(puzzle.scrambled, puzzle.solution, puzzle.rules).steps) {
    await operate(page, step, hand);
  }
}

/** A file for the picker. */
export const textFile = (name: string, text: string) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(text),
});

/** From `#/open`, plays a puzzle with its own undo budget through the file picker. */
export async function openTangle(page: Page, puzzle: TanglePuzzle): Promise<void> {
  await page.getByLabel("Choose files").setInputFiles(textFile("game.txt", writeGameFile(puzzle)));
  if (puzzle.undos >= 0) await page.getByLabel("Undos per letter").fill(String(puzzle.undos));
  await button(page, "Play 1 game").click();
  await page.getByRole("grid").waitFor();
}
