import { match, ok } from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { newSpell, solveJumble, traceAnswers } from "@wordtangle/core";
import { encodeShareCode } from "@wordtangle/io";
import { encodePracticeCode, practiceList } from "@wordtangle/io/practice";
import { builtInSchedule } from "@wordtangle/io/schedule";
import { TODAY } from "../../test/page-scripts.ts";
import { layoutFaults } from "./in-page.ts";
import { type Page, watched } from "./page.ts";

const day = await builtInSchedule().get(TODAY);

type Stop = (page: Page, site: string, folder: string) => Promise<void>;

/** What is tried in each engine, in order. */
export const TOUR: Record<string, Stop> = {
  async home(page, site) {
    await page.open(site);
    await page.find(".daily strong:not(:empty)");
    await page.check("home");
    // The check must be able to fail, so a picture is made to cover its card's words.
    await page.run(() => {
      document.querySelector<SVGElement>(".daily svg")!.style.scale = "3";
      return true;
    });
    match(String(await page.run(layoutFaults)), /<svg.* overlaps "/);
  },

  async tangle(page, site) {
    await page.open(`${site}#/daily/tangle/${TODAY}`);
    await page.find("[role=grid]");
    await page.check("tangle");
    for (const [round, { path }] of traceAnswers(day.tangle).entries()) {
      await page.find("main *", `Word ${round + 1} of`);
      for (const { row, column } of path!.slice(1)) {
        await page.click(`[data-row="${row}"][data-column="${column}"]`);
      }
    }
    await page.find(".outcome", "You won!");
    await page.find("button", "Copy result");
    await page.check("tangle-won");
  },

  async thread(page, site) {
    await page.open(`${site}#/daily/thread/${TODAY}`);
    await page.find(".thread-clues");
    await page.check("thread");
    const { thread, words } = day.thread!;
    // Short answers go first, since one that begins a longer answer is found as that is typed.
    const answers = words.map(({ answer }) => answer).sort((a, b) => a.length - b.length);
    for (const word of [...answers, thread]) await page.type(`${word.toLowerCase()}\n`);
    await page.find(".outcome", `You pulled ${thread} last of all`);
    await page.find("button", "Copy result");
    await page.check("thread-won");
  },

  async jumble(page, site) {
    await page.open(`${site}#/daily/jumble/${TODAY}`);
    await page.find(".rack");
    await page.check("jumble");
    const { scrambled, solution, rules, par } = day.jumble;
    for (const { op, i, j } of solveJumble(scrambled, solution, rules).steps) {
      await page.click(".operations label", op);
      for (const at of [i, j]) await page.click(`.rack button:nth-of-type(${at + 1})`);
    }
    await page.find(".outcome", `(par ${par})`);
    await page.find("button", "Copy result");
    await page.check("jumble-won");
  },

  async spell(page, site) {
    const words = [
      { text: "l'été", clue: "summer" },
      { text: "مدرسة", clue: "school" },
    ];
    await page.open(`${site}#/p/${encodeShareCode(newSpell(words))}`);
    await page.find(".spell .clue", "summer");
    await page.check("spell");
    await page.type("l'ete\n");
    await page.find(".spell-difference");
    await page.check("spell-wrong");
    // Typing goes on after a special key only if that left the focus in the field.
    for (const before of ["l'", "t"]) {
      await page.type(before);
      await page.click(".spell-keys button", "é");
    }
    await page.type("\n");
    await page.find(".spell .clue", "school");
    await page.type("مدرسه\n");
    await page.find(".spell-difference");
    await page.check("spell-arabic");
    for (const [typed, next] of [
      ["مدرسة", "summer"],
      ["l'été", "school"],
    ]) {
      await page.type(`${typed}\n`);
      await page.find(".spell .clue", next);
    }
    await page.type("مدرسة\n");
    await page.find(".outcome", "0 of 2");
    await page.find("button", "Copy result");
    await page.check("spell-over");
  },

  async practice(page, site) {
    const list = practiceList([{ text: "el gato", clue: "cat" }], { title: "Spanish" });
    await page.open(`${site}#/l/${encodePracticeCode(list)}`);
    await page.click("button", "Practise without a name");
    await page.find(".practice-meet");
    await page.check("practice-meet");
    await page.click("button", "Learn it");
    await page.find(".plain-rack");
    await page.check("practice-jumble");
    await page.type("elgato");
    await page.find("[role=grid]");
    await page.type("lgato\n");
    await page.find(".spell .clue", "cat");
    await page.type("el gato\n");
    await page.find("h2", "Done for today");
    await page.open(site);
    await page.click(".practice-ring");
    await page.find(".practice-week");
    await page.check("practice-words");
  },

  async create(page, site) {
    await page.open(`${site}#/create`);
    await page.click("textarea");
    await page.check("create");
    await page.type("otter - a swimmer\nheron - a wader");
    await page.click("button", "Make my puzzle");
    await page.find("h2", "ready");
    await page.check("create-ready");
    await page.click("button", "Print");
    await page.find("dialog svg text");
    await page.check("print");
    await page.click("button", "Save PDF");
    const pdf = (await page.saved()).toString("latin1");
    ok(pdf.startsWith("%PDF-") && pdf.trimEnd().endsWith("%%EOF"), "The PDF is not whole.");
    await page.check("pdf-saved");
  },

  async disk(page, _, folder) {
    await page.click("summary", "More ways to share");
    await page.click("button", "Download");
    await page.find("button", "Single page");
    await page.check("download");
    await page.click("button", "Single page");
    const file = join(folder, "single.html");
    await writeFile(file, watched(String(await page.saved())));
    await page.open(pathToFileURL(file).href);
    await page.find("[role=grid]");
    await page.check("single-page");
    await page.type("tter\n");
    await page.find("main *", "Word 2 of");
    await page.type("eron\n");
    await page.find(".outcome", "You won!");
    await page.check("single-page-won");
  },
};
