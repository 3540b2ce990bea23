import { newSet } from "@wordtangle/core";
import { describe, expect, it } from "vitest";
import { xlsxOf } from "../../test/office-files.ts";
import { begunRun, mixedSet, runWith } from "../../test/sets.ts";
import { cafe, memoryStore } from "../../test/stores.ts";
import { tooLongToScan } from "../qr/qr.ts";
import { groupCodes } from "../sets/group-codes.ts";
import {
  encodeResultCode,
  encodeSetCode,
  filledForm,
  findResults,
  loadSet,
  readSetCode,
  SavedRuns,
  setId,
  storeSet,
} from "../sets/index.ts";
import { readFormLink, readResultsText } from "./index.ts";

const GOOGLE = "https://forms.example/d/e/1F/viewform?usp=pp_url";
const QUESTION = `r${"0a".repeat(16)}`;
const plain = newSet([cafe()], { title: "Café" });

describe("a form's pre-filled link", () => {
  it.each([
    [`${GOOGLE}&entry.1=name&entry.2=Code+`, `${GOOGLE}&entry.1=NAME&entry.2=CODE`, true],
    [`${GOOGLE}&entry.1=4%20B&entry.2={code}`, `${GOOGLE}&entry.1=4%20B&entry.2=CODE`, false],
    [` ${GOOGLE}&entry.9=anything\n`, `${GOOGLE}&entry.9=CODE`, false],
    [`${GOOGLE}&entry.9=&entry.8=NAME`, `${GOOGLE}&entry.9=CODE&entry.8=NAME`, true],
    [
      `https://f.example/p?id=a-b&${QUESTION}=x`,
      `https://f.example/p?id=a-b&${QUESTION}=CODE`,
      false,
    ],
  ])("%s gives its questions", (pasted, link, takesName) => {
    expect(readFormLink(pasted)).toMatchObject({ link, takesName });
    expect(readFormLink(link).link).toBe(link);
  });

  it.each([
    ["http://forms.example/?entry.1=CODE", "https://"],
    ["javascript:alert(1)//?a=CODE", "https://"],
    ["https://forms.example@other.example/?a=CODE", "https://"],
    ["the form", "https://"],
    [GOOGLE, "which question"],
    [`${GOOGLE}&entry.1=a&entry.2=b`, "which question"],
    [`${GOOGLE}&entry.1=CODE&x=${"y".repeat(1_000)}`, "at most 1000"],
  ])("%s is refused", (pasted, why) => {
    expect(() => readFormLink(pasted)).toThrow(why);
  });
});

describe("a set's names and form", () => {
  const form = `${GOOGLE}&entry.1=NAME&entry.2=CODE`;
  const set = { ...plain, names: ["Ana", "<b>&"], form };

  it("travel in an s2 link, and leave its id and its runs as they were", async () => {
    expect([plain, set].map((each) => encodeSetCode(each).slice(0, 3))).toEqual(["s1-", "s2-"]);
    expect(readSetCode(encodeSetCode(set))).toMatchObject({ names: set.names, form });
    expect(setId(set)).toBe(setId(plain));
    const runs = new SavedRuns(memoryStore());
    await runs.save(begunRun({ ...mixedSet(), form }));
    expect((await runs.find(mixedSet(), "Zoë"))?.name).toBe("Zoë");
  });

  it("are checked when a link is read", () => {
    for (const bad of ["http://forms.example/?a=CODE", "javascript:x?a=CODE", GOOGLE]) {
      expect(() => loadSet({ ...storeSet(set), form: bad })).toThrow("form");
    }
    expect(() => loadSet({ ...storeSet(set), names: ["x".repeat(41)] })).toThrow("at most 40");
  });

  it("fill in the code, and the name as text", () => {
    const run = runWith(set, "=CODE&entry.2=x #", "ff");
    const { host, link } = filledForm(run)!;
    expect(host).toBe("forms.example");
    expect([...new URL(link).searchParams].slice(1)).toEqual([
      ["entry.1", "'=CODE&entry.2=x #"],
      ["entry.2", encodeResultCode(run)],
    ]);
    expect(filledForm(runWith(plain, "Ana", "ff"))).toBeNull();
  });
});

it("a form's spreadsheet gives its codes, each on the line of its row", async () => {
  const code = encodeResultCode(runWith(plain, "Ana", "ff"));
  const cell = (text: string) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const rows = `<row r="1">${cell("Code")}</row><row r="3">${cell("A\nna")}${cell(code)}</row>`;
  const csv = `Name,Code\r\n\r\n"Ana","${code}"`;
  const files = [xlsxOf(rows), Buffer.from(csv, "utf16le")];
  for (const bytes of files) {
    expect(findResults(await readResultsText(bytes, "form")).results).toMatchObject([
      { code, line: 3 },
    ]);
  }
  await expect(readResultsText(Buffer.from("%PDF-1.7"), "a.pdf")).rejects.toThrow("not text");
});

it("a shared device gives everyone's results, in codes that scan", async () => {
  const set = mixedSet();
  const runs = new SavedRuns(memoryStore());
  await runs.save(begunRun(set));
  await runs.save(await runs.open(set, "Only looked", 1));
  await runs.save(runWith(plain, "Of another set", "ff"));
  expect((await runs.everyone(set)).map(({ name }) => name)).toEqual(["Zoë"]);

  const thirty = Array.from({ length: 30 }, (_, at) => runWith(plain, `Pupil ${at}`, "fm"));
  for (const home of ["https://example.org/", undefined]) {
    const pages = groupCodes(thirty, home);
    expect([pages.length, pages.some(tooLongToScan)]).toEqual([2, false]);
    expect(pages.flatMap((page) => findResults(page).results.map(({ code }) => code))).toEqual(
      thirty.map(encodeResultCode),
    );
  }
});
