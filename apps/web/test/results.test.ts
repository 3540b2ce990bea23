import { newSet, SetRun, WORD_OUTCOMES } from "@wordtangle/core";
import { makeSet } from "@wordtangle/io/make";
import { encodeResultCode, readSetCode } from "@wordtangle/io/sets";
import { expect, it } from "vitest";
import {
  animals,
  DOG,
  expectRoomForLargeText,
  FARM,
  pasteResults,
  press,
  resultOf,
  routeOf,
  tableOn,
} from "./classroom.ts";
import { longList, paste, ready, visitCreate } from "./creating.ts";
import { describeInBrowser, expectAccessible } from "./harness.ts";
import { button } from "./play.ts";

describeInBrowser("results", (site) => {
  it("wait for a set made elsewhere, and report what cannot be counted @slow", async () => {
    const set = animals();
    const marked = "<img src=x onerror=alert(1)>";
    const ana = resultOf(set, "Ana", (word) => (word === 2 ? "missed" : "found"));
    const other = resultOf(set, marked, () => "hinted");
    const page = await site.visit(`#/r/${ana}`);
    await page.getByRole("heading", { name: "Waiting for their set" }).waitFor();
    await page.reload();
    expect(await page.getByLabel("Their codes").inputValue()).toBe(ana);
    await expectAccessible(page);

    await pasteResults(page, "See you on Monday");
    await page.getByText("There is no result code in that text.").waitFor();
    await pasteResults(page, site.url + routeOf(set));
    await page.getByText("Added the result of Ana.").waitFor();
    const foreign = resultOf(newSet([DOG]), "Zed", () => "found");
    await pasteResults(
      page,
      [ana, `> ${other}`, other, `Bo’s dad: ${other.slice(0, -3)}`, foreign].join("\n.\n"),
    );
    await page.getByText("2 codes came more than once").waitFor();
    expect(await page.locator(".filed li").allInnerTexts()).toEqual([
      expect.stringMatching(/^Line 7: .*damaged.* Bo’s dad: r1-/),
      expect.stringMatching(/^Line 9: The result of Zed is for a set that is not/),
    ]);
    const table = [
      [marked, "0/7 +7", ..."???????"],
      ["Ana", "6/7", ..."✓✓✕✓✓✓✓"],
    ];
    await expect.poll(() => tableOn(page)).toEqual(table);
    await expectAccessible(page);
    await expectRoomForLargeText(page);

    await press(page, "Ana");
    await expectAccessible(page);
    await press(page, "Remove this result");
    await expect.poll(() => tableOn(page)).toEqual(table.slice(0, 1));
    await press(page, "Undo");
    await expect.poll(() => tableOn(page)).toEqual(table);
    // A second Ana has a row of her own, and goes without the first.
    await pasteResults(
      page,
      resultOf(set, "ana", () => "missed", 2),
    );
    await expect
      .poll(async () => (await tableOn(page))[2]?.slice(1))
      .toEqual(["0/7", ..."✕✕✕✕✕✕✕"]);
    await press(page, "ana (2)");
    await press(page, "Remove this result");
    await expect.poll(() => tableOn(page)).toEqual(table);
    await page.reload();
    await pasteResults(page, `${ana}\n${resultOf(set, "ana", () => "missed", 2)}`);
    await page.getByText("You removed ana, so that result was left out.").waitFor();
    expect(await tableOn(page)).toEqual(table);
    await press(page, "Bring back");
    await press(page, "ana (2)");
    await press(page, "Remove this result");
    await expect.poll(() => tableOn(page)).toEqual(table);
    expect(await page.getByText("was left out").count()).toBe(0);
    await pasteResults(page, ana);
    await page.getByText("Removed ana (2).").waitFor({ state: "detached" });
    await press(page, "Forget these results");
    await press(page, "Yes, forget them for good");
    await page.getByLabel("Their codes").waitFor({ state: "detached" });
    await page.reload();
    await expect.poll(() => tableOn(page)).toEqual(table);
    expect(await page.getByLabel("Their codes").count()).toBe(0);

    // A removed result is reported also where its table is not on screen, as when it is scanned.
    await press(page, "Ana");
    await press(page, "Remove this result");
    await page.getByText("Removed Ana.").waitFor();
    await pasteResults(page, routeOf(newSet([DOG])));
    await page.getByRole("link", { name: "has a table of its own" }).press("Enter");
    await page.getByText("Nobody has handed in this set yet.").waitFor();
    await pasteResults(page, ana);
    await press(page, "Bring back");
    await page.getByText("You removed Ana").waitFor({ state: "detached" });
    await page.getByRole("link", { name: "Animals" }).press("Enter");
    await expect.poll(() => tableOn(page)).toEqual(table);
  });

  it("keep a set's link for its codes, count pupils, and show a hidden word's new clue", async () => {
    const set = newSet([FARM], { title: "Farm" });
    const page = await site.visit("#/results.");
    await pasteResults(page, `Here it is: ${site.url}${routeOf(set)}.`);
    await page.getByText("Nobody has handed in this set yet.").waitFor();
    await page.reload();
    const early = encodeResultCode(new SetRun(set, { name: "Ana", startedAt: 1 }));
    const whole = resultOf(set, "Ana", (word) => (word === 3 ? "missed" : "found"));
    await pasteResults(page, `${early}\n${whole}`);
    await page.getByRole("heading", { name: "1 pupil" }).waitFor();
    await page.goto(`${site.url}#/library`);
    await page.getByRole("link", { name: "1 result", exact: true }).press("Enter");
    await page.getByText("There is no clue for FARM").waitFor();
    await press(page, "New set of the word to practise");
    await ready(page);
    expect(await page.getByRole("dialog").count()).toBe(0);
  });

  it("keep names and words in sight on a phone, for 35 pupils by 40 words @slow", async () => {
    const rows = longList(40).split("\n").slice(1);
    const words = rows.map((row) => ({ answer: row.split(",")[0]!, clue: row.split(",")[1]! }));
    const { set } = await makeSet(words, { as: "jumble", seed: 1 });
    const codes = Array.from({ length: 35 }, (_, pupil) =>
      resultOf(set, `Pupil ${pupil + 1}`, (word) => WORD_OUTCOMES[(pupil + word) % 4]!),
    );
    const page = await site.visit("#/results");
    await pasteResults(page, [routeOf(set), ...codes].join("\n"));
    await page.getByRole("heading", { name: "35 pupils" }).waitFor();
    expect((await tableOn(page)).map(({ length }) => length)).toEqual(Array(35).fill(42));
    const frame = page.locator(".class-table");
    await frame.evaluate((element) => element.scrollTo(9999, 9999));
    const box = (await frame.boundingBox())!;
    const name = (await button(page, "Pupil 35").boundingBox())!;
    const word = (await frame.locator("thead th").last().boundingBox())!;
    expect(name.x).toBeGreaterThan(box.x);
    expect(word.y).toBeCloseTo(box.y, -1);
    expect(box.x + box.width).toBeLessThanOrEqual(360);
  });
});

