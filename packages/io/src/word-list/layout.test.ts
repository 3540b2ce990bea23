import { describe, expect, it } from "vitest";
import { brief, listFixture } from "../../test/word-lists.ts";
import { parseWordList } from "./index.ts";

const PETS = ["CAT=It purrs a lot", "DOG=It barks at night"];

describe("separators", () => {
  it.each([
    ",",
    ", ",
    ";",
    "\t",
    "|",
    " | ",
    "，",
    " - ",
    "- ",
    " – ",
    "—",
    "--",
    ":",
    ": ",
    "：",
    "=",
    " -> ",
    " → ",
    "   ",
    "-",
    " / ",
    " ... ",
    ". ",
  ])("finds %j without being told", (separator) => {
    expect(brief(`cat${separator}It purrs a lot\ndog${separator}It barks at night`)).toEqual(PETS);
  });

  it.each([
    ["tab", "\t"],
    ["\\t", "\t"],
    ["Space", " "],
    ["~", "~"],
    ["@@", "@@"],
    [";", ";"],
  ])("takes the separator %j", (separator, text) => {
    const list = `cat${text}It purrs a lot\ndog${text}It barks at night`;
    expect(brief(list, { separator })).toEqual(PETS);
  });

  it("prefers a given separator where it has spaces round it", () => {
    expect(brief("ice-cream - cold\nemu-bird", { separator: "-" })).toEqual([
      "ICECREAM=cold",
      "EMU=bird",
    ]);
  });

  it("reads even columns at a given separator as a table", () => {
    expect(brief("1~cat~purrs\n2~dog~barks", { separator: "~" })).toEqual([
      "CAT=purrs",
      "DOG=barks",
    ]);
  });

  it("says when the given separator is not there", () => {
    expect(parseWordList("cat\ndog", { separator: ";" }).notes).toEqual([
      'The separator ";" was not found in the list.',
    ]);
  });

  it.each(["", '"', "\n"])("refuses %j as a separator", (separator) => {
    expect(() => parseWordList("cat", { separator })).toThrow(/cannot be a separator/);
  });

  it("obeys Excel's sep= line", () => {
    expect(brief("sep=;\nbig,large;grande\nsmall,wee;chico")).toEqual([
      "BIG=grande",
      "SMALL=chico",
    ]);
  });

  it.each([
    ["cat;small, furry\ndog;loud, big", ["CAT=small, furry", "DOG=loud, big"]],
    ["cat,small; furry\ndog,loud; big", ["CAT=small; furry", "DOG=loud; big"]],
    ["cat,pet: small\ndog,pet - loud", ["CAT=pet: small", "DOG=pet - loud"]],
    ["cat: small, furry\ndog: loud, big", ["CAT=small, furry", "DOG=loud, big"]],
    ["noon: 12:00\nodds: 3:1, say", ["NOON=12:00", "ODDS=3:1, say"]],
    ["der Hund, -e - dog\ndie Kuh, -e - cow", ["DERHUND=dog", "DIEKUH=cow"]],
    ["bat (see: cave) - flier\nrun (n, v) - dash", ["BAT=flier", "RUN=dash"]],
    ["pre- - before\nanti-: against", ["PRE=before", "ANTI=against"]],
    ["well-known face\nice-cream cone\nT-shirt", ["WELLKNOWNFACE", "ICECREAMCONE", "TSHIRT"]],
  ])("tells the separator from the punctuation in %j", (list, entries) => {
    expect(brief(list)).toEqual(entries);
  });
});

