import { unzipSync, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { docxOf, odsOf, officeFixture, xlsxOf, zipOf } from "../../test/office-files.ts";
import { briefGroups } from "../../test/word-lists.ts";
import { isOfficeFile, readWordList } from "../word-list/index.ts";
import { UNPACKED_BYTES } from "./zip.ts";

const pairs = async (bytes: Uint8Array, options = {}) =>
  (await readWordList(bytes, options)).entries.map(({ word, clue }) => `${word}=${clue}`);
const row = (...cells: string[]) =>
  `<row>${cells.map((cell) => (cell.startsWith("<") ? cell : `<c t="inlineStr"><is><t>${cell}</t></is></c>`)).join("")}</row>`;

describe("a term's workbook", () => {
  const sheet = (name: string, ...rows: string[]) => {
    const cells = (text: string) =>
      text.split("|").map((each) => `<table-cell><p>${each}</p></table-cell>`);
    const body = rows.map((text) => `<table-row>${cells(text).join("")}</table-row>`);
    return `<table name="${name}">${body.join("")}</table>`;
  };
  const weeks = [
    sheet(
      "Week 1",
      "Week 1: Weather",
      "",
      "Word|Definition",
      "rain|It falls",
      "heat wave|",
      "",
      "Test on Friday",
    ),
    sheet(
      "Week 2",
      "Week 20 is revision",
      "",
      "Word|Definition",
      "root|It drinks",
      "stem|It holds",
    ),
  ];

  it.each([
    [
      "Sheet1",
      "Year 4 science vocabulary, spring term",
      "Test every Friday.",
      "Remember to book the tablets!",
    ],
    ["Class list", "Amelia", "Ben", "Chloe"],
  ])("gives its weeks their full titles, and leaves out notes and %s", async (name, ...rows) => {
    const content = `<spreadsheet>${sheet(name, ...rows)}${weeks.join("")}</spreadsheet>`;
    const bytes = zipOf({ "content.xml": content });
    const list = await readWordList(bytes);
    expect(briefGroups(list)).toEqual(["Week 1: Weather: RAIN HEATWAVE", "Week 2: ROOT STEM"]);
    expect(list.skipped).toMatchObject([
      { text: "Test on Friday", detail: { code: "list.row-remark" } },
    ]);
    expect(list.warnings[0]).toMatchObject({ code: "sheet-left-out", values: { sheet: name } });
    expect((await readWordList(bytes, { sheet: name })).entries).not.toEqual([]);
  });
});

describe.each(["xlsx", "ods"])("a workbook saved as .%s", (format) => {
  const bytes = officeFixture(`workbook.${format}`);

  it("gives a group for each sheet and week, without the instructions or the hidden sheet", async () => {
    const list = await readWordList(bytes);
    expect(briefGroups(list)).toEqual([
      "Week 1: ELPERRO ARAÑA",
      "Week 2: GATO GATA",
      "Facts: HASTINGS HALF SALT OOPS THIRD PEPPER",
      "Typed: WHISK LADLE",
    ]);
    expect(list).toMatchObject({
      format,
      sheets: ["Read me", "Animals", "Facts", "Typed"],
      skipped: [],
    });
    expect(list.warnings).toMatchObject([
      { code: "sheet-left-out", values: { sheet: "Read me" } },
      { code: "clue-empty", sheet: "Facts", line: 5 },
    ]);
    expect((await readWordList(bytes, list.guesses)).groups).toEqual(list.groups);
  });

  it("reads formulas, merged cells, dates and percentages as they show", async () => {
    expect(await pairs(bytes, { sheet: "animals" })).toEqual([
      "ELPERRO=dog",
      "ARAÑA=spider",
      "GATO=cat",
      "GATA=cat",
    ]);
    expect(await pairs(bytes, { sheet: "3" })).toEqual([
      "HASTINGS=1966-10-14",
      "HALF=50%",
      "SALT=goes with fish & chips; from the sea",
      "OOPS=",
      "THIRD=0.3",
      "PEPPER=makes you sneeze",
    ]);
    expect((await readWordList(bytes, { sheet: "Animals" })).title).toBe("Spanish for the spring");
  });

  it("reads a hidden sheet that is named, and names the sheets when one is not there", async () => {
    expect(await pairs(bytes, { sheet: "Marks" })).toHaveLength(2);
    await expect(pairs(bytes, { sheet: "Food" })).rejects.toThrow(
      'no sheet "Food". The file has "Read me", "Animals"',
    );
    await expect(pairs(bytes, { sheet: "Empty" })).rejects.toThrow("no usable words");
  });
});

describe.each(["docx", "odt"])("a document saved as .%s", (format) => {
  it("reads tables under their headings", async () => {
    const list = await readWordList(officeFixture(`tables.${format}`));
    expect([list.format, list.title]).toEqual([format, "Rivers"]);
    expect(briefGroups(list)).toEqual([
      "Upstream: SOURCE WATERFALL CASCADE",
      "Downstream: FLOODPLAIN DELTA",
      "Coast: SPIT COVE",
    ]);
    expect(list.entries.slice(0, 4).map(({ clue }) => clue)).toEqual([
      "Where a river begins",
      "Water that drops",
      "Water that drops",
      "Flat land; often wet",
    ]);
    expect(list.skipped.map(({ text }) => text.slice(0, 5))).toEqual(["Name:", "Learn"]);
  });

  it("reads numbered, bulleted and typed lists", async () => {
    const list = await readWordList(officeFixture(`lists.${format}`));
    expect(list.title).toBe("Year 3 spellings");
    expect(briefGroups(list)).toEqual(["Long a: RAIN SNAIL TRAIN", "Long o: BOAT SOAP TOAD ROAD"]);
    expect(list.entries[1]!.clue).toBe("slow & slimy");
  });
});

describe("what other programs write", () => {
  it("reads Excel's inline text, readings, escapes, switches and Mac dates", async () => {
    const more = {
      "xl/sharedStrings.xml":
        "<sst><si><r><t>学</t></r><r><t>校</t></r><rPh><t>ガッコウ</t></rPh></si></sst>",
      "xl/styles.xml":
        '<s><numFmts><numFmt numFmtId="164" formatCode="hh:mm"/></numFmts><cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="9"/><xf numFmtId="20"/></cellXfs></s>',
    };
    const rows = [
      row("# title: Odds"),
      row("Word", "Clue"),
      row('<c t="s"><v>0</v></c>', "a_x000D_b"),
      row('<c t="b"><v>1</v></c>', '<c s="1"><v>1</v></c>'),
      row("noon", '<c s="2"><v>0.5</v></c>'),
      row("day", '<c t="d"><v>2027-01-02T00:00</v></c>'),
      row("long", "a".repeat(100_001)),
    ];
    expect(await readWordList(xlsxOf(rows.join(""), more))).toMatchObject({
      title: "Odds",
      entries: [
        { word: "学校", clue: "a; b" },
        { word: "TRUE", clue: "1904-01-02" },
        { clue: "12:00" },
        { clue: "2027-01-02" },
      ],
      skipped: [{ line: 7, detail: { code: "list.row-too-long" } }],
    });
  });

  it("accepts Word's tracked changes, and reads a typed list beside a table", async () => {
    const p = (inner: string) => `<w:p><w:r>${inner}</w:r></w:p>`;
    const tr = (...cells: string[]) =>
      `<w:tr>${cells.map((cell) => `<w:tc>${p(`<w:t>${cell}</w:t>`)}</w:tc>`).join("")}</w:tr>`;
    const body =
      p("<w:t>cat</w:t><w:del><w:t>fish</w:t></w:del><w:tab/><w:ins><w:t>purrs</w:t></w:ins>") +
      p("<w:t>yo</w:t><w:noBreakHyphen/><w:t>yo</w:t><w:tab/><w:t><![CDATA[toy]]></w:t>") +
      `<w:tbl>${tr("emu", "a bird")}${tr("owl", "it hoots")}</w:tbl>`;
    expect(await pairs(docxOf(body))).toEqual([
      "CAT=purrs",
      "YOYO=toy",
      "EMU=a bird",
      "OWL=it hoots",
    ]);
  });

  it("asks about a table that is all words, which can then be read cell by cell", async () => {
    const bytes = xlsxOf(row("cat", "dog", "emu") + row("owl", "hen", "rat"));
    await expect(pairs(bytes)).rejects.toThrow("all hold words");
    expect(await pairs(bytes, { answerColumn: "all" })).toHaveLength(6);
  });
});

describe("what a reader of the file would see", () => {
  const cell = (text: string, more = "") => `<table-cell ${more}><p>${text}</p></table-cell>`;
  const line = (cells: string, more = "") => `<table-row ${more}>${cells}</table-row>`;

  it("is read from .xls", async () => {
    expect(await pairs(officeFixture("old.xls"))).toEqual(["ARAÑA=spider", "GATO=cat", "ONCE=11"]);
  });

  it("leaves out the hidden rows and columns of an .ods, and says so", async () => {
    const columns = '<table-column/><table-column visibility="collapse"/><table-column/>';
    const rows =
      line(cell("cat") + cell("old") + cell("purrs")) +
      line(cell("emu") + cell("old") + cell("runs"), 'visibility="filter"') +
      line(cell("dog") + cell("old") + cell("barks"));
    expect(await readWordList(odsOf(columns + rows))).toMatchObject({
      entries: [{ clue: "purrs" }, { clue: "barks" }],
      warnings: [{ code: "cells-hidden", values: { rows: 1, columns: 1 } }],
    });
  });

  it("has no summary of an export from Numbers", async () => {
    const summary = `<table name="Export Summary">${line(cell("Sheet") + cell("Table"))}</table>`;
    const words = `<table name="Pets">${line(cell("cat") + cell("purrs"))}</table>`;
    const list = await readWordList(
      zipOf({ "content.xml": `<spreadsheet>${summary}${words}</spreadsheet>` }),
    );
    expect(list).toMatchObject({ entries: [{ word: "CAT" }], sheets: ["Pets"], warnings: [] });
  });

  it("keeps a text box apart from its line, and a kanji under its reading", async () => {
    const box = "<frame><text-box><p>Test on Friday</p></text-box></frame>";
    const odt = zipOf({ "content.xml": `<text><p>cat: purrs${box}</p><p>dog: barks</p></text>` });
    expect(await pairs(odt)).toEqual(["CAT=purrs", "DOG=barks"]);
    const run = (text: string) => `<w:r><w:t>${text}</w:t></w:r>`;
    const ruby = `<w:r><w:ruby><w:rt>${run("がっこう")}</w:rt><w:rubyBase>${run("学校")}</w:rubyBase></w:ruby></w:r>`;
    expect(await pairs(docxOf(`<w:p>${ruby}${run(": school")}</w:p>`))).toEqual(["学校=school"]);
  });

  it("is found in parts whose names have capitals and backslashes", async () => {
    const parts = Object.entries(unzipSync(xlsxOf(row("cat", "purrs"))));
    const renamed = parts.map(([name, part]) => [name.toUpperCase().replaceAll("/", "\\"), part]);
    expect(await pairs(zipSync(Object.fromEntries(renamed)))).toEqual(["CAT=purrs"]);
  });
});

describe("files that are refused", () => {
  const whole = officeFixture("workbook.xlsx");

  it.each([
    ["cut short", whole.slice(0, whole.length / 2), "damaged or incomplete"],
    ["with broken XML", xlsxOf("<row><c></row"), "damaged or incomplete"],
    ["of another kind", zipOf({ "a.txt": "cat" }), "no spreadsheet or document"],
    ["old or locked", new Uint8Array([0xd0, 0xcf, 0x11, 0xe0, 0]), "one with a password"],
    [
      "locked",
      zipOf({ "content.xml": "x", "META-INF/manifest.xml": "<encryption-data/>" }),
      "is locked",
    ],
    ["from Anki", zipOf({ "collection.anki2": "x" }), "Notes in Plain Text"],
    ["with unclosed paragraphs", docxOf("<w:p>".repeat(1_000)), "too much"],
    [
      "with a cell in the far corner",
      xlsxOf(row('<c r="XFD999999" t="str"><v>a</v></c>')),
      "too much",
    ],
    [
      "with one row a million times",
      odsOf(
        '<table-row number-rows-repeated="999999"><table-cell><p>a</p></table-cell></table-row>',
      ),
      "100,000 entries",
    ],
    ["with nothing in it", docxOf(""), "no usable words"],
  ])("%s", async (_, bytes, reason) => {
    expect(isOfficeFile(bytes)).toBe(true);
    await expect(readWordList(bytes)).rejects.toThrow(reason);
  });

  it("a zip bomb, whether or not it declares its true size @slow", {
    timeout: 60_000,
  }, async () => {
    const bomb = Buffer.from(zipOf({ "content.xml": " ".repeat(UNPACKED_BYTES + 1) }));
    await expect(readWordList(bomb)).rejects.toThrow("limit of 100 MB");
    bomb.writeUInt32LE(10, 22);
    bomb.writeUInt32LE(10, bomb.lastIndexOf("PK\x01\x02") + 24);
    await expect(readWordList(bomb)).rejects.toThrow("limit of 100 MB");
  });

  it("a few bytes that ask for endless copies", async () => {
    const cell = `<table-cell number-columns-repeated="16384"><p>${"a".repeat(999)}</p></table-cell>`;
    await expect(
      pairs(odsOf(`<table-row number-rows-repeated="1e99">${cell}</table-row>`)),
    ).rejects.toThrow("limit of 20 MB");
    const strings = { "xl/sharedStrings.xml": `<sst><si><t>${"a".repeat(1e6)}</t></si></sst>` };
    await expect(pairs(xlsxOf(row('<c t="s"><v>0</v></c>').repeat(30), strings))).rejects.toThrow(
      "limit of 20 MB",
    );
  });
});
