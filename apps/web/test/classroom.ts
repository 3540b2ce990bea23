import { createRequire } from "node:module";
import {
  type GameSet,
  type JumblePuzzle,
  newSet,
  SetRun,
  type SetSettings,
  setWords,
  type ThreadPuzzle,
  type WordOutcome,
} from "@wordtangle/core";
import { encodeResultCode, encodeSetCode } from "@wordtangle/io/sets";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { PETS } from "./puzzles.ts";

/** The path of a package's file, for a page to run. */
export const scriptOf = createRequire(import.meta.url).resolve;

export const DOG: JumblePuzzle = {
  kind: "jumble",
  rules: "classic",
  solution: "dog",
  scrambled: "odg",
  clue: "It barks",
  par: 1,
  transformations: null,
};

export const FARM: ThreadPuzzle = {
  kind: "thread",
  grid: [[..."FARM"], [..."HEN."], [..."PIG."], [..."COW."]],
  words: [
    { answer: "HEN", clue: "It lays" },
    { answer: "PIG", clue: "It oinks" },
    { answer: "COW", clue: "It moos" },
  ],
  thread: "FARM",
};

/** Seven words in the three games. */
export const animals = (settings: Partial<SetSettings> = {}): GameSet =>
  newSet([PETS, DOG, FARM], { title: "Animals", settings });

export const routeOf = (set: GameSet): string => `#/s/${encodeSetCode(set)}`;

/** Presses a button that may have just taken the place of the last one pressed. */
export async function press(page: Page, name: string): Promise<void> {
  const control = page.getByRole("button", { name, exact: true, disabled: false });
  await control.waitFor();
  await control.press("Enter");
}

export async function giveName(page: Page, name: string): Promise<void> {
  await page.getByLabel("What is your name?").fill(name);
  await page.keyboard.press("Enter");
}

export async function skip(page: Page): Promise<void> {
  await press(page, "Skip");
  await press(page, "Show the word");
}

/** What a camera would read from a code as it is drawn on the screen. */
export async function scan(code: Locator): Promise<string | undefined> {
  const picture = (await code.screenshot()).toString("base64");
  const camera = await code.page().context().newPage();
  await camera.addScriptTag({ path: scriptOf("jsqr") });
  const text = await camera.evaluate(async (png) => {
    const bytes = Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d")!;
    canvas.drawImage(image, 0, 0);
    const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height);
    return Reflect.get(window, "jsQR")(data, width, height)?.data;
  }, picture);
  await camera.close();
  return text;
}

/** Checks that nothing runs off the side of a narrow phone with text at twice its size. */
export async function expectRoomForLargeText(page: Page): Promise<void> {
  const size = page.viewportSize()!;
  const setText = (to: string) =>
    page.evaluate(
      (fontSize) => Object.assign(document.documentElement.style, { fontSize }) && 0,
      to,
    );
  await page.setViewportSize({ width: 320, height: 640 });
  await setText("200%");
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await setText("");
  await page.setViewportSize(size);
}

/** Gives a page some voices, and notes what each is asked to say in `spoken`. One is for `local`. */
export function withVoices(page: Page, local = "es-MX"): Promise<unknown> {
  return page.addInitScript(`
    const voices = [["es-ES", false], ["fr-FR", false], ["en-GB", true], ["${local}", true]]
      .map(([lang, localService]) => ({ lang, localService }));
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.assign(speechSynthesis, {
      getVoices: () => voices,
      speak: ({ voice, text }) => spoken.push(voice.lang + " " + text),
    });`);
}

export const spoken = (page: Page): Promise<string[]> => page.evaluate("spoken");

/** The code of a pupil whose words ended as `outcomeOf` says, without playing them. */
export function resultOf(
  set: GameSet,
  name: string,
  outcomeOf: (word: number) => WordOutcome,
  startedAt = 1,
) {
  const words = [...setWords(set).entries()];
  const games = set.games.map((_, game) => ({
    outcomes: words.filter(([, word]) => word.game === game).map(([at]) => outcomeOf(at)),
  }));
  return encodeResultCode(new SetRun(set, { name, startedAt, games }));
}

export async function pasteResults(page: Page, text: string): Promise<void> {
  await page.getByLabel("Paste the pupils’ codes").fill(text);
  await press(page, "Add results");
}

/** The class's table as it shows: a row of texts for each pupil. */
export const tableOn = (page: Page): Promise<string[][]> =>
  page
    .locator(".class-table tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent)));
