import { readFile } from "node:fs/promises";
import type { TanglePuzzle } from "@wordtangle/core";
import { decodeShareCode } from "@wordtangle/io";
import type { Locator, Page } from "playwright-core";
import { button } from "./play.ts";
import type { Site, VisitOptions } from "./site.ts";

export const RIVER = `# title: River life
otter - It swims on its back
heron - A tall grey wader
reed - It grows at the water's edge
water vole - A small bank dweller`;

/** So many different words, each with a clue, made of syllables. */
export function longList(count: number): string {
  const syllables = ["ba", "ke", "mi", "lo", "ru", "sa", "te", "vi", "do", "pu"];
  const words = Array.from({ length: count }, (_, at) =>
    [...String(at).padStart(3, "0")].map((digit) => syllables[Number(digit)]).join(""),
  );
  return ["word,clue", ...words.map((word, at) => `${word},Clue number ${at + 1}`)].join("\n");
}

export const field = (page: Page, label: string): Locator =>
  page.getByLabel(label, { exact: true });

export const ready = (page: Page): Promise<void> =>
  page.getByRole("heading", { name: /puzzles? (is|are) ready/ }).waitFor();

/** Opens Create in a fresh profile that may use the clipboard. */
export function visitCreate(site: Site, options: VisitOptions = {}): Promise<Page> {
  return site.visit("#/create", { permissions: ["clipboard-read", "clipboard-write"], ...options });
}

export async function paste(page: Page, list: string): Promise<void> {
  await page.evaluate((text) => navigator.clipboard.writeText(text), list);
  await page.getByLabel("Paste your words").press("ControlOrMeta+V");
  await button(page, "Make my puzzle").click();
}

/** Opens a folded part of the page, unless it is open already. */
export async function unfold(page: Page, summary: string): Promise<void> {
  const fold = page.locator("summary", { hasText: summary });
  if (!(await fold.evaluate((it) => it.closest("details")!.open))) await fold.press("Enter");
}

/** Presses one of the buttons under "More ways to share". */
export async function shareBy(page: Page, name: string | RegExp): Promise<void> {
  await unfold(page, "More ways to share");
  // By key, since a quick second click on a button that was drawn again counts as a double tap.
  await page.getByRole("button", { name, exact: true, disabled: false }).press("Enter");
}

/** Copies the links, and gives them as the clipboard holds them. */
export async function copiedLinks(page: Page): Promise<string[]> {
  await ready(page);
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await shareBy(page, /^Copy (link|\d+ links)$/);
  await page.getByText(/links? copied/i).waitFor();
  return (await page.evaluate(() => navigator.clipboard.readText())).match(/^http\S+/gm)!;
}

/** The puzzles that the page's links carry. */
export async function sharedPuzzles(page: Page): Promise<TanglePuzzle[]> {
  return (await copiedLinks(page)).map((link) => decodeShareCode(link) as TanglePuzzle);
}

/** Clicks a control, and gives the file that it saves. */
export async function downloadFrom(control: Locator) {
  const [file] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

/** Saves "Game file" or "Single page" from the Download dialog. */
export async function downloadAs(page: Page, kind: string) {
  await shareBy(page, "Download");
  return downloadFrom(page.getByRole("button", { name: kind }));
}

/** Whether the stored draft holds some text yet. A test can reload sooner than a person could. */
export async function draftHolds(page: Page, text: string): Promise<boolean> {
  const stored = await page.evaluate(async () => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) =>
        request.addEventListener("success", () => resolve(request.result)),
      );
    const database = await done(indexedDB.open("wordtangle-create"));
    return JSON.stringify(
      await done(database.transaction("drafts").objectStore("drafts").getAll()),
    );
  });
  return stored.includes(text);
}
