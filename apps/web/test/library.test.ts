import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readShareCode } from "@wordtangle/io";
import { Library, listOfWords } from "@wordtangle/io/library";
import { readSetCode } from "@wordtangle/io/sets";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import {
  copiedLinks,
  downloadFrom,
  draftHolds,
  field,
  paste,
  RIVER,
  ready,
  sharedPuzzles,
  unfold,
  visitCreate,
} from "./creating.ts";
import { DESKTOP, describeInBrowser, expectAccessible } from "./harness.ts";
import { button, pause, settled, textFile } from "./play.ts";

const fixture = (name: string): string =>
  fileURLToPath(new URL(`../../../packages/io/test/fixtures/${name}`, import.meta.url));
const valuesOf = (page: Page, selector: string): Promise<string[]> =>
  page.locator(selector).evaluateAll((all) => all.map((one) => (one as HTMLInputElement).value));
const words = (page: Page) => valuesOf(page, "[aria-label^='Word ']");
const names = (page: Page) => page.locator(".library-list b").allInnerTexts();
const openLibrary = async (page: Page): Promise<void> => {
  await page.getByRole("link", { name: "My lists" }).click();
  await page.getByText("Keep them safe").waitFor();
};

async function backupOf(count: number): Promise<string> {
  const files = new Map<string, string>();
  const library = new Library({
    entries: async (prefix) => [...files].filter(([key]) => key.startsWith(prefix)),
    write: async (key, text) => void files.set(key, text),
    remove: async (key) => void files.delete(key),
  });
  for (let week = 1; week <= count; week++) {
    await library.add(listOfWords(`Week ${week}`, [{ text: "café", clue: `Clue ${week}!` }]));
  }
  return (await library.backUp()).text;
}

