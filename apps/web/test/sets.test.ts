import { newSet } from "@wordtangle/core";
import { encodeSetCode, findResults, setPage } from "@wordtangle/io/sets";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import {
  animals,
  DOG,
  expectRoomForLargeText,
  giveName,
  press,
  routeOf,
  scan,
  skip,
  spoken,
  withVoices,
} from "./classroom.ts";
import { DESKTOP, describeInBrowser, expectAccessible } from "./harness.ts";
import { openFromDisk, singleTemplate } from "./on-disk.ts";
import { button, guess, message, settled, winJumble } from "./play.ts";
import { PETS } from "./puzzles.ts";

const handedIn = async (page: Page) =>
  findResults(await page.getByLabel("Your code").inputValue()).results[0]!;

describeInBrowser("a set", (site) => {
  it("is played, resumed and handed in over plain http, under the teacher's settings @slow", async () => {
    const set = animals({ hints: false, wordBank: true, lowerCase: true, undos: 2 });
    const page = await site.visit(routeOf(set), { plainHttp: true });
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await giveName(page, "  ");
    await page.getByText("Type your name first.").waitFor();
    await expectAccessible(page);
    await giveName(page, "Ana");

    const bank = page.getByRole("list", { name: "Word bank" });
    const expectSettings = async (letter: string, words: string[]) => {
      expect(await page.locator(letter).first().innerText()).toMatch(/^[a-z]$/);
      expect(await bank.getByRole("listitem").allInnerTexts()).toEqual(words);
      expect(await button(page, "Hint").count()).toBe(0);
      await page.keyboard.type("?");
      await expect.poll(() => message(page)).toMatch(/hints/i);
    };
    await expectSettings(".tile", ["cat", "tea"]);
    await page.getByText("Undos left: 2 per letter").waitFor();
    await skip(page);
    expect(await page.getByRole("dialog").locator("strong").innerText()).toBe("cat");
    await expectAccessible(page);
    await press(page, "Go on");
    await page.keyboard.type("e");
    await expect.poll(() => guess(page)).toBe("TE_");
    expect(await bank.locator("s").allInnerTexts()).toEqual(["cat"]);
    await expectAccessible(page);
    await expectRoomForLargeText(page);

    await page.reload();
    await page.getByText("Hello, Ana!").waitFor();
    await page.getByText("1 of 7 done").waitFor();
    await press(page, "Keep playing");
    await expect.poll(() => guess(page)).toBe("TE_");
    await page.keyboard.type("a\n");
    await page.getByText("Good try!").waitFor();
    await page.getByText("Score: 1 of 2").waitFor();
    await press(page, "Next game");

    await expectSettings(".rack .face", ["dog"]);
    await page.locator(".jumble-clue dl", { hasText: "par" }).waitFor();
    await press(page, "Hand in");
    expect(await handedIn(page)).toMatchObject({ name: "Ana", finished: false });
    await press(page, "Keep playing");
    await skip(page);
    await press(page, "Next game");

    await expectSettings(".tile", ["cow", "hen", "pig"]);
    await page.keyboard.type("henpigcowfarm");
    await press(page, "Finish");
    await page.getByText("Score: 5 of 7").waitFor();
    const result = await handedIn(page);
    expect(result.outcomes.join(" ")).toBe("missed found missed found found found found");
    const link = await scan(page.getByRole("img", { name: "QR code of your result" }));
    expect(link).toBe(page.url().replace(/#.*/, `#/r/${result.code}`));
    await expectAccessible(page);
    await expectRoomForLargeText(page);

    // The same tablet goes to a classmate, who is typing where Ana's code can be pasted.
    await press(page, "Copy code");
    await page.getByText("Copied.").waitFor();
    await press(page, "Next pupil");
    await page.getByLabel("What is your name?").waitFor();
    await page.reload();
    await page.getByLabel("What is your name?").press("ControlOrMeta+V");
    expect(await page.getByLabel("What is your name?").inputValue()).toBe(result.code.slice(0, 40));
    await giveName(page, "Ben");
    await page.getByText("0 of 7 done").waitFor();
    await page.reload();
    await press(page, "That is not me");
    await giveName(page, "ANA");
    await page.getByText("Someone with this name has played on this device.").waitFor();
    await press(page, "Yes, it was me");
    expect((await handedIn(page)).code).toBe(result.code);
  });

  it("keeps one pupil's work from the next, from an old tab and within reach of Home @slow", async () => {
    const set = newSet([PETS, PETS], { title: "Week 1", settings: { skipping: false } });
    const old = await site.visit(routeOf(set));
    const newTab = async (route: string) => {
      const tab = await old.context().newPage();
      await tab.goto(site.url + route);
      return tab;
    };
    const expectOnly = async (tab: Page, question: string) => {
      await tab.getByText(question).waitFor();
      expect(await tab.locator("body").innerText()).not.toMatch(/done|found|code|CAT/);
    };
    const notes = () =>
      old.evaluate(`new Promise((done) => indexedDB.open("wordtangle").onsuccess = ({ target }) =>
        target.result.transaction("saves").objectStore("saves").getAllKeys().onsuccess = ({ target }) =>
          done(target.result.filter((key) => key.startsWith("unfinished-sets/"))))`);
    await giveName(old, "Ana");
    await old.getByRole("grid").waitFor();
    await old.keyboard.type("at\n");
    await old.getByText("1 of 4 done").waitFor();

    const page = await newTab("#/");
    await press(page, "Put away Week 1");
    await page.getByText("Put away (1)").click();
    await press(page, "Bring back Week 1");
    await button(page, "Put away Week 1").waitFor();
    expect(await page.locator("main").innerText()).not.toContain("Ana");
    await expectAccessible(page);
    await page.getByRole("link", { name: "Week 1" }).press("Enter");
    await expectOnly(page, "What is your name?");
    await giveName(page, "Ana");
    await expectOnly(page, "Was it you?");
    await expectRoomForLargeText(page);
    await page.reload();
    await expectOnly(page, "What is your name?");
    await giveName(page, "Ana");
    await press(page, "Yes, it was me");
    await page.getByRole("grid").waitFor();
    await page.keyboard.type("ea\n");
    await press(page, "Next game");
    await press(page, "Give up");
    await press(page, "Show the solution");
    await press(page, "Finish");
    const result = await handedIn(page);
    expect(result.outcomes).toEqual(["found", "found", "missed", "missed"]);
    expect(await page.getByRole("img", { name: "Missed" }).count()).toBe(2);
    await expect.poll(notes).toEqual([]);
    await page.reload();
    await expectOnly(page, "What is your name?");
    await page.close();

    await expectOnly(await newTab(routeOf(set)), "What is your name?");
    await old.bringToFront();
    await expectOnly(old, "Was it you?");
    await press(old, "Yes, it was me");
    expect((await handedIn(old)).code).toBe(result.code);
    await settled(old);
    expect(await notes()).toEqual([]);
  });

  it("plays from a single page with no network, and gives a bare code", async () => {
    const set = newSet([DOG], { settings: { skipping: false } });
    const page = await openFromDisk(site, setPage(set, await singleTemplate()));
    await giveName(page, "<b>Cy</b>");
    await button(page, "Give up").waitFor();
    expect(await button(page, "Skip").count()).toBe(0);
    await winJumble(page, DOG);
    await press(page, "Finish");
    await page.getByText("All done, <b>Cy</b>!").waitFor();
    const { code, outcomes } = await handedIn(page);
    expect(outcomes).toEqual(["found"]);
    expect(await scan(page.getByRole("img", { name: "QR code of your result" }))).toBe(code);
    expect(await page.getByRole("link").count()).toBe(0);
  });

  it("opens offline, and plays where storage is blocked @slow", async () => {
    const block = `Object.defineProperty(window, "indexedDB", { get() { throw new Error("Blocked"); } })`;
    const page = await site.visit("#/learn", {
      serviceWorkers: "allow",
      prepare: (page) => page.addInitScript(block),
    });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.down = true;
    await page.goto(`${site.url}?from=mail${routeOf(animals())}`);
    await page.getByText("not saving your work").waitFor();
    await giveName(page, "Di");
    await page.getByRole("grid").waitFor();
    await page.keyboard.type("?at");
    await page.getByText("1 of 7 done").waitFor();
    await button(page, "Hand in").tap();
    expect((await handedIn(page)).outcomes[0]).toBe("hinted");
  });

  it("is shown a word at a time on a projector, and read by the device's own voices @slow", async () => {
    const [spanish, french] = ["es", "fr"].map((language) => ({ ...PETS, language }));
    const set = newSet([spanish!, french!, ...animals().games.slice(1)]);
    const page = await site.visit(`#/projector/${encodeSetCode(set)}`, {
      ...DESKTOP,
      prepare: withVoices,
    });
    const answer = () => page.locator(".slide-answer").innerText();
    const step = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press(page, "Hear the clue");
    expect(await answer()).toBe("");
    await press(page, "Show the answer");
    await press(page, "Hear the answer");
    expect(await spoken(page)).toEqual(["en-GB It purrs", "es-MX cat"]);
    await expectAccessible(page);
    await step("ArrowRight", "PageDown", "ArrowRight", "ArrowRight");
    await page.getByText("Word 3 of 9").waitFor();
    await expect.poll(answer).toBe("CAT");
    // The only French voice is a server's.
    expect(await button(page, "Hear the answer").count()).toBe(0);
    await press(page, "Voices");
    await page.getByText("This device has no voice for French.").waitFor();
    await step("Escape");
    await page.reload();
    await expect.poll(answer).toBe("CAT");
    await step(..."   ");
    await page.getByRole("img", { name: "Letters: O D G" }).waitFor();
    await step(...Array(8).fill("ArrowRight"));
    await page.getByText("What links them all?").waitFor();
    await step(" ", " ");
    await expect.poll(answer).toBe("FARM");
    await expectRoomForLargeText(page);

    await page.goto(site.url + routeOf(set));
    await giveName(page, "Ed");
    await press(page, "Hear the clue");
    await skip(page);
    await press(page, "Hear the word");
    expect(await spoken(page)).toEqual(["en-GB It purrs", "es-MX cat"]);
  });
});
