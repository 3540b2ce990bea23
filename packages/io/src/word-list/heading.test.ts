import { describe, expect, it } from "vitest";
import { brief } from "../../test/word-lists.ts";
import { parseWordList } from "./index.ts";

describe("titles", () => {
  it.each([
    ["# title: Pets\ncat\ndog", "Pets"],
    ["cat\ndog\n#Title:Pets", "Pets"],
    ['"# title: Pets, ""mine""",,\ncat,,\ndog,,', 'Pets, "mine"'],
    ["Pets\n\ncat\ndog", "Pets"],
    ["Pets\n====\nCat\nDog", "Pets"],
    ["Pets:\nCat\nDog", "Pets"],
    ["Pets\n1. Cat\n2. Dog", "Pets"],
    ["Pets\ncat - purrs\ndog - barks", "Pets"],
    ["Our Pets\nCat,Purrs\nDog,Barks", "Our Pets"],
    ["Title: Pets\ncat - purrs\ndog - barks", "Pets"],
    ["Week 3 spellings\nCat\nDog", "Week 3 spellings"],
    ["Unit 3: Pets\ncat: purrs\ndog: barks", "Unit 3: Pets"],
    ["Pet words: hard\n\ncat: purrs\ndog: barks", "Pet words: hard"],
    ["Pets,\n,\nWord,Clue\ncat,purrs\ndog,barks", "Pets"],
    ["Pets, tame\nWord,Clue\ncat,purrs\ndog,barks", "Pets, tame"],
    ["pets, tame\nno,word,clue\n1,cat,purrs\n2,dog,barks", "pets, tame"],
  ])("finds the title of %j", (text, title) => {
    const list = parseWordList(text);
    expect(list.title).toBe(title);
    expect(list.entries.map(({ word }) => word)).toEqual(["CAT", "DOG"]);
  });

  it.each([
    "New York\nParis\nRome",
    "Paris\ncat\ndog",
    "ice cream\ncat - purrs\ndog - barks",
    "Paris\n\nRome\n\nOslo",
    "Cat:\nDog:\nEmu:",
  ])("keeps the first entry of %j", (text) => {
    const list = parseWordList(text);
    expect([list.title, list.entries.length]).toEqual([undefined, 3]);
  });

  it("reports other lines above the header", () => {
    const { skipped } = parseWordList("Pets\nBy class six\nWord,Clue\ncat,purrs");
    expect(skipped).toMatchObject([
      { line: 2, text: "By class six", reason: "The line is above the header." },
    ]);
  });
});

describe("headers", () => {
  it.each([
    "word,clue",
    "Term,Definition",
    "Front,Back",
    "Palabra,Definición",
    "Слово,Перевод",
    "単語,意味",
    "english_word,Meaning 1",
    "English,Spanish",
    "Beast,What it does",
    "Word,A short and simple definition for children",
    "beast,clue",
  ])("takes %j for a header", (header) => {
    expect(brief(`${header}\ncat,it purrs\ndog,it barks`)).toEqual([
      "CAT=it purrs",
      "DOG=it barks",
    ]);
  });

  it("knows a header by the numbers below it, but not a missing number", () => {
    expect(brief("beast,legs\ncat,4\nemu,2")).toEqual(["CAT", "EMU"]);
    expect(brief("snake,n/a\ncat,4\nemu,2")).toEqual(["SNAKE", "CAT", "EMU"]);
  });

  it("knows the header of a typed list and of a single column", () => {
    expect(brief("Word - Meaning\ncat - purrs")).toEqual(["CAT=purrs"]);
    expect(brief("Words\ncat\ndog")).toEqual(["CAT", "DOG"]);
  });

  it.each([
    "word,a unit of language\nclue,a small hint\ncat,a furry pet",
    "word,palabra\ndog,perro\ncat,gato",
    "cat,pet\nterm,definition\ndog,barks",
    "answer\ncat\ndog",
    "Cat,Gato\nDog,Perro\nCow,Vaca",
    "answer: What a question wants\ncat: Pet\ndog: Another pet",
  ])("finds no header in %j", (list) => {
    expect(brief(list)).toHaveLength(3);
  });

  it("does as it is told", () => {
    expect(brief("word,clue\ncat,purrs", { header: false })).toEqual(["WORD=clue", "CAT=purrs"]);
    expect(brief("beast,noise\ncat,purr", { header: true })).toEqual(["CAT=purr"]);
    expect(brief("beast\ncat", { header: true })).toEqual(["CAT"]);
    expect(brief("beast,noise\ncat,purr", { answerColumn: "Noise" })).toEqual(["PURR=cat"]);
    expect(brief("beast\ncat", { answerColumn: "beast" })).toEqual(["CAT"]);
  });

  it("reports a header that comes again, as in joined files", () => {
    const { skipped } = parseWordList("Word,Clue\ncat,purrs\nWord,Clue\ndog,barks");
    expect(skipped).toMatchObject([
      { line: 3, text: "Word,Clue", reason: "The line repeats the header." },
    ]);
  });
});
