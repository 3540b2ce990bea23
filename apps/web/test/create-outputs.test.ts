import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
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
  sharedPuzzles,
  visitCreate,
} from "./creating.ts";
import { describeInBrowser, expectAccessible } from "./harness.ts";
import { openFromDisk } from "./on-disk.ts";
import { button, ending, textFile, winTangle } from "./play.ts";

describeInBrowser("what Create hands out", (site) => {
  it("saves a single page that is won from disk", async () => {
    const page = await visitCreate(site);
    await paste(page, RIVER);
    const [puzzle] = await sharedPuzzles(page);
    const { name, bytes } = await downloadAs(page, "Single page");
    expect(name).toBe("river-life.html");
    const pupil = await openFromDisk(site, bytes);
    await winTangle(pupil, puzzle!, "touch");
    expect(await ending(pupil)).toContain("You won!");
  });

  it("saves several games as numbered files in a zip, or one by itself", async () => {
    const page = await visitCreate(site);
    await paste(page, longList(30));
    await field(page, "Title").fill("Week 2");
    const puzzles = await sharedPuzzles(page);
    await button(page, "Download").click();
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

  it("prints the same PDF as Node, with the paper, key and font chosen", async () => {
    const fromIo = createRequire(new URL("../../../packages/io/package.json", import.meta.url));
    const path = fromIo.resolve("dejavu-fonts-ttf/ttf/DejaVuSerif.ttf");
    const page = await visitCreate(site, { locale: "en-GB" });
    await paste(page, RIVER);
    const puzzles = await sharedPuzzles(page);
    await button(page, "Print").click();
    await page.getByRole("radio", { name: "Letter" }).check();
    await page.getByRole("radio", { name: "Without" }).check();
    await page.getByLabel("Own font").setInputFiles(path);
    const { name, bytes } = await downloadFrom(button(page, "Save PDF"));
    const options = { paper: "letter", key: false, font: readFileSync(path) } as const;
    expect(name).toBe("river-life.pdf");
    expect(bytes.equals(await makeWorksheets(puzzles, options))).toBe(true);
  });

  it("names a letter that it cannot print, and a font that it cannot read", async () => {
    const page = await visitCreate(site);
    await paste(page, "ねこ - cat\nいぬ - dog");
    await ready(page);
    await button(page, "Print").click();
    await button(page, "Save PDF").click();
    const problem = page.getByRole("dialog").getByRole("alert");
    expect(await problem.innerText()).toMatch(/"ね" \(U\+306D\).* Choose a font that has it\.$/);
    await page.getByLabel("Own font").setInputFiles(textFile("notes.ttf", "Not a font"));
    await button(page, "Save PDF").click();
    await expect.poll(() => problem.innerText()).toMatch(/cannot be read\. Choose an undamaged/);
    await expectAccessible(page);
  });
});