describeInBrowser("handing out", (site) => {
  it("leads to the table of the week just shared, though another has the results @slow", async () => {
    const page = await visitCreate(site);
    await paste(
      page,
      "word,clue,week\ncat,It purrs,Week 1\ndog,It barks,Week 1\nhen,It lays,Week 2\ncow,It moos,Week 2",
    );
    const share = async (label: string): Promise<string> => {
      await ready(page);
      await page.getByLabel("Hand out").selectOption({ label });
      await press(page, "Set for a class");
      await press(page, "Get the link");
      const link = await page.getByLabel("Link for pupils").inputValue();
      await page.getByRole("dialog").getByRole("link", { name: "Results" }).press("Enter");
      return link;
    };
    const back = () => page.getByRole("link", { name: "Back" }).press("Enter");
    const first = readSetCode(await share("Week 1"));
    await pasteResults(
      page,
      resultOf(first, "Ana", () => "found"),
    );
    await page.getByRole("heading", { name: "Week 1 1 pupil" }).waitFor();
    await back();
    await share("Week 2");
    await page.getByText("Nobody has handed in this set yet.").waitFor();
    await back();
    await page.getByRole("link", { name: "Results" }).press("Enter");
    await page.getByRole("heading", { name: "Week 2" }).waitFor();
    await page.getByRole("combobox").selectOption({ index: 1 });
    await page.reload();
    await page.getByRole("heading", { name: "Week 1 1 pupil" }).waitFor();
  });

  it("warns of a link that is too long, or that opens only here @slow", async () => {
    const page = await visitCreate(site);
    await paste(page, longList(300));
    await ready(page);
    await press(page, "Set for a class");
    await press(page, "Get the link");
    await page.getByLabel("Link for pupils").waitFor();
    expect(await page.locator(".set-panel .problem").allInnerTexts()).toEqual([
      expect.stringContaining("pupils cannot open this link"),
      expect.stringContaining("too long to post"),
      expect.stringContaining("too long to scan"),
    ]);
    expect(await page.locator(".qr-code").count()).toBe(0);
  });
});