describeInBrowser("the library of lists", (site) => {
  it("keeps each list, to rename, duplicate, delete, search, back up and restore @slow", async () => {
    const page = await visitCreate(site);
    await page.evaluate(() => {
      navigator.storage.persist = async () => {
        document.body.dataset.asked = "yes";
        return false;
      };
    });
    await paste(page, `${RIVER}\ncanoë - A boat, in French`);
    await page.getByText("Safari does so after seven days.").waitFor();
    expect(await page.locator("body").getAttribute("data-asked")).toBe("yes");
    await button(page, "Got it").click();
    await page.getByText("More options").click();
    await page.getByRole("radio", { name: "Fold" }).check();
    const [river] = await sharedPuzzles(page);
    await button(page, "New list").click();
    const files = ["año - Year\nniño - Child", "sun - Star", "123"];
    await page
      .getByLabel("Open a file")
      .setInputFiles(files.map((text, at) => textFile(`${["Años", "Stars", "2"][at]}.txt`, text)));
    expect((await sharedPuzzles(page))[0]!.rounds[0]!.answer).toBe("AÑO");
    expect(await page.getByText("after seven days").count()).toBe(0);
    await button(page, "Dismiss").click();
    await page.getByText("2.txt: The list has no usable words").waitFor();

    await openLibrary(page);
    expect(await names(page)).toEqual(["Años", "Stars", "River life"]);
    const choose = async (name: string, action: string, title?: string): Promise<void> => {
      await button(page, `More for ${name}`).click();
      if (title) await field(page, "Title").fill(title);
      await button(page, action).click();
      await settled(page);
    };
    await choose("Stars", "Rename", "Sky");
    await choose("River life", "Duplicate");
    await choose("River life", "Delete");
    await choose("Sky", "Delete");
    await expect.poll(() => names(page)).toEqual(["River life (copy)", "Años"]);
    await expectAccessible(page);
    await button(page, "Undo").click();
    await page.getByText("“River life” was deleted.").waitFor();
    const { bytes } = await downloadFrom(button(page, "Back up"));

    const other = await site.visit("#/library", {
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await other.getByLabel("Restore").setInputFiles(textFile("mine.jsonl", bytes.toString()));
    await other.getByText("3 lists were restored.").waitFor();
    const term = textFile("term.jsonl", await backupOf(200));
    await other.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      let room = 77;
      addEventListener("room", () => Object.assign(IDBObjectStore.prototype, { put }));
      IDBObjectStore.prototype.put = function (...given) {
        if (room-- <= 0) throw new DOMException("Full", "QuotaExceededError");
        return put.apply(this, given);
      };
    });
    await other.getByLabel("Restore").setInputFiles(term);
    await other.getByText("77 lists were restored.").waitFor();
    await other.getByText("123 lists did not fit").waitFor();
    await other.getByLabel("Search 80 lists").waitFor();
    const { y } = (await other.getByText("123 lists did not fit").boundingBox())!;
    expect(y, "the report stays in sight").toSatisfy((top: number) => top > 0 && top < 640);
    await other.getByText("Keep the file “term.jsonl”").waitFor();
    await other.getByText("Lists that were not restored").click();
    expect(await other.locator(".library-missing li").first().innerText()).toBe("Week 78");
    expect(await button(other, "Back up now").count()).toBe(0);
    await expectAccessible(other);
    expect((await downloadFrom(button(other, "Back up"))).name).toMatch(/-only-80\.jsonl$/);
    await other.getByText("The backup holds 80 lists.").waitFor();
    await other.evaluate(() => dispatchEvent(new Event("room")));
    await other.getByLabel("Restore").setInputFiles(term);
    await other.getByText("123 lists were restored.").waitFor();
    expect(await other.getByText("Keep the file").count()).toBe(0);
    await other.getByLabel("Search 203 lists").fill("CAFE 177!");
    await expect.poll(() => names(other)).toEqual(["Week 177"]);
    await other.getByLabel("Search 203 lists").fill("wader");
    await other.getByRole("link", { name: /^River life \(copy\)/ }).click();
    expect(await sharedPuzzles(other)).toEqual([{ ...river, title: "River life (copy)" }]);
  });

  it("loses no edit to a new reading, a double tap, pasted rows or new grids @slow", async () => {
    const page = await visitCreate(site, { hasty: true });
    await page.getByLabel("Paste your words").fill("https://example.org/my-words");
    await button(page, "Make my puzzle").click();
    await page.getByRole("alert").getByText("That is a link").waitFor();
    await page.getByLabel("Paste your words").fill("word,clue\ndog,perro\ncat,gato\ncow,vaca");
    expect(await page.getByText("That is a link").count()).toBe(0);
    await pause(page);
    await button(page, "Make my puzzle").click();
    await field(page, "Clue 3").fill("A cow moos");
    await page.getByText("The clue for COW contains its answer.").waitFor();
    await button(page, "Add a word").click();
    await page.evaluate(() => navigator.clipboard.writeText("hen\tIt clucks\nsea lion\tIt barks"));
    await field(page, "Word 4").press("ControlOrMeta+V");
    await page.getByText("2 words were pasted.").waitFor();
    await page.getByLabel("Answer column").selectOption("2");
    await expect
      .poll(() => words(page))
      .toEqual(["perro", "gato", "A cow moos", "It clucks", "It barks"]);
    expect(await field(page, "Clue 3").inputValue()).toBe("cow");
    await page.getByLabel("Answer column").selectOption("1");
    await expect.poll(() => words(page)).toEqual(["dog", "cat", "cow", "hen", "sea lion"]);
    expect(await field(page, "Clue 3").inputValue()).toBe("A cow moos");
    const [before] = await sharedPuzzles(page);
    expect(before!.rounds[4]).toMatchObject({ answer: "SEALION", lengths: [3, 4] });

    await button(page, "Remove word 1").dblclick();
    expect(await words(page)).toHaveLength(4);
    await button(page, "New grid").click();
    await button(page, "History").click();
    expect((await page.locator(".create-history span").allInnerTexts()).slice(0, 3)).toEqual([
      "A new grid was made.",
      "“dog” was removed.",
      "The list was read another way.",
    ]);
    await expectAccessible(page);
    await page.getByRole("dialog").getByRole("button", { name: "Undo" }).nth(1).click();
    await button(page, "Close").click();
    expect(await sharedPuzzles(page)).toEqual([before]);
  });

  it("loses nothing to two tabs, a reload in mid-edit or a full disk @slow", async () => {
    const older = await visitCreate(site, DESKTOP);
    await paste(older, RIVER);
    await ready(older);
    const newer = await older.context().newPage();
    await newer.goto(`${site.url}#/create`);
    await field(newer, "Word 1").fill("beaver");
    await ready(newer);
    await expect.poll(() => field(older, "Word 1").inputValue()).toBe("beaver");
    await expect.poll(() => draftHolds(older, "BEAVER")).toBe(true);
    await newer.close();
    // Coming back to a tab makes it read the newest version. An edit before that would be a clash.
    await older.evaluate(() => dispatchEvent(new Event("focus")));
    await settled(older);

    // The last keys and the reload come in one task, so no write can have ended.
    await Promise.all([
      older.waitForEvent("load"),
      field(older, "Clue 2").evaluate((clue: HTMLTextAreaElement) => {
        for (const typed of ["It", "It wades"]) {
          clue.value = typed;
          clue.dispatchEvent(new Event("input"));
        }
        location.reload();
      }),
    ]);
    expect(await field(older, "Clue 2").inputValue()).toBe("It wades");

    await older.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    await field(older, "Title").fill("Typed when full");
    await older.getByText("This browser is not storing your changes").waitFor();
    await expectAccessible(older);
    const { bytes } = await downloadFrom(button(older, "Back up now"));
    expect(bytes.toString()).toContain("Typed when full");
    await older.reload();
    expect(await field(older, "Title").inputValue()).toBe("Typed when full");
    await openLibrary(older);
    expect(await names(older)).toEqual(["Typed when full"]);

    const holding = await older.context().newPage();
    await holding.goto(`${site.url}#/create`);
    await ready(holding);
    await older.bringToFront();
    await button(older, "More for Typed when full").click();
    await button(older, "Delete").click();
    await older.getByText("Deleted lists (1)").click();
    await button(older, "Erase them now").click();
    await button(older, "Erase").click();
    await holding.getByText("This list has been erased.").waitFor();
    await older.goto(`${site.url}#/create`);
    await older.getByLabel("Paste your words").waitFor();
  });

  it("turns a workbook's weeks into titled games, and one week into a set @slow", async () => {
    const page = await visitCreate(site, DESKTOP);
    await page.getByLabel("Open a file").setInputFiles(fixture("list-cases/term.xlsx"));
    const titles = (await sharedPuzzles(page)).map(({ title }) => title);
    expect(titles).toEqual(await valuesOf(page, ".create-group input"));
    expect(titles).toHaveLength(2);
    // A week stays chosen through a reload, a new title and another kind of game.
    const handOut = page.getByRole("combobox", { name: "Hand out" });
    await handOut.selectOption({ label: titles[1]! });
    await page.reload();
    await expect.poll(() => valuesOf(page, ".create-group input")).toEqual([titles[1]]);
    await field(page, "Week or unit").fill("La");
    await field(page, "Week or unit").pressSequentially("ter on");
    await page.reload();
    expect(await field(page, "Week or unit").inputValue()).toBe("Later on");
    await page.getByRole("radio", { name: "Jumbles" }).check();
    await page.locator(".create-jumble").waitFor();
    await ready(page);
    expect(await handOut.locator(":checked").innerText()).toBe("Later on");
    await handOut.selectOption({ label: titles[0]! });
    await expect.poll(() => words(page)).toEqual(["perro", "gato", "araña"]);
    await page.getByRole("checkbox", { name: "Word bank" }).check();
    await button(page, "Set for a class").click();
    await unfold(page, "Hints and other rules");
    await page.getByRole("checkbox", { name: "Hints" }).uncheck();
    await expectAccessible(page);
    await button(page, "Get the link").click();
    expect(readSetCode(await page.getByLabel("Link for pupils").inputValue())).toMatchObject({
      title: titles[0],
      settings: { hints: false, wordBank: true },
      games: [{ solution: "perro" }, { solution: "gato" }, { solution: "araña" }],
    });
    await page.keyboard.press("Escape");
    await page.getByRole("link", { name: "Results" }).waitFor();

    await button(page, "New list").click();
    await page.getByLabel("Open a file").setInputFiles(fixture("office/workbook.xlsx"));
    await ready(page);
    expect(await words(page)).toHaveLength(12);
    await button(page, "Add a word to Week 2").click();
    await field(page, "Word 5").fill("pato");
    const everyWord = await words(page);
    await page.getByText("Read the list another way").click();
    await page.getByLabel("Sheet").first().selectOption("Typed");
    await expect.poll(() => words(page)).toEqual(["whisk", "ladle"]);
    await page.getByText("no place for one of your edits").waitFor();
    await page.getByLabel("Sheet").first().selectOption({ label: "Every sheet" });
    await expect.poll(() => words(page)).toEqual(everyWord);
    expect(await valuesOf(page, ".create-group input")).toEqual([
      "Week 1",
      "Week 2",
      "Facts",
      "Typed",
    ]);

    await button(page, "New list").click();
    const buffer = readFileSync(fixture("list-cases/polish.csv"));
    await page
      .getByLabel("Open a file")
      .setInputFiles({ name: "p.csv", mimeType: "text/csv", buffer });
    await page.getByRole("button", { name: "książka, żółw" }).click();
    await expect.poll(() => words(page)).toContain("książka");
    await page.getByText("Read the list another way").click();
    await page.getByLabel("Encoding").selectOption("windows-1251");
    await expect.poll(() => words(page)).not.toContain("książka");

    await button(page, "New list").click();
    const unclear = Buffer.from("cat\n\xe4\xee\xec\n", "latin1");
    await page
      .getByLabel("Open a file")
      .setInputFiles({ name: "u.csv", mimeType: "text/csv", buffer: unclear });
    const candidates = page.getByRole("group", { name: "Which is spelt right?" });
    await ready(page);
    await candidates.getByRole("button", { name: "дом" }).click();
    await candidates.waitFor({ state: "detached" });
    expect(await words(page)).toEqual(["cat", "дом"]);
  });

  it("makes a Thread from a hidden word, and offers a suggested clue's other senses @slow", async () => {
    const page = await visitCreate(site);
    await paste(page, "rain\ncross\nlong");
    await field(page, "Clue 1").fill("It falls from clouds");
    await button(page, "Other senses: word 2").click();
    const sense = page.locator("dialog .create-candidates [lang]").first();
    const clue = await sense.innerText();
    await expectAccessible(page);
    await sense.click();
    await button(page, "1 clue to check").waitFor();

    await page.getByRole("radio", { name: "Thread" }).check();
    await page.getByRole("heading", { name: "Give the hidden word" }).waitFor();
    await field(page, "Hidden word").fill("bow");
    await field(page, "Tie 1 to the hidden word").fill("rainbow");
    await field(page, "Title").fill("Bows");
    await button(page, "Check the title").click();
    await page.getByText("gives away the hidden word, BOW").waitFor();
    await button(page, "Other senses: word 2").waitFor();
    expect(readShareCode((await copiedLinks(page))[0]!)).toMatchObject({
      thread: "BOW",
      words: [{ answer: "RAIN", link: "rainbow" }, { clue }, { answer: "LONG" }],
    });
    await expectAccessible(page);
    await page.getByRole("link", { name: "Play-test" }).click();
    await page.getByRole("grid").waitFor();
    await page.goBack();
    await button(page, "Remove word 3").click();
    await page.getByRole("alert").getByText("needs 3 to 12 clued words, not 2").waitFor();
  });
});
