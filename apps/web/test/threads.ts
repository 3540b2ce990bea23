import { type Cell, pathForTyped, type ThreadPuzzle } from "@wordtangle/core";
import { encodeShareCode } from "@wordtangle/io";
import type { Page } from "playwright-core";
import { BRUSH } from "../../../packages/core/test/threads.ts";
import { button, centreOf, pause, settled, swipe, tile } from "./play.ts";

export { BRUSH };

export const routeOf = (puzzle: ThreadPuzzle): string => `#/p/${encodeShareCode(puzzle)}`;

export const pathOf = (word: string, puzzle = BRUSH): readonly Cell[] =>
  pathForTyped(puzzle.grid, word)!;

export const pullButton = (page: Page) => page.getByRole("button", { name: "Pull the thread" });

/** The rows of the board as they show, with a dot for each gap. */
export function board(page: Page): Promise<string[]> {
  return page
    .locator("[role=grid] tr")
    .evaluateAll((rows) =>
      rows.map((row) => Array.from(row.children, (cell) => cell.textContent || ".").join("")),
    );
}

export const finds = (page: Page): Promise<string[]> =>
  page.locator(".finds .found > :first-child").allTextContents();

export const found = (page: Page, word: string): Promise<void> =>
  page.locator(".finds .found").getByText(word, { exact: true }).waitFor();

/** Draws a finger along a word, and lifts it. */
export async function drag(page: Page, word: string, puzzle = BRUSH): Promise<void> {
  const centres = pathOf(word, puzzle).map((cell) => centreOf(tile(page, cell)));
  await swipe(page, await Promise.all(centres));
}

export async function tapOut(page: Page, word: string, puzzle = BRUSH): Promise<void> {
  for (const cell of pathOf(word, puzzle)) await tile(page, cell).tap();
}

/** Pulls the word that has been traced. */
export async function pullByTouch(page: Page): Promise<void> {
  await pullButton(page).tap();
  await pause(page);
  await button(page, "Pull it").or(button(page, "Try another word")).tap();
  await settled(page);
  await pause(page);
}

export async function pullByKeys(page: Page, word: string): Promise<void> {
  await page.keyboard.type(word);
  await page.keyboard.press("Shift+Enter");
  await page.getByRole("dialog").waitFor();
  // A free pull's dialog has only one button.
  if (await button(page, "Not yet").isVisible()) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor({ state: "detached" });
}
