import { newSet, newSpell, type SpellOptions } from "@wordtangle/core";
import { encodeShareCode } from "@wordtangle/io";
import { scormPackage } from "@wordtangle/io/scorm";
import { readSetCode } from "@wordtangle/io/sets";
import { strFromU8, unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import {
  expectRoomForLargeText,
  giveName,
  press,
  routeOf,
  spoken,
  withVoices,
} from "./classroom.ts";
import { describeInBrowser, expectAccessible } from "./harness.ts";
import { singleTemplate } from "./on-disk.ts";
import { button, ending } from "./play.ts";

const WORDS = [
  { text: "el niño", clue: "boy" },
  { text: "el árbol (m)", clue: "tree" },
  { text: "la canción", clue: "song" },
];
const testOf = (options: SpellOptions = {}) => newSpell(WORDS, { language: "es", ...options });

const field = (page: Page) => page.locator(".spell-field input");
const shows = (page: Page, text: string) => page.locator(".spell", { hasText: text }).waitFor();

async function answer(page: Page, text: string, next: string): Promise<void> {
  await field(page).fill(text);
  await page.keyboard.press("Enter");
  await page.locator(".play", { hasText: next }).waitFor();
}

/** Tiles part a word's letters, so both the markup and the bare text are searched. */
const holds = (page: Page, word: string): Promise<boolean> =>
  page.evaluate(
    (word) => (document.body.outerHTML + document.body.textContent).includes(word),
    word,
  );

describeInBrowser("Spell", (site) => {
  it("dictates a set on a small phone, and gives no word away", async () => {
    const set = newSet([testOf({ prompt: "voice" })], { settings: { wordBank: true } });
    const page = await site.visit(routeOf(set), {
      viewport: { width: 360, height: 560 },
      prepare: withVoices,
    });
    await giveName(page, "Ana");
    await expect.poll(() => spoken(page)).toEqual(["es-MX el niño"]);
    for (const secret of ["niño", "árbol", "boy"]) expect(await holds(page, secret)).toBe(false);
    const keys = (await page.locator(".spell-keys").boundingBox())!;
    expect(keys.y + keys.height).toBeLessThanOrEqual(310);
    const attributes = [
      "autocorrect",
      "autocapitalize",
      "autocomplete",
      "spellcheck",
      "lang",
      "dir",
    ];
    const values = await Promise.all(attributes.map((name) => field(page).getAttribute(name)));
    expect(values).toEqual(["off", "off", "off", "false", "es", "ltr"]);

    // The field never loses the focus, or a phone would put its keyboard away.
    await field(page).evaluate((input) => input.addEventListener("blur", () => input.remove()));
    await page.locator(".spell [role=status]", { hasText: "Word 1 of 3" }).waitFor();
    await page.evaluate(`window.changes = 0; new MutationObserver(() => changes++)
      .observe(document.body, { subtree: true, childList: true, attributes: true })`);
    await page.keyboard.type("el ni");
    expect(await page.evaluate("changes")).toBe(0);
    await button(page, "ñ").tap();
    await button(page, "Slowly").tap();
    const typing = await page.context().newCDPSession(page);
    await typing.send("Input.imeSetComposition", { text: "o", selectionStart: 1, selectionEnd: 1 });
    await typing.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter" });
    await typing.send("Input.insertText", { text: "o" });
    expect(await field(page).inputValue()).toBe("el niño");
    await button(page, "Check").tap();
    await shows(page, "Word 2 of 3");

    await button(page, "Hint").tap();
    await shows(page, "it begins");
    await answer(page, "el arbol", "Check the accents.");
    expect(await page.locator(".spell-difference mark").allTextContents()).toEqual(["a", "á"]);
    expect(await field(page).inputValue()).toBe("");
    await answer(page, "el árbol", "Word 3 of 3");
    await answer(page, "la canción", "Once more");
    await expect.poll(() => holds(page, "árbol")).toBe(false);
    await answer(page, "El árbol", "Words to practise");
    expect(await ending(page)).toBe("2 of 3 words right.");
  });

  it("with no voice gives the clue or a look, resumes, and is accessible @slow", async () => {
    const puzzle = newSpell([WORDS[0]!, { text: "sol" }], { language: "gd", prompt: "voice" });
    const page = await site.visit(`#/p/${encodeShareCode(puzzle)}`);
    await shows(page, "boy");
    await answer(page, "nino", "Not quite.");
    await page.reload();
    await shows(page, "Not quite.");
    await expectAccessible(page);
    await expectRoomForLargeText(page);
    await press(page, "Skip");
    await page.locator(".look", { hasText: "sol" }).waitFor();
    await page.keyboard.type("s");
    await button(page, "Look at the word").waitFor();
    await answer(page, "sol", "Once more");
    await answer(page, "niño", "Check the article.");
    await answer(page, "el niño", "1 of 2 words right.");
    await button(page, "Copy result").waitFor();
    await expectAccessible(page);
    await expectRoomForLargeText(page);
  });

  it("plays in an embed and in a SCORM package's page @slow", async () => {
    const set = newSet([newSpell([WORDS[0]!])]);
    const page = await site.visit(`embed.html#puzzle=${encodeShareCode(set.games[0]!)}`);
    await shows(page, "boy");
    expect(await page.evaluate("document.activeElement.tagName")).toBe("BODY");
    await answer(page, "el niño", "1 of 1 word right.");

    const files = unzipSync(scormPackage(set, await singleTemplate()));
    const body = strFromU8(files["index.html"]!);
    await page.route("**/course", (route) => route.fulfill({ contentType: "text/html", body }));
    await page.goto(`${site.url}course`);
    await giveName(page, "Ana");
    await answer(page, "el niño", "Flawless!");
  });

  it("is shared from Create both ways, with the list as it was, and is projected @slow", async () => {
    const page = await site.visit("#/create");
    await page.locator("textarea").fill("el niño - boy\nCO2 - gas\nel árbol - tree\nel sol - sun");
    await press(page, "Make my puzzle");
    await page.getByText("Your puzzle is ready").waitFor();
    await press(page, "Set for a class");
    const dialog = page.locator("dialog");
    await dialog.getByLabel("Spelling test").check();
    await dialog.getByRole("group", { name: "Pupils write" }).getByLabel("Both").check();
    await dialog.getByLabel("Is let through").check();
    await expectAccessible(page);
    await press(page, "Get the link");
    const link = await page.getByLabel("Link for pupils").inputValue();
    expect(readSetCode(link).games).toMatchObject([
      { accents: "lenient", words: [{ text: "el niño" }, { text: "CO2" }, {}, {}] },
      { accents: "lenient", words: [{ text: "boy", clue: "el niño" }, {}, {}, {}] },
    ]);
    await press(page, "Done");
    expect(
      await page
        .locator(".create input")
        .evaluateAll((all) => all.map((each) => (each as HTMLInputElement).value).join()),
    ).toContain("el niño,el árbol,el sol");

    await page.goto(link.replace("#/s/", "#/projector/"));
    await page.locator(".spell-slide", { hasText: "boy" }).waitFor();
    expect(await holds(page, "niño")).toBe(false);
    await page.keyboard.press("ArrowRight");
    expect(await page.locator(".word-tiles").textContent()).toBe("el niño");
  });

  it("says so when it cannot tell which language a voice should speak @slow", async () => {
    const page = await site.visit("#/create");
    await page.locator("textarea").fill("ድመት - cat\nውሻ - dog\nፈረስ - horse");
    await press(page, "Make my puzzle");
    await page.getByText("Your puzzle is ready").waitFor();
    await press(page, "Set for a class");
    const dialog = page.locator("dialog");
    await dialog.getByLabel("Spelling test").check();
    await dialog.getByLabel("A voice").check();
    expect(await dialog.textContent()).toContain("The voice speaks an unknown language.");
  });
});
