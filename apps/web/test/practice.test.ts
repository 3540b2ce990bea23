import { makeJumble, newSet, newSpell } from "@wordtangle/core";
import { encodeShareCode } from "@wordtangle/io";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { giveName, pasteResults, routeOf, spoken, withVoices } from "./classroom.ts";
import { downloadFrom, paste, ready, visitCreate } from "./creating.ts";
import { DESKTOP, describeInBrowser, passTime } from "./harness.ts";
import { HOLD_LIBRARY } from "./page-scripts.ts";
import { button, centreOf, ending, settled, swipe, textFile } from "./play.ts";
import { pairs, practiceRoute, practise, stepShown } from "./practising.ts";

const WORDS = pairs("el gato=cat, el ave=bird, oso=bear");
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const card = (page: Page, text: string) => page.locator(".practice-card", { hasText: text });

describeInBrowser("Practice", (site) => {
  it("starts from Create, keeps the keyboard up, and ends on Home's card", async () => {
    const page = await visitCreate(site, { prepare: withVoices });
    await paste(page, "Spanish,English\nel niño,boy\nla canción,song");
    await ready(page);
    await link(page, "Practise").tap();
    await expect.poll(() => spoken(page)).toEqual(["es-MX el niño"]);
    await button(page, "I know it").tap();
    await page.locator(".clue", { hasText: "song" }).waitFor();
    await button(page, "I know it").tap();
    const field = await page.locator(".spell-field input:focus").elementHandle();
    const words = pairs("el niño=boy, la canción=song");
    expect(await practise(page, words, { most: 1 })).toEqual(["spell boy"]);
    await page.locator(".clue", { hasText: "song" }).waitFor();
    expect(await field!.evaluate((input) => input === document.activeElement)).toBe(true);
    await practise(page, words);
    await page.getByText("You met 2 new words.").waitFor();
    await link(page, "Done").tap();
    await card(page, "Come back on Friday").waitFor();
    await page.getByText("may erase your games and practice").waitFor();

    await passTime(page, "2026-12-10T12:00:00Z");
    await card(page, "Come back tomorrow").locator(".practice-ring").tap();
    await link(page, "Edit the list").tap();
    await page.getByLabel("Clue 1").fill("child");
    expect(await page.locator("main h2").first().innerText()).toBe("Words and clues");
    await link(page, "Back").tap();
    await button(page, "Review early").tap();
    expect(await stepShown(page)).toEqual({ step: "spell", clue: "child" });
  });

  it("follows a second tab that plays on while this one is catching up @slow", async () => {
    const page = await visitCreate(site);
    await paste(page, WORDS.map(({ text, clue }) => `${text} - ${clue}`).join("\n"));
    await ready(page);
    await link(page, "Practise").tap();
    await practise(page, WORDS, { most: 1 });
    await stepShown(page);
    const other = await page.context().newPage();
    await other.goto(page.url());
    // Catching up reads the log, and then asks the library whether the list was edited.
    await page.evaluate(HOLD_LIBRARY);
    await practise(other, WORDS, { most: 1 });
    await expect.poll(() => page.evaluate("heldAnswers.length")).toBeGreaterThan(0);
    await practise(other, WORDS, { most: 1 });
    const latest = await stepShown(other);
    await settled(page);
    await page.evaluate("giveAnswers()");
    await expect.poll(() => stepShown(page)).toEqual(latest);
  });

  it("survives reloads, two tabs, midnight, a second pupil and no network @slow", async () => {
    const page = await site.visit(practiceRoute(WORDS), { serviceWorkers: "allow" });
    await giveName(page, "Ana");
    expect(await practise(page, WORDS, { most: 4 })).toEqual([
      "meet cat",
      "meet bird",
      "meet bear",
      "jumble cat",
    ]);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.down = true;
    await page.reload();
    expect(await stepShown(page)).toEqual({ step: "jumble", clue: "bird" });

    const other = await page.context().newPage();
    await other.goto(page.url());
    await practise(other, WORDS, { misses: ["bird"] });
    await page.getByText("You met 3 new words.").waitFor();
    await other.close();

    await link(page, "Done").tap();
    await card(page, "Come back tomorrow").waitFor();
    await passTime(page, "2026-12-10T00:00:05Z");
    await card(page, "1 due").waitFor();
    await passTime(page, "2026-12-11T09:00:00Z");
    await card(page, "3 due").getByText("Practise").tap();
    await page.getByLabel("Somebody else?").fill("Ben");
    await page.keyboard.press("Enter");
    expect(await stepShown(page)).toEqual({ step: "meet", clue: "cat" });
    await button(page, "Set this word aside").tap();
    await page.getByText("el gato is set aside").waitFor();
    await link(page, "Home").tap();
    await card(page, "2 learners").getByText("Practise").tap();
    await button(page, "Ana").tap();
    expect(await practise(page, WORDS)).toHaveLength(3);
    await page.getByText("You know them all!").waitFor();

    await button(page, "Hand in").tap();
    const code = await page.getByLabel("Your code").inputValue();
    await page.goto(`${site.url}#/results`);
    await pasteResults(page, code);
    await page.getByText("Added the practice of Ana.").waitFor();
    await page.locator(".practice-table li", { hasText: /Ana.*Known: 3 of 3/ }).waitFor();
    await page.goto(`${site.url}#/library`);
    const backup = await downloadFrom(button(page, "Back up"));

    await page.goto(`${site.url}#/stats`);
    const { name, bytes } = await downloadFrom(button(page, "Export"));
    await page.getByText("Exported 2 lists in practice.").waitFor();
    site.down = false;
    const laptop = await site.visit("#/stats", DESKTOP);
    await laptop.getByLabel("Import").setInputFiles(textFile(name, String(bytes)));
    await laptop.getByText("Added 2 lists in practice.").waitFor();
    await laptop.goto(`${site.url}#/library`);
    await laptop.getByLabel("Restore").setInputFiles(textFile(backup.name, String(backup.bytes)));
    await laptop.getByText("The results of Practice were restored.").waitFor();
    await laptop.goto(`${site.url}#/results`);
    await laptop.locator(".practice-table li", { hasText: /Ana.*Known: 3 of 3/ }).waitFor();
  });

  it("takes a set's missed words first, and a list's page changes and erases it @slow", async () => {
    const words = pairs(
      "uno=one, dos=two, tres=three, seis=six, ocho=eight, diez=ten, mil=thousand",
    );
    const page = await site.visit(routeOf(newSet([newSpell(words)], { title: "Numbers" })));
    await giveName(page, "Ana");
    for (const { text, clue } of words) {
      await page.locator(".spell .clue", { hasText: clue }).waitFor();
      if (text === "mil") await button(page, "Hint").tap();
      await settled(page);
      await page.locator(".spell-field input").fill(text);
      await page.keyboard.press("Enter");
    }
    await button(page, "Finish").tap();
    await button(page, "Keep practising these words").tap();
    expect(await stepShown(page)).toEqual({ step: "meet", clue: "thousand" });

    await link(page, "Your words").tap();
    await page.getByText("All words").tap();
    const figures = () => page.locator(".practice-known dd").allTextContents();
    await button(page, "Set aside dos").tap();
    await expect.poll(figures).toEqual(["0", "0", "6", "1"]);
    await button(page, "Bring back dos").tap();
    await expect.poll(figures).toEqual(["0", "0", "7"]);
    await button(page, "Practise the other way round").tap();
    expect(await stepShown(page)).toEqual({ step: "meet", clue: "uno" });
    await link(page, "Your words").tap();
    await button(page, "Erase this practice").tap();
    await button(page, "Erase").tap();
    await card(page, "Numbers").waitFor();
    expect(await page.locator(".practice-card").allInnerTexts()).toEqual([
      expect.not.stringMatching(/other way/i),
    ]);
  });

  it("gives the focus to the first of the words that were asked for @slow", async () => {
    const page = await site.visit("#/practice/topic/birds");
    await link(page, "Your words").tap();
    await page.getByText("All words").tap();
    await button(page, "More words").press("Enter");
    await page.locator(".practice-words li:nth-child(31) button:focus").waitFor();
    expect(await button(page, "More words").count()).toBe(0);
  });

  it("plays a plain Jumble by dragging, tapping and keys @slow", async () => {
    const puzzle = makeJumble({
      solution: "planet",
      scrambled: "tlpnae",
      clue: "Mars",
      plain: true,
    });
    const page = await site.visit(`#/p/${encodeShareCode(puzzle)}`);
    const slot = (at: number) => page.locator(".plain-rack button").nth(at);
    const shows = (letters: string) =>
      expect.poll(() => page.locator(".plain-rack").textContent()).toBe(letters);
    const centres = (...slots: number[]) => Promise.all(slots.map((at) => centreOf(slot(at))));
    await swipe(page, await centres(0, 2, 5));
    await shows("lpnaet");
    for (const at of [0, 1]) await slot(at).tap();
    await shows("plnaet");
    const [from, to] = await centres(5, 0);
    await page.mouse.move(from!.x, from!.y);
    await page.mouse.down();
    // A letter need not be dropped on the row.
    await page.mouse.move(to!.x, to!.y + 60, { steps: 3 });
    await page.mouse.up();
    await shows("tplnae");
    await button(page, "Undo").tap();
    await shows("plnaet");
    expect(await page.locator("main").innerText()).not.toMatch(/\d|\bpar\b|bump/i);
    await slot(2).press("Shift+ArrowRight");
    expect(await ending(page)).toBe("Solved: planet.");
    expect(await page.getByText("Review").count()).toBe(0);
  });
});