describe("typed lists", () => {
  it("reads mixed separators, and lines with no clue", () => {
    expect(brief(listFixture("typed.txt"))).toEqual([
      "WHISK=Beats eggs, cream and batter",
      "LADLE=Deep spoon - for soup",
      "ROLLINGPIN=Flattens pastry",
      "SIEVE",
      "SAUTÉ=Fry fast: keep it moving",
      "TEATOWEL=Dries the dishes",
    ]);
  });

  it.each([
    ["- ", "- "],
    ["•\t", "•\t"],
    ["1) ", "2) "],
    ["1.", "2."],
    ["1 ", "2 "],
    ["1 - ", "2 - "],
    ["a. ", "b. "],
    ["#1 ", "#2 "],
    ["- [ ] ", "- [x] "],
  ])("drops the marker %j", (first, second) => {
    expect(brief(`${first}cat: It purrs a lot\n${second}dog: It barks at night`)).toEqual(PETS);
  });

  it("keeps an initial that is no marker", () => {
    expect(brief("E. coli\nvirus\nyeast")).toEqual(["ECOLI", "VIRUS", "YEAST"]);
  });

  it.each([
    ["- **cat**: a *small* pet\n- **dog:** barks", ["CAT=a small pet", "DOG=barks"]],
    ['"cat: small, ""furry"""\ndog: barks', ['CAT=small, "furry"', "DOG=barks"]],
    ["cat (n.) a pet\nrun (v.) go fast", ["CAT=(n.) a pet", "RUN=(v.) go fast"]],
    ["cat (a pet)\nrun (go fast)", ["CAT=(a pet)", "RUN=(go fast)"]],
    ["What purrs a lot? cat\nWhat barks? dog", ["CAT=What purrs a lot?", "DOG=What barks?"]],
    ["the 2313\nof 1315", ["THE", "OF"]],
    ["cat\nIt purrs a lot\n\ndog\nIt barks at night\n\nemu", [...PETS, "EMU"]],
  ])("reads %j", (list, entries) => {
    expect(brief(list)).toEqual(entries);
  });

  it("keeps words and clues in step past a line that cannot be read", () => {
    const list = "cat\nIt purrs a lot\ndog\nIt barks at night\n#emu,bird\nowl\nIt hoots at night";
    expect(brief(list)).toEqual([...PETS, "OWL=It hoots at night"]);
  });

  it("finds a first clue far down the list", () => {
    const list = parseWordList(`${"cat\n".repeat(3_000)}dog - barks`);
    expect(list.entries.at(-1)).toEqual({ line: 3_001, text: "dog", word: "DOG", clue: "barks" });
    expect([list.clueColumn, list.columns.length]).toEqual([2, 2]);
  });

  it("reports section headings, but not a word whose clue is still to come", () => {
    expect(parseWordList("cat - pet\nVerbs:\nrun - go").skipped).toMatchObject([
      { line: 2, text: "Verbs:", reason: "The line reads as a heading." },
    ]);
    expect(brief("cat: pet\ndog:\nrun: go")).toEqual(["CAT=pet", "DOG", "RUN=go"]);
  });

  it("suspects a missing separator when the answers are sentences", () => {
    const { notes } = parseWordList("cat small furry pet\ndog animal that barks");
    expect(notes).toEqual([expect.stringContaining("name the separator")]);
  });
});

describe("lists that run on", () => {
  it.each([
    "cat, dog, emu, owl",
    "cat dog emu owl",
    "cat\tdog\temu\towl",
    "cat、dog、emu、owl",
    "cat, dog, emu,\nowl",
  ])("splits %j", (list) => {
    expect(brief(list)).toEqual(["CAT", "DOG", "EMU", "OWL"]);
  });

  it("splits a paragraph of words, but not even columns", () => {
    expect(brief("cat, dog, emu, owl\nhen, rat")).toHaveLength(6);
    expect(brief("cat, gato, chat, gatto\ndog, perro, chien, cane", { answerColumn: 2 })).toEqual([
      "GATO=chat",
      "PERRO=chien",
    ]);
  });

  it("keeps the title and each entry's line", () => {
    const { title, entries } = parseWordList("# mine\nPets\ncat, dog (big, loud), emu,\nowl, hen");
    expect(title).toBe("Pets");
    expect(entries.map(({ line, word }) => line + word)).toEqual([
      "3CAT",
      "3DOG",
      "3EMU",
      "4OWL",
      "4HEN",
    ]);
  });

  it("reads Quizlet's commas and semicolons", () => {
    expect(brief("cat,It purrs a lot;dog,It barks at night;")).toEqual(PETS);
  });

  it("leaves a lone entry whole", () => {
    expect(brief("cat,a pet")).toEqual(["CAT=a pet"]);
    expect(brief("cat: small, furry, tame")).toEqual(["CAT=small, furry, tame"]);
    expect(brief("cat,gato,chat", { answerColumn: 3, clueColumn: 1 })).toEqual(["CHAT=cat"]);
  });
});

