import { encodeShareCode, singlePage, writeGameFile } from "@wordtangle/io";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { downloadAs, field, ready, sharedPuzzles, visitCreate } from "./creating.ts";
import { describeInBrowser } from "./harness.ts";
import { openFromDisk, singleTemplate } from "./on-disk.ts";
import { button, ending, textFile, winTangle } from "./play.ts";
import { PETS } from "./puzzles.ts";

const MARKUP = `"></script><img src=x onerror=alert(1)><!-- $& $'`;
const CODES = "\u001b[31m\u202eabc\u2066";
const TEXT = MARKUP + CODES;
const SHOWN = `${MARKUP}\ufffd[31mabc`;
const PUZZLE = {
  ...PETS,
  title: TEXT,
  rounds: PETS.rounds.map((round) => ({ ...round, hint: TEXT })),
};

/** Nothing became an element, and no control code or override is in any text or field. */
async function expectInert(page: Page): Promise<void> {
  expect(await page.locator("#app :is(img, script)").count()).toBe(0);
  const text = await page.evaluate(() => {
    const fields = document.querySelectorAll<HTMLInputElement>("input, textarea");
    const values = [...fields].map(({ value }) => value);
    return [document.title, document.querySelector("#app")!.textContent, ...values].join();
  });
  expect(text).toContain("<img src=x");
  expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
}

async function expectPlaysAsText(page: Page): Promise<void> {
  await page.getByRole("grid").waitFor();
  expect(await page.getByRole("heading", { level: 1 }).textContent()).toBe(SHOWN);
  expect(await page.locator("main").textContent()).toContain(SHOWN);
  await expectInert(page);
  await winTangle(page, PETS);
  await ending(page);
  await button(page, "CAT").click();
  await expectInert(page);
}

describeInBrowser("markup, escape codes and direction overrides", (site) => {
  it("do nothing in a link", async () => {
    await expectPlaysAsText(await site.visit(`#/p/${encodeShareCode(PUZZLE)}`));
  });

  it("do nothing in the single page", async () => {
    await expectPlaysAsText(await openFromDisk(site, singlePage(PUZZLE, await singleTemplate())));
  });

  it("do nothing in Create's lists, fields and file names @slow", async () => {
    const name = `<img src=x>${CODES}.txt`;
    const page = await visitCreate(site);
    const open = page.getByLabel("Open a file");
    await open.setInputFiles(textFile(name, "123"));
    await page.getByText("no usable words").waitFor();
    await expectInert(page);

    await open.setInputFiles(
      textFile(
        name,
        `word\tclue\t${CODES}\ncat\tA ${TEXT}\t${CODES}\n1 ${TEXT}\tOne\ndog\tIt barks`,
      ),
    );
    await page.getByRole("button", { name: /left out/ }).click();
    await expectInert(page);
    await field(page, "Title").fill(TEXT);
    await field(page, "Clue 2").fill(TEXT);
    const [puzzle] = await sharedPuzzles(page);
    expect([puzzle!.title, puzzle!.rounds[1]!.hint]).toEqual([SHOWN, SHOWN]);
    await expectInert(page);
    const saved = await downloadAs(page, "Single page");
    expect(saved.name).toBe("script-img-src-x-onerror-alert-1-31mabc.html");

    await button(page, "New list").click();
    await open.setInputFiles(textFile(name, writeGameFile(PUZZLE)));
    await ready(page);
    await expectInert(page);
  });

  it("do nothing in the name of an imported file", async () => {
    const page = await site.visit("#/stats");
    await page.getByLabel("Import").setInputFiles(textFile(`<img src=x>${CODES}`, TEXT));
    await page.getByText("holds no WordTangle save").waitFor();
    await expectInert(page);
  });
});
