import { newSet } from "@wordtangle/core";
import { encodeSetCode } from "@wordtangle/io/sets";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { DOG, spoken } from "./classroom.ts";
import { DESKTOP, describeInBrowser } from "./harness.ts";
import { button } from "./play.ts";

const LONG = {
  ...DOG,
  solution: "mesowummowam",
  scrambled: "emsowummowam",
  clue: "Donaudampfschifffahrt",
};

/** As in WebKit, every voice is the default, and the first is a joke. */
const withApplesVoices = (page: Page): Promise<unknown> =>
  page.addInitScript(`
    const voices = ["Bad News", "Fred", "Samantha"]
      .map((name) => ({ name, lang: "en-US", localService: true, default: true }));
    window.spoken = [];
    window.SpeechSynthesisUtterance = class {};
    Object.assign(speechSynthesis, {
      getVoices: () => voices,
      speak: ({ voice }) => spoken.push(voice.name),
    });`);

/** How many lines the clue and the answer each take. */
const linesOn = (page: Page): Promise<number[]> =>
  page.locator(".slide-line p").evaluateAll((lines) =>
    lines.map((line) => {
      const range = document.createRange();
      range.selectNodeContents(line);
      return range.getClientRects().length;
    }),
  );

describeInBrowser("the projector", (site) => {
  it("goes on with Space after any click, keeps words whole, and speaks the set's language", async () => {
    const games = [DOG, LONG].map((game) => ({ ...game, language: "en" }));
    const page = await site.visit(`#/projector/${encodeSetCode(newSet(games))}.`, {
      ...DESKTOP,
      prepare: withApplesVoices,
    });
    const answer = () => page.locator(".slide-answer").innerText();
    await button(page, "Show the answer").click();
    await button(page, "Back").click();
    await page.keyboard.press("Space");
    await expect.poll(answer).toBe("DOG");
    await button(page, "Hear the answer").click();
    await button(page, "Voices").click();
    await button(page, "Done").click();
    await page.keyboard.press("Space");
    await page.getByText("Word 2 of 2").waitFor();
    expect(await spoken(page)).toEqual(["Samantha"]);
    await button(page, "Show the answer").press("Space");
    await expect.poll(answer).toBe("MESOWUMMOWAM");
    await button(page, "Back").press("Space");
    await expect.poll(answer).toBe("");

    await page.keyboard.press("ArrowRight");
    await page.setViewportSize({ width: 360, height: 640 });
    await page.evaluate(
      () => Object.assign(document.documentElement.style, { fontSize: "200%" }) && 0,
    );
    await expect.poll(() => linesOn(page)).toEqual([1, 1]);

    const spanish = newSet(games, { settings: { locale: "es" } });
    await page.goto(`${site.url}#/projector/${encodeSetCode(spanish)}`);
    await page.getByText("Palabra 1 de 2").waitFor();
  });
});