describe("tables", () => {
  it("reads quoted cells, with spaces round them or not", () => {
    expect(brief('cat, "small, ""furry""" \n "dog","barks"')).toEqual([
      'CAT=small, "furry"',
      "DOG=barks",
    ]);
  });

  it("lets no stray quote swallow the rows below", () => {
    expect(brief('be\t"To __" or not\nemu\t"tall\nowl\twise\nnail\t5" long')).toEqual([
      'BE="To __" or not',
      'EMU="tall',
      "OWL=wise",
      'NAIL=5" long',
    ]);
  });

  it.each([
    "cat,small, furry\ndog,barks",
    "cat, small, furry\ndog, barks",
    "Word,Clue\ncat,small, furry\ndog,barks",
    "Word, Clue\ncat, small, furry\ndog, barks,,",
    "Word,Clue,Level\ncat,small, furry,1\ndog,barks,2",
    'cat, "small, furry", 1\ndog, barks, 2',
    "1, cat, small, furry\n2, dog, barks",
    "cat\t\t\tsmall, furry\ndog\tbarks",
    '1. cat,"small, furry"\n2. dog,barks',
    "1.\tcat\tsmall, furry\n2.\tdog\tbarks",
    '```csv\n,cat,"small, furry"\n,,\n,dog,barks\n```',
  ])("puts the clues of %j in one column", (list) => {
    expect(brief(list)).toEqual(["CAT=small, furry", "DOG=barks"]);
  });

  it("reads Markdown", () => {
    expect(brief(listFixture("table.md"))).toEqual([
      "NEBEL=fog | mist",
      "STRAẞE=road, street",
      "BÖE=gust",
    ]);
    expect(brief("|Beast|Noise|\n|-|-|\n|[Cat](a.html)|Purr|\n| | |")).toEqual(["CAT=Purr"]);
  });
});

describe("flashcards", () => {
  it("reads an Anki export, with its HTML, sounds and clozes", () => {
    const { entries, skipped } = parseWordList(listFixture("anki.txt"));
    expect(entries).toEqual([
      { line: 6, text: "κύμα", word: "ΚΎΜΑ", clue: "wave (at sea)" },
      { line: 7, text: "νησί", word: "ΝΗΣΊ", clue: "island; isle" },
      {
        line: 9,
        text: "-άκι (suffix)",
        word: "ΆΚΙ",
        written: "-άκι (suffix)",
        clue: "little & dear",
      },
      {
        line: 10,
        text: "Αθήνα",
        word: "ΑΘΉΝΑ",
        written: "Αθήνα",
        clue: "The capital is ____ (city)",
      },
    ]);
    expect(skipped).toMatchObject([{ line: 11, reason: "The row has no answer." }]);
  });

  it("takes the names of the columns from Anki's directive", () => {
    expect(brief("#separator:Pipe\n#columns:Meaning|Word\npet|cat\nbird|emu")).toEqual([
      "CAT=pet",
      "EMU=bird",
    ]);
  });

  it("takes the front of a card when several fields hold words", () => {
    expect(brief("#html:false\n猫\tねこ\tcat\n犬\tいぬ\tdog")).toEqual(["猫=cat", "犬=dog"]);
  });

  it("reads an export that a spreadsheet saved again", () => {
    expect(
      brief("#separator:tab;;\n#html:true;;\n#guid column:1;;\nxq;cat;pet\nzk;emu;bird"),
    ).toEqual(["CAT=pet", "EMU=bird"]);
  });

  it("reads bare clozes", () => {
    expect(brief("{{c1::Rome}}, in {{c2::Italy}}\n{{c1::Nile}}")).toEqual([
      "ROME=____, in Italy",
      "NILE",
    ]);
  });

  it("strips HTML from an old export, but leaves it as text in other lists", () => {
    expect(brief("cat\t<b>pet</b>\nemu\tbig;<br>bird")).toEqual(["CAT=pet", "EMU=big; bird"]);
    expect(brief("bold,<b>x</b>\nless,a < b")).toEqual(["BOLD=<b>x</b>", "LESS=a < b"]);
    expect(brief("#html:false\nbold\t<b>x</b>")).toEqual(["BOLD=<b>x</b>"]);
  });

  it("reads Quizlet's tabs", () => {
    expect(brief(listFixture("quizlet.tsv")).slice(1, 4)).toEqual([
      "ORBIT=Path round a star, or a planet",
      "NEBULA=Cloud of gas: stars are born here",
      "BLACKHOLE=Not even light gets out",
    ]);
  });
});
