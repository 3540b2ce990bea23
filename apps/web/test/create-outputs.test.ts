import { parseGameFile } from "@wordtangle/io";
import { makeWorksheets } from "@wordtangle/io/worksheet";
import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import {
  downloadAs,
  downloadFrom,
  field,
  longList,
  paste,
  RIVER,
  ready,
  shareBy,
  sharedPuzzles,
  unfold,
  visitCreate,
} from "./creating.ts";
import { describeInBrowser, expectAccessible } from "./harness.ts";
import { openFromDisk } from "./on-disk.ts";
import { button, ending, winTangle } from "./play.ts";

describeInBrowser("what Create hands out", (site) => {
  it("saves a single page that is won from disk @slow", async () => {
    const page = await visitCreate(site);
    await paste(page, RIVER);
    const [puzzle] = await sharedPuzzles(page);
    const { name, bytes } = await downloadAs(page, "Single page");
    expect(name).toBe("river-life.html");
    const pupil = await openFromDisk(site, bytes);
    await winTangle(pupil, puzzle!, "touch");
    expect(await ending(pupil)).toContain("You won!");
  });

  it("saves several games as numbered files in a zip, or one by itself @slow", async () => {
    const page = await visitCreate(site);
    await paste(page, longList(30));
    await field(page, "Title").fill("Week 2");
    const puzzles = await sharedPuzzles(page);
    await shareBy(page, "Download");
    await expectAccessible(page);
    const zip = await downloadFrom(page.getByRole("button", { name: "Game files" }));
    const files = unzipSync(zip.bytes);
    expect(Object.keys(files)).toEqual(["week-2-1.txt", "week-2-2.txt", "week-2-3.txt"]);
    expect(Object.values(files).map((file) => parseGameFile(file).puzzle)).toEqual(puzzles);

    await button(page, "Next game").click();
    await page.getByRole("radio", { name: "Only game 2" }).check();
    expect(await sharedPuzzles(page)).toEqual([puzzles[1]]);
    expect((await downloadAs(page, "Game file")).name).toBe("week-2-2-of-3.txt");
  });

  it("saves the same PDF as Node, with every choice of the dialog @slow", async () => {
    const page = await visitCreate(site, { locale: "en-GB" });
    await paste(page, RIVER);
    const puzzles = await sharedPuzzles(page);
    for (const name of ["Word bank", "Lower case"]) await field(page, name).check();
    await button(page, "Print").click();
    await unfold(page, "Versions");
    for (const name of ["Letter", "Each game"]) await page.getByRole("radio", { name }).check();
    await field(page, "Answer key").uncheck();
    await page.getByLabel("Different versions").fill("2");
    await expectAccessible(page);
    const { name, bytes } = await downloadFrom(button(page, "Save PDF"));
    const extras = { versions: 2, wordBank: true, lowerCase: true, baseUrl: site.url };
    const pdf = await makeWorksheets(puzzles, { ...extras, paper: "letter", key: false });
    expect(name).toBe("river-life.pdf");
    expect(bytes.equals(pdf)).toBe(true);
  });

  it("prints the spelling sheets from the list, in its order and with words that no grid takes", async () => {
    const page = await visitCreate(site);
    await paste(page, "don't - do not\nCO2 - a gas\nbadge - pinned on");
    await ready(page);
    await button(page, "Print").click();
    const shown = () => page.locator(".create-sheet").textContent();
    await page.getByRole("combobox", { name: "Sheet" }).selectOption("look-cover");
    await expect.poll(shown).toMatch(/Cover and write.*don't.*CO2.*badge/s);
    await page.getByRole("combobox", { name: "Sheet" }).selectOption("test");
    await expect.poll(shown).toMatch(/each clue.*do not.*a gas.*pinned on/s);
    await page.getByRole("combobox", { name: "Sheet" }).selectOption("dictation");
    await expect.poll(shown).toContain("Listen");
    expect(await shown()).not.toMatch(/a gas|CO2/);
  });

  it("offers no test with clues for a list that has only suggested ones", async () => {
    const page = await visitCreate(site);
    await paste(page, "said\nbecause\nfriend");
    await ready(page);
    await button(page, "Print").click();
    const sheets = page.getByRole("combobox", { name: "Sheet" }).getByRole("option");
    await expect.poll(() => sheets.allTextContents()).toContain("Test to read out");
    expect(await sheets.allTextContents()).not.toContain("Test with clues");
  });

  it("prints and practises a list of which no word fits a grid @slow", async () => {
    for (const [list, word] of [
      ["Word,Clue\nH2O,water\nCO2,a gas", "CO2"],
      ["山,mountain\n川,river", "川"],
    ] as const) {
      const page = await visitCreate(site);
      await paste(page, list);
      await page.getByText("No game takes these words").waitFor();
      expect(await field(page, "Word 2").inputValue()).toBe(word);
      expect(await page.getByText("left out").count()).toBe(0);
      await button(page, "Print").click();
      await page.getByRole("combobox", { name: "Sheet" }).selectOption("look-cover");
      await expect.poll(() => page.locator(".create-sheet").textContent()).toContain(word);
      await page.keyboard.press("Escape");
      await page.locator(".create-choices").getByText("Practise").click();
      await page.waitForURL(/practi/);
    }
  });

  it("prints any script through the browser with no font to choose, and saves pictures @slow", async () => {
    const page = await visitCreate(site);
    await paste(page, "ねこ - cat 🐈\nいぬ - dog");
    await ready(page);
    await page.evaluate(() => {
      window.print = () => {
        document.body.dataset.printed = document.querySelector(".printed-pages")!.textContent;
      };
    });
    const printed = () => page.locator("body").getAttribute("data-printed");
    await button(page, "Print").click();
    await page.getByRole("combobox", { name: "Sheet" }).selectOption("scramble");
    await button(page, "Save PDF").click();
    await page.getByText("In the print window, choose “Save as PDF”.").waitFor();
    await expect.poll(printed).toMatch(/Scrambled words.*cat 🐈.*ね/s);
    await page.getByRole("combobox", { name: "Sheet" }).selectOption("puzzle");
    await page.getByRole("dialog").getByRole("button", { name: "Print" }).click();
    await expect.poll(printed).not.toMatch(/Scrambled words/);

    await shareBy(page, "Download");
    const picture = (group: string, name: string) =>
      downloadFrom(page.getByRole("group", { name: group }).getByRole("button", { name }));
    const [png, svg] = [await picture("the puzzle", "PNG"), await picture("its key", "SVG")];
    expect([png.name, png.bytes.toString("latin1", 1, 4)]).toEqual(["wordtangle.png", "PNG"]);
    expect([svg.name, svg.bytes.includes("ねこ")]).toEqual(["wordtangle-key.svg", true]);
  });
});
