import type { TanglePuzzle } from "@wordtangle/core";
import { decodeShareCode, parseGameFile, parseWordList, writeGameFile } from "@wordtangle/io";
import { makeGames } from "@wordtangle/io/make";
import { readSetCode } from "@wordtangle/io/sets";
import { expect, it } from "vitest";
import {
  copiedLinks,
  downloadAs,
  draftHolds,
  field,
  longList,
  paste,
  RIVER,
  ready,
  sharedPuzzles,
  unfold,
  visitCreate,
} from "./creating.ts";
import { DESKTOP, describeInBrowser, expectAccessible } from "./harness.ts";
import { button, ending, settled, textFile, winTangle } from "./play.ts";
import { PETS } from "./puzzles.ts";

const AMBIGUOUS = "dog,perro,chien\ncat,gato,chat\ncow,vaca,vache";

const answersOf = ({ rounds }: TanglePuzzle) => rounds.map(({ answer }) => answer);

describeInBrowser("the Create page", (site) => {
  it("goes from a pasted list to a link that is won in a fresh profile @slow", async () => {
    const page = await visitCreate(site);
    await page.getByLabel("Paste your words").waitFor();
    await expectAccessible(page);
    await paste(page, RIVER);
    await ready(page);
    const last = (await button(page, "Print").boundingBox())!;
    expect(last.y + last.height).toBeLessThan(640);
    await unfold(page, "More options");
    await page.getByLabel("Undos per letter").selectOption("2");
    const [link] = await copiedLinks(page);
    await expectAccessible(page);
    expect(site.served.filter((file) => /on-demand|real-words/.test(file))).toEqual([]);

    const puzzle = decodeShareCode(link!) as TanglePuzzle;
    expect(puzzle).toMatchObject({ title: "River life", undos: 2 });
    expect(answersOf(puzzle)).toEqual(["OTTER", "HERON", "REED", "WATERVOLE"]);
    const pupil = await site.visit(link!.slice(site.url.length));
    await pupil.getByText("It swims on its back").waitFor();
    await winTangle(pupil, puzzle, "touch");
    expect(await ending(pupil)).toContain("You won!");
  });

  it("goes from a pasted spelling list to a class link in four presses, and checks no clue", async () => {
    const page = await visitCreate(site);
    await page.getByLabel("Paste your words").fill("willow\nbridge\nmeadow");
    for (const name of ["Make my puzzle", "Set for a class", "Get the link", "Copy link"]) {
      await button(page, name).click();
    }
    await page.getByText("Copied.").waitFor();
    const { games } = readSetCode(await page.evaluate(() => navigator.clipboard.readText()));
    const words = [{ text: "willow" }, { text: "bridge" }, { text: "meadow" }];
    expect(games).toMatchObject([{ kind: "spell", prompt: "voice", words }]);
    expect(await page.getByText("to check").count()).toBe(0);

    await button(page, "Done").click();
    await button(page, "Whiteboard").click();
    await button(page, "Show the answer").waitFor();
    await page.getByRole("link", { name: "Back" }).click();
    await ready(page);
  });

  it("makes the same puzzles as Node from the same list, options and seed @slow", async () => {
    const list = `${RIVER}\nwillow\ncafé - A place for coffee\nbridge\nkingfisher - A flash of blue`;
    const page = await visitCreate(site, DESKTOP);
    await paste(page, list);
    await page.getByText("More options").click();
    await field(page, "Seed").fill("riverbank");
    await field(page, "Words per game").fill("4");
    for (const name of ["Hard", "High", "Fold"]) {
      await page.getByRole("radio", { name }).check();
    }

    const { entries, title } = parseWordList(list, { foldAccents: true });
    const options = { seed: "riverbank", perGame: 4, difficulty: "hard", effort: "high" } as const;
    const { puzzles } = await makeGames(entries, { ...options, title });
    expect(puzzles).toHaveLength(2);
    expect(await sharedPuzzles(page)).toEqual(puzzles);
    await expectAccessible(page);
  });

  it("marks suggested clues, and keeps the grid when one is rewritten", async () => {
    const page = await visitCreate(site);
    await paste(page, "willow\nbridge\nmeadow");
    const [before] = await sharedPuzzles(page);
    expect(await field(page, "Clue 2").inputValue()).toBe(before!.rounds[1]!.hint);
    expect(await page.getByText("Suggested", { exact: true }).count()).toBe(3);

    await field(page, "Clue 2").fill("It crosses the river");
    const [after] = await sharedPuzzles(page);
    expect(await page.getByText("Suggested", { exact: true }).count()).toBe(2);
    expect(after!.grid).toEqual(before!.grid);
    expect(after!.rounds[1]!.hint).toBe("It crosses the river");

    await button(page, "2 clues to check").waitFor();
    await button(page, "Accept all").click();
    await page.getByText("2 clues were accepted.").waitFor();
    expect(await page.getByText(/Suggested|to check/).count()).toBe(0);
    expect(await sharedPuzzles(page)).toEqual([after]);

    await button(page, "New grid").click();
    expect((await sharedPuzzles(page))[0]!.rounds[1]!.hint).toBe("It crosses the river");
  });

  it("gives a reason for each entry left out, and lets it be fixed, removed or brought back @slow", async () => {
    const page = await visitCreate(site);
    await paste(page, `${RIVER}\nH2O - What fills it\nx - It marks the spot`);
    await button(page, "2 left out").click();
    const reasons = await page.locator("#create-left-out").innerText();
    expect(reasons).toMatch(/Line 6: H2O\s+The answer contains "2"/);
    expect(reasons).toMatch(/Word 5: x\s+An answer needs at least 2 letters/);
    await expectAccessible(page);

    await button(page, "Fix Line 6").click();
    await page.locator("[aria-label='Word 6']:focus").fill("water");
    expect(await field(page, "Clue 6").inputValue()).toBe("What fills it");
    await button(page, "Remove word 5").click();
    await button(page, "Remove word 1").click();
    await ready(page);
    await expectAccessible(page);
    await button(page, "Undo").click();
    const [puzzle] = await sharedPuzzles(page);
    expect(answersOf(puzzle!)).toEqual(["OTTER", "HERON", "REED", "WATERVOLE", "WATER"]);
    expect(await page.getByText("left out").count()).toBe(0);
  });

  it("leaves articles out on request, and goes to each suggested clue in turn @slow", async () => {
    const page = await visitCreate(site);
    await paste(
      page,
      longList(22)
        .replace("word,clue", "word,clue\nel niño,\nde nada,Not at all")
        .concat("\nla mesa,"),
    );
    await page.getByRole("radio", { name: "Leave them out" }).check();
    const answers = (await sharedPuzzles(page)).flatMap(answersOf);
    expect([answers[0], answers[1], answers.at(-1)]).toEqual(["NIÑO", "DENADA", "MESA"]);
    for (const row of [1, 25, 1]) {
      await button(page, "2 clues to check").click();
      await page.locator(`[aria-label='Clue ${row}']:focus`).waitFor();
    }
  });

  it("hands nothing out while a title or a clue is past its limit", async () => {
    const page = await visitCreate(site);
    await paste(page, RIVER);
    await ready(page);
    for (const label of ["Title", "Clue 2"]) {
      await field(page, label).fill("x".repeat(1001));
      await page.getByRole("alert").getByText("has 1001 characters; the limit is 1000").waitFor();
      expect(await page.locator(".create-hand-out").count()).toBe(0);
      await field(page, label).fill("x".repeat(1000));
    }
    expect((await sharedPuzzles(page))[0]!.title).toHaveLength(1000);
  });

  it("asks which column holds the answers when it cannot tell, and swaps them on request @slow", async () => {
    const page = await visitCreate(site);
    await paste(page, AMBIGUOUS);
    await page.getByText("Which column has the answers?").waitFor();
    expect(await page.locator("main").innerText()).not.toContain("--");
    await expectAccessible(page);
    await page.getByRole("button", { name: /^2\./ }).click();
    await settled(page);
    expect(answersOf((await sharedPuzzles(page))[0]!)).toEqual(["PERRO", "GATO", "VACA"]);

    await page.getByLabel("Clue column").selectOption("2");
    await expect.poll(() => field(page, "Clue 1").inputValue()).toBe("perro");
    expect(answersOf((await sharedPuzzles(page))[0]!)).not.toContain("PERRO");

    await button(page, "New list").click();
    await paste(page, "Word,Hint,Meaning\ncat,purrs,a pet\nowl,hoots,a bird");
    const question = page.getByText("Which column has the clues?");
    await question.waitFor();
    await page.getByRole("columnheader", { name: "2. Hint Clues" }).waitFor();
    await expectAccessible(page);
    await page.getByRole("button", { name: "3. Meaning" }).click();
    await question.waitFor({ state: "detached" });
    expect(await field(page, "Clue 1").inputValue()).toBe("a pet");
  });

  it("reads a list again with the author's separator and first row, and keeps them @slow", async () => {
    const page = await visitCreate(site);
    const answers = async () => answersOf((await sharedPuzzles(page))[0]!);
    await paste(page, "beast does, mostly\notter swims, dives\nheron wades, waits");
    expect(await answers()).toEqual(["BEASTDOES", "OTTERSWIMS", "HERONWADES"]);
    await page.getByText("Read the list another way").click();
    await page.getByLabel("Separator").fill("space");
    await page.getByLabel("Separator").press("Enter");
    await expect.poll(() => field(page, "Clue 2").inputValue()).toBe("swims, dives");
    await ready(page);
    expect(await button(page, "Copy link").isVisible(), "the fold stays open").toBe(true);
    expect(await answers()).toEqual(["BEAST", "OTTER", "HERON"]);
    await page.getByRole("radio", { name: "Header" }).click();
    await expect.poll(() => field(page, "Word 1").inputValue()).toBe("otter");
    expect(await answers()).toEqual(["OTTER", "HERON"]);
    await expectAccessible(page);

    await page.getByLabel("Clue column").selectOption("0");
    await page.getByText("No column was used for clues").waitFor();
    expect(await answers()).toEqual(["OTTER", "HERON"]);
  });

  it("offers a separator for a list in which it finds no word for a grid @slow", async () => {
    const page = await visitCreate(site);
    await paste(page, "otter0Swimmer\nheron0Wader");
    await page.getByText("No game takes these words").waitFor();
    await page.getByText("Read the list another way").click();
    await page.getByLabel("Separator").fill("0");
    await page.getByLabel("Separator").press("Enter");
    const [puzzle] = await sharedPuzzles(page);
    expect(puzzle!.rounds).toMatchObject([
      { answer: "OTTER", hint: "Swimmer" },
      { answer: "HERON", hint: "Wader" },
    ]);
  });

  it("names a size that fits when the one asked for is too small @slow", async () => {
    const page = await visitCreate(site);
    await paste(page, RIVER);
    await page.getByText("More options").click();
    await page.getByRole("radio", { name: "Exact" }).check();
    await field(page, "Width").fill("2");
    await field(page, "Height").fill("3");
    const refusal = await page
      .locator(".create-more")
      .getByText("do not fit a 2x3 grid")
      .innerText();
    await expectAccessible(page);
    const [, width, height] = /(\d+)x(\d+) fits/.exec(refusal)!;
    await field(page, "Width").fill(width!);
    await field(page, "Height").fill(height!);
    const [{ grid }] = (await sharedPuzzles(page)) as [TanglePuzzle];
    expect([grid[0]!.length, grid.length]).toEqual([Number(width), Number(height)]);
  });

  it("keeps the draft over a reload, and play-tests it without touching the stats @slow", async () => {
    const page = await visitCreate(site);
    await page.getByLabel("Paste your words").fill(RIVER);
    await expect.poll(() => draftHolds(page, "bank dweller")).toBe(true);
    await page.reload();
    await button(page, "Make my puzzle").click();
    await field(page, "Title").fill("Year 4");
    await field(page, "Clue 1").fill("It has a holt");
    const before = await sharedPuzzles(page);
    await page.reload();
    expect(await sharedPuzzles(page)).toEqual(before);
    expect(await field(page, "Clue 1").inputValue()).toBe("It has a holt");

    await page.getByRole("link", { name: "Play-test" }).click();
    await winTangle(page, before[0]!);
    expect(await ending(page)).toContain("You won!");
    await page.getByRole("link", { name: "Back to editing" }).click();
    await button(page, "New list").click();
    expect(await page.getByLabel("Paste your words").inputValue()).toBe("");
    await page.goto(`${site.url}#/stats`);
    expect(await page.getByRole("definition").first().innerText()).toBe("0");
  });

  it("shows progress on a list that takes minutes, and stops when cancelled @slow", async () => {
    const page = await visitCreate(site);
    await page.getByLabel("Open a file").setInputFiles(textFile("long.csv", longList(12_000)));
    await page.getByText("More options").click();
    await page.getByRole("radio", { name: "High" }).check();
    await page.getByText(/^[1-9]\d* of 1,000$/).waitFor();
    await expectAccessible(page);
    await button(page, "Cancel").click();
    await page.getByRole("heading", { name: "Stopped" }).waitFor();
    await expect.poll(() => page.workers().length).toBe(0);
    await expectAccessible(page);
    await button(page, "Try again").click();
    await page.getByText(/^\d+ of 1,000$/).waitFor();
  });

  it("pages through and searches 800 entries, and places them all @slow", async () => {
    const page = await visitCreate(site, DESKTOP);
    await paste(page, longList(800));
    await ready(page);
    expect(await page.locator("tbody tr").count()).toBe(20);

    await button(page, "More words").click();
    expect(await field(page, "Clue 21").inputValue()).toBe("Clue number 21");
    await field(page, "Page").fill("40");
    expect(await field(page, "Clue 800").inputValue()).toBe("Clue number 800");
    await page.getByLabel("Search 800 words").fill("number 777");
    expect(await page.locator("tbody th").allInnerTexts()).toEqual(["777"]);
    await expectAccessible(page);

    expect((await sharedPuzzles(page)).flatMap(answersOf)).toHaveLength(800);
  });

  it("edits the clues of a dropped game file and keeps its grid @slow", async () => {
    const page = await visitCreate(site);
    await page
      .getByLabel("Open a file")
      .setInputFiles(textFile("bad.txt", "3,2,1\nCAT\nDO\nCAT,Pet,0,0"));
    await page.getByText("bad.txt, line 3: This row has 2 letters").waitFor();
    await expectAccessible(page);

    const dataTransfer = await page.evaluateHandle((text) => {
      const held = new DataTransfer();
      held.items.add(new File([text], "pets.txt"));
      return held;
    }, writeGameFile(PETS));
    await page.dispatchEvent("main", "drop", { dataTransfer });
    await field(page, "Clue 2").fill("Drunk from a cup");
    expect(await field(page, "Word 2").isEditable()).toBe(false);
    await expectAccessible(page);
    const { name, bytes } = await downloadAs(page, "Game file");
    const rounds = [PETS.rounds[0], { ...PETS.rounds[1], hint: "Drunk from a cup" }];
    expect(name).toBe("pets.txt");
    expect(parseGameFile(bytes).puzzle).toEqual({ ...PETS, rounds, undos: -1 });
  });

  it("says so when suggestions cannot be fetched, and recovers @slow", async () => {
    const page = await visitCreate(site);
    await paste(page, RIVER);
    await ready(page);
    site.down = true;
    await field(page, "Clue 1").fill("");
    await page.getByText("Suggested clues are not on this device yet").waitFor();
    site.down = false;
    await button(page, "Try again").click();
    expect((await sharedPuzzles(page))[0]!.rounds[0]!.hint).toMatch(/\w+ \w+/);
  });

  it("works with a warning when storage is blocked", async () => {
    const page = await visitCreate(site, {
      prepare: (page) =>
        page.addInitScript(() => {
          indexedDB.open = () => {
            throw new DOMException("Blocked", "SecurityError");
          };
        }),
    });
    await paste(page, RIVER);
    expect(await sharedPuzzles(page)).toHaveLength(1);
    expect(await page.locator(".warning").innerText()).toContain("will not keep your draft");
  });
});
