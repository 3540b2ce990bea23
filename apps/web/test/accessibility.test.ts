import { writeGameFile } from "@wordtangle/io";
import type { Locator, Page } from "playwright-core";
import { expect, it } from "vitest";
import { expectRoomForLargeText, withVoices } from "./classroom.ts";
import { DESKTOP, describeInBrowser, expectAccessible, PHONE, TODAY } from "./harness.ts";
import {
  button,
  ending,
  guess,
  letter,
  message,
  openTangle,
  operate,
  textFile,
  typeWords,
  winTangle,
} from "./play.ts";
import { pairs, practiceRoute, practise } from "./practising.ts";
import { PETS } from "./puzzles.ts";

/** What a screen reader adds after the name of the element. */
const description = (element: Locator): Promise<string> =>
  element.evaluate((described) =>
    (described.getAttribute("aria-describedby") ?? "")
      .split(" ")
      .map((id) => document.getElementById(id)?.textContent)
      .join(" "),
  );

/** What a screen reader was last told by the board. */
const spoken = (page: Page): Promise<string | null> =>
  page.locator(".message [role=status]").textContent();

describeInBrowser("accessibility", (site) => {
  it.each([
    ["phone", PHONE],
    ["desktop", DESKTOP],
  ])("axe finds nothing in a WordTangle on a %s @slow", async (_, device) => {
    const page = await site.visit("#/open", device);
    await openTangle(page, PETS);
    await typeWords(page, "at");
    await expect.poll(() => guess(page)).toBe("T__");
    await page.keyboard.type("ow?");
    await expect.poll(() => message(page)).toContain("take back");
    await expectAccessible(page);
    for (const key of ["Backspace", "Backspace", "o", "Backspace"]) await page.keyboard.press(key);
    await page.getByRole("dialog").waitFor();
    await expectAccessible(page);
    await button(page, "Undo and lose").click();
    await button(page, "Copy result").click();
    await page.getByRole("button", { name: "TEA" }).click();
    await expectAccessible(page);
  });

  it("axe finds nothing in a Jumble or its review @slow", async () => {
    const page = await site.visit(`#/daily/jumble/${TODAY}`);
    await button(page, "Hint").tap();
    await button(page, "More help").waitFor();
    await letter(page, 0).click();
    await letter(page, 2).hover();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    for (const _ of [1, 2]) await operate(page, { op: "swap", i: 0, j: 1 });
    await button(page, "Give up").tap();
    await button(page, "Show the solution").tap();
    await button(page, "Next step").tap();
    await expectAccessible(page);
  });

  it("axe finds nothing in Practice, which has room for large text @slow", async () => {
    const words = pairs("el gato=cat, el ayuntamiento=town hall");
    const page = await site.visit(practiceRoute(words), { prepare: withVoices });
    const seen = new Set<string>();
    const look = async (screen: string): Promise<void> => {
      if (seen.has(screen)) return;
      seen.add(screen);
      await expectAccessible(page);
      await expectRoomForLargeText(page);
    };
    await button(page, "Start").waitFor();
    await look("who");
    await button(page, "Practise without a name").tap();
    await practise(page, words, { misses: ["cat"], look });
    await page.getByRole("link", { name: "Your words" }).tap();
    await page.getByText("All words").tap();
    await look("words");
    await page.goto(`${site.url}#/practice`);
    await page.getByText("Sea life").waitFor();
    await look("lists");
    expect([...seen].join(" ")).toBe("who meet jumble tangle spell wrong done words lists");
  });

  it("axe finds nothing on the screens around the games @slow", async () => {
    const page = await site.visit("#/open");
    await page.getByText("A game file", { exact: true }).waitFor();
    await expectAccessible(page);
    const files = [textFile("bad.txt", "?"), textFile("pets.txt", writeGameFile(PETS))];
    await page.getByLabel("Choose files").setInputFiles([...files, files[1]!]);
    await button(page, "Play 2 games").waitFor();
    await expectAccessible(page);
    await button(page, "Play 2 games").tap();
    await winTangle(page, PETS);
    await ending(page);
    await expectAccessible(page);
    const finishedQueue = page.url().replace(/\/[^/]+$/, "");
    // Home lists only a game that has a move.
    await button(page, "Next game").tap();
    await page.getByRole("grid").waitFor();
    await page.keyboard.press("a");
    await expect.poll(() => page.locator(".guess").textContent()).toContain("A");
    for (const [url, sign] of [
      [finishedQueue, "1 of 1 won"],
      [`${site.url}#/`, "Unfinished"],
      [`${site.url}#/settings`, "Colours"],
      [`${site.url}#/learn/tangle`, "Trace a word"],
      [`${site.url}#/nowhere`, "no such page"],
      [`${site.url}#/jumble`, "Rules"],
    ]) {
      await page.goto(url!);
      await page.getByText(sign!).waitFor();
      if (sign === "Rules") await page.getByLabel("Custom").tap();
      await expectAccessible(page);
    }
  });

  it("follows the device's colours and motion until the player chooses, and then remembers", async () => {
    const page = await site.visit("#/settings", {
      colorScheme: "dark",
      reducedMotion: "no-preference",
    });
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await page.getByText("Colours").waitFor();
    expect(await background()).toBe("rgb(21, 11, 34)");
    await page.emulateMedia({ contrast: "more" });
    await expect.poll(background).toBe("rgb(0, 0, 0)");
    for (const choice of ["Light", "Reduced", "Look around"]) await page.getByLabel(choice).tap();

    await page.goto(`${site.url}#/learn/tangle`);
    await page.reload();
    await page.getByRole("grid").waitFor();
    expect(await background()).toBe("rgb(250, 246, 238)");
    for (const key of ["ArrowDown", "ArrowUp", "ArrowRight", "Enter"])
      await page.keyboard.press(key);
    await expect.poll(() => guess(page)).toBe("CA_");
    expect(
      await page.locator(".ring").evaluate((ring) => getComputedStyle(ring).transitionProperty),
    ).toBe("none");
  });

  it("tells a screen reader the clue, the stakes and each operation where the focus lands", async () => {
    const page = await site.visit("#/open", DESKTOP);
    await openTangle(page, PETS);
    await page.getByRole("grid", { name: PETS.rounds[0]!.hint }).locator(".last:focus").waitFor();
    await button(page, "Give up").click();
    expect(await description(button(page, "Keep playing"))).toContain("count as lost");
    await page.goto(`${site.url}#/daily/jumble/${TODAY}`);
    const move = page.getByRole("radio", { name: "move" });
    await page
      .getByRole("toolbar", { name: /Clue: \w+/ })
      .locator("button:focus")
      .waitFor();
    expect(await description(move)).toContain("close the gap");
    for (const key of ["Enter", "Escape"]) await page.keyboard.press(key);
    await expect.poll(() => message(page)).toMatch(/^Put .+ back\./);
  });

  it("announces a Jumble's move by its operation, and gives each instruction once", async () => {
    const page = await site.visit(`#/daily/jumble/${TODAY}`, DESKTOP);
    await expect.poll(() => spoken(page)).toMatch(/^Par: 3\. Pick two letters.*Enter picks one/);
    await page.getByRole("toolbar", { name: "Operation" }).getByLabel("move").check();
    await letter(page, 0).press("Enter");
    await expect.poll(() => spoken(page)).toMatch(/^Picked B\./);
    await page.keyboard.press("End");
    await expect.poll(() => spoken(page)).toMatch(/^Preview: Move B to M \(5\)\. R E E M M B\./);
    await page.keyboard.press("Enter");
    await expect.poll(() => spoken(page)).toMatch(/^R E E M M B\. Attempts: 1\./);
    expect(await page.locator("main").ariaSnapshot()).not.toMatch(/swap them|Preview|Enter picks/);
  });

  it("announces each turn as one piece of text, each tile once, and a win once @slow", async () => {
    const page = await site.visit("#/open", DESKTOP);
    await openTangle(page, PETS);
    const focused = () => page.locator(":focus").getAttribute("aria-description");
    await expect.poll(() => spoken(page)).toMatch(/^C, 1 of 3 letters\. The gold C .*Type letters/);
    const told = await page.locator(".message [role=status]").evaluateHandle((status) => {
      const texts: string[][] = [];
      const note = () => texts.push([...status.childNodes].map((node) => node.textContent!));
      new MutationObserver(note).observe(status, { characterData: true, subtree: true });
      return texts;
    });
    // A refusal that is the same as the last must differ from it, or it goes unspoken.
    for (const count of [1, 2]) {
      await page.keyboard.press("z");
      await expect.poll(() => told.jsonValue()).toHaveLength(count);
    }
    const [first, second] = await told.jsonValue();
    const refusal = "No free Z is next to the last tile. C, 1 of 3 letters.";
    expect([...first!, ...second!].map((text) => text.trim())).toEqual([refusal, refusal]);
    expect(first).not.toEqual(second);

    // A change to the focused tile would be read out on top of its arrival.
    await page.keyboard.press("a");
    await expect.poll(() => spoken(page)).toMatch(/^C A, 2 of 3 letters\./);
    expect(await focused()).toMatch(/^Row 1, column 2\. Neighbours: /);
    const covered = await page.locator(":focus").elementHandle();
    await button(page, "Give up").press("Enter");
    await button(page, "Keep playing").press("Enter");
    await expect.poll(() => covered!.evaluate((tile) => tile.isConnected)).toBe(false);
    await page.locator("td[tabindex='0'][aria-selected=true]").focus();
    expect(await focused()).toMatch(/^Letter 2, the last so far\./);

    await page.keyboard.press("t");
    await expect.poll(() => spoken(page)).toMatch(/^Next clue: It brews\. T, 1 of 3 letters\./);
    expect(await focused()).toContain("Row 2, column 2.");
    await page.keyboard.type("ea");
    const heading = await page.locator("h2:focus").getAttribute("aria-description");
    expect(heading).toMatch(/^You won!.* 3 of 3 stars$/);
    expect((await told.jsonValue()).join()).not.toContain("won");
    expect(await page.locator("[role=status]:not(:empty)").count()).toBe(0);
    await page.getByRole("link", { name: /^(Home|Back)$/ }).press("Enter");
    await page.locator("h1:focus").waitFor();
  });

  it("keeps one tab stop in the grid, on the last tile", async () => {
    const page = await site.visit("#/open", DESKTOP);
    await openTangle(page, PETS);
    const stops = () => page.locator("td[tabindex='0']").allTextContents();
    await expect.poll(stops).toEqual(["C"]);
    for (const [key, last] of Object.entries({ o: "O", Backspace: "C", a: "A", t: "T" })) {
      await page.keyboard.press(key);
      await expect.poll(stops).toEqual([last]);
    }
  });

  it("leaves no hover effect on a button that was touched", async () => {
    const page = await site.visit(`#/daily/tangle/${TODAY}`);
    const border = (name: string) =>
      button(page, name).evaluate((element) => getComputedStyle(element).borderColor);
    await button(page, "Hint").tap();
    await expect.poll(() => message(page)).toContain("Hint: go");
    expect(await border("Hint")).toBe(await border("Give up"));
  });

  it.each(["100%", "200%"])(
    "needs no sideways scrolling at 320 px, with text at %s @slow",
    async (size) => {
      const page = await site.visit("#/", { ...DESKTOP, viewport: { width: 320, height: 480 } });
      for (const route of [
        "",
        `daily/tangle/${TODAY}`,
        `daily/jumble/${TODAY}`,
        "jumble",
        "settings",
        "open",
        "archive",
        "stats",
        "themes",
        "learn",
      ]) {
        await page.goto(`${site.url}#/${route}`);
        await page.reload();
        await page.locator("main").waitFor();
        await page.waitForLoadState("networkidle");
        await page.evaluate(
          (size) => document.documentElement.style.setProperty("font-size", size),
          size,
        );
        await expect
          .poll(() => page.evaluate(() => document.documentElement.scrollWidth), { message: route })
          .toBe(320);
      }
    },
  );
});
