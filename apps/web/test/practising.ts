import { practiceLink, practiceList } from "@wordtangle/io/practice";
import type { Page } from "playwright-core";
import { button, settled, typeWords } from "./play.ts";

export interface Word {
  readonly text: string;
  readonly clue: string;
}

/** Words from "el perro=dog, el gato=cat". */
export const pairs = (text: string): Word[] =>
  text.split(", ").map((pair) => ({ text: pair.split("=")[0]!, clue: pair.split("=")[1]! }));

/** The route of a link that a teacher might post. */
export function practiceRoute(words: readonly Word[], title = "Spanish"): string {
  const list = practiceList(words, { title, language: "es", source: title, revised: 1 });
  return new URL(practiceLink(list, "https://example.org/")).hash;
}

const STEPS = {
  meet: ".practice-meet",
  jumble: ".plain-jumble.playing",
  tangle: ".tangle .clue-card:not(.correct)",
  spell: ".spell:has(> .tool)",
  done: ".practice-done",
};
type Step = keyof typeof STEPS;

/** Waits for a step that can be played, and gives its kind and its clue. */
export async function stepShown(page: Page): Promise<{ step: Step; clue: string }> {
  await settled(page);
  const found = await page.waitForFunction((steps) => {
    const step = Object.entries(steps).find(([, selector]) => document.querySelector(selector));
    return step && { step: step[0], clue: document.querySelector(".clue")?.textContent ?? "" };
  }, STEPS);
  return (await found.jsonValue()) as { step: Step; clue: string };
}

/** Plays by keyboard to the end, or for `most` steps, and lists them as "spell dog". */
export async function practise(
  page: Page,
  words: readonly Word[],
  how: { misses?: string[]; most?: number; look?(step: string): Promise<unknown> } = {},
): Promise<string[]> {
  const [taken, misses] = [[] as string[], new Set(how.misses)];
  while (taken.length !== how.most) {
    const { step, clue } = await stepShown(page);
    await how.look?.(step);
    if (step === "done") break;
    if (taken.at(-1) === `${step} ${clue}` && step !== "spell")
      throw new Error(`Stuck at ${step} ${clue}.`);
    taken.push(`${step} ${clue}`);
    const text = words.find((word) => word.clue === clue)!.text.replace(/ \(.*/, "");
    const letters = [...text.normalize("NFD").replace(/[^a-z]/g, "")];
    if (step === "meet") await button(page, "Learn it").click();
    if (step === "jumble") for (const letter of letters) await page.keyboard.press(letter);
    if (step === "tangle") await typeWords(page, letters.slice(1).join(""));
    if (step !== "spell") continue;
    if (misses.delete(clue)) {
      await page.keyboard.type(`${text.slice(0, -1)}x\n`);
      await page.locator(".spell-difference").waitFor();
      await how.look?.("wrong");
    }
    await page.keyboard.insertText(text);
    await page.keyboard.press("Enter");
  }
  return taken;
}
