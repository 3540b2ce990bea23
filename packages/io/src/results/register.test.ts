import { describe, expect, it } from "vitest";
import { xlsxOf } from "../../test/office-files.ts";
import { nameMatcher, namesToTap } from "./names.ts";
import { readRegister, registerText } from "./register.ts";

describe("a register", () => {
  const both = ["Ana Ruiz", "Bo Li"];
  it.each([
    ["a name a line", "\ufeffAna  Ruiz\r\n\r\n Bo Li \r\n", both],
    ["a numbered list", "1. Ana Ruiz\n2) Bo Li", both],
    ["a column with its heading", "Pupil\nAna Ruiz\nBo Li", both],
    ["a title, and two columns", "Class 4B\nSurname\tFirst name\nRuiz\tAna\nLi\tBo", both],
    ["French columns", "Nom;Prénom\nRuiz;Ana\nLi;Bo", both],
    ["a CSV", 'Id,Name,Email\n7,"Ruiz, Ana",a@x.org\n8,Bo Li,b@x.org', ["Ruiz, Ana", "Bo Li"]],
    ["a CSV with no heading", "Ana Ruiz,a@x.org\nBo Li,b@x.org", both],
    ["columns with no heading", "1\tAna\tRuiz\tF\n2\tBo\tLi\tM", both],
    ["a column beside the names", "Ana\tF\nBo\tM", ["Ana", "Bo"]],
    ["family names first", 'Ruiz, Ana\n"Li, Bo"', ["Ruiz, Ana", "Li, Bo"]],
    [
      "family names in capitals",
      "1. DE LA TOUR Zoé\n2. LI Bo = Bobo\n3. O'NEILL, Émile",
      ["DE LA TOUR, Zoé", "LI, Bo", "O'NEILL, Émile"],
    ],
    ["initials", "JJ Smith\nAna RUIZ\nBO LI", ["JJ Smith", "Ana RUIZ", "BO LI"]],
    ["a cell of two lines", 'Name,Note\n"Ana\nRuiz",x\nBo Li,"a\nb"', both],
    ["a chat's code block", "```text\nAna Ruiz\nBo Li\n```", both],
    ["one line", "Ana, Bo, Cy", ["Ana", "Bo", "Cy"]],
    ["quotes", 'Ana "Annie" Ruiz\n"Bo Li\nCy', ['Ana "Annie" Ruiz', '"Bo Li', "Cy"]],
    [
      "markup and formulas",
      "=SUM(1,2)\n<b>Bo</b>\nCy\x1b[2J",
      ["=SUM(1,2)", "<b>Bo</b>", "Cy�[2J"],
    ],
    ["names with numbers", "Ruiz, Ana 2\nPupil 7\nLi, Bo", ["Ruiz, Ana 2", "Pupil 7", "Li, Bo"]],
  ])("is read from %s", (_, text, pupils) => {
    expect(readRegister(text).pupils).toEqual(pupils);
  });

  it("tells of a name that comes twice, and takes other names after =", () => {
    expect(readRegister("José\nJose\njosé\nBenjamin = Benny")).toEqual({
      pupils: ["José", "Jose", "Benjamin"],
      aliases: [{ name: "Benny", pupil: "Benjamin" }],
      repeated: ["José"],
    });
  });

  it("is refused when it is empty, too long, or has a line that is no name", () => {
    expect(() => readRegister("Name\n \n")).toThrow("has no names");
    expect(() => readRegister(`Ana\n${"x".repeat(101)}`)).toThrow("line 2");
    const many = Array.from({ length: 2_001 }, (_, at) => `Pupil ${at}`);
    expect(() => readRegister(many.join("\n"))).toThrow("at most 2000 pupils");
  });

  it("comes from a spreadsheet, or from text in an old encoding", async () => {
    const row = (text: string) => `<row><c t="inlineStr"><is><t>${text}</t></is></c></row>`;
    const sheet = xlsxOf(["Name", ...both].map(row).join(""));
    expect(readRegister(await registerText(sheet, "4b.xlsx")).pupils).toEqual(both);
    const old = Buffer.from("Zoë Müller\nJosé García\n", "latin1");
    expect(await registerText(old, "4b.txt")).toBe("Zoë Müller\nJosé García\n");
  });
});

describe("a typed name", () => {
  const pupils = ["Zoë O'Neill", "Ruiz, Ana María", "Sam Black", "Sam Brown", "Ann Adams"];
  const match = nameMatcher({
    pupils: [...pupils, "José", "Jose", "Łukasz Wójcik", "रमा"],
    aliases: [
      { name: "Zozo", pupil: "Zoë O'Neill" },
      { name: "Visitor", pupil: null },
      { name: "Old", pupil: "Somebody who left" },
    ],
  });
  it.each([
    ["zoe oneill", ["Zoë O'Neill"]],
    ["ZOËO’NEILL", ["Zoë O'Neill"]],
    ["O'Neill, Zoe", ["Zoë O'Neill"]],
    ["zoe", ["Zoë O'Neill"]],
    ["ZOZO", ["Zoë O'Neill"]],
    ["ana maria ruiz", ["Ruiz, Ana María"]],
    ["Ana Ruiz", ["Ruiz, Ana María"]],
    ["Ana", ["Ruiz, Ana María"]],
    ["lukasz wojcik", ["Łukasz Wójcik"]],
    ["Sam", ["Sam Black", "Sam Brown"]],
    ["Sam B.", ["Sam Black", "Sam Brown"]],
    ["sam br", ["Sam Brown"]],
    ["josé", ["José"]],
    ["JOSE", ["Jose"]],
    ["Josè", ["José", "Jose"]],
    ["Anna", []],
    ["Ruiz", []],
    ["राम", []],
    ["Old", []],
    ["visitor", null],
  ])("%s may mean %j", (typed, meant) => {
    expect(match(typed)).toEqual(meant);
  });

  it("is offered to tap in its shortest form that means one pupil, in any class", () => {
    expect(namesToTap({ pupils })).toEqual(["Ana", "Ann", "Sam Bl", "Sam Br", "Zoë"]);
    expect(namesToTap({ pupils: ["Sam Lee", "Bo"] }, [{ pupils }, { pupils: ["Bo"] }])).toEqual([
      "Bo",
      "Sam L",
    ]);
    expect(namesToTap({ pupils: ["عبد الرحمن النجار"] })).toEqual(["عبد الرحمن"]);
    const many = Array.from({ length: 201 }, (_, at) => `Pupil ${at}`);
    expect(() => namesToTap({ pupils: many })).toThrow("at most 200 names");
  });
});
