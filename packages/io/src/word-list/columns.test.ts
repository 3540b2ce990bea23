import { describe, expect, it } from "vitest";
import { brief, listFixture } from "../../test/word-lists.ts";
import { AmbiguousColumnsError, parseWordList } from "./index.ts";

const THREE_LANGUAGES = "English,Spanish,French\ndog,perro,chien\ncat,gato,chat";

describe("picking columns", () => {
  it("goes by their names, and says so", () => {
    const list = parseWordList(listFixture("header.csv"));
    expect(list).toMatchObject({ answerColumn: 2, clueColumn: 4 });
    expect(list.columns[1]).toEqual({ number: 2, name: "Word", sample: "harbour" });
    expect(list.notes.slice(1)).toEqual([
      'Answers are from column 2 ("Word"), going by its name.',
      'Clues are from column 4 ("Meaning"), going by its name.',
    ]);
  });

  it.each([
    "#,Word,Clue\n1,cat,a small furry pet\n2,dog,it barks at night",
    "Question,Answer\na small furry pet,cat\nit barks at night,dog",
    "Question,Answer\ncat,a small furry pet\ndog,it barks at night",
    "Índice,Palabra,Pista\n1,cat,a small furry pet\n2,dog,it barks at night",
    "a small furry pet,cat\nit barks at night,dog",
    "1,noun,cat,/kæt/,A1,a small furry pet\n2,noun,dog,/dɒɡ/,B2,it barks at night",
    "cat,gato,a small furry pet\ndog,perro,it barks at night",
    "cat,The cat sat down.,a small furry pet\ndog,My dog ran off.,it barks at night",
  ])("finds the answers and the clues in %j", (list) => {
    expect(brief(list)).toEqual(["CAT=a small furry pet", "DOG=it barks at night"]);
  });

  it("takes the first of two languages, whatever its articles and phrases", () => {
    expect(brief(listFixture("headerless.csv"))).toEqual([
      "LACUCHARA=spoon",
      "ELTENEDOR=fork",
      "QUIÉNSABE=Who knows?",
      "ELPIANISTA=pianist",
      "CLAROSEÑORA=Of course, madam.",
      "PEQUEÑO=small; little",
    ]);
  });

  it("takes the second when the first has numerals among its words", () => {
    const numbers = ["un", "deux", "trois", "quatre", "cinq"].map(
      (word, at) => `${at + 1},${word}`,
    );
    const words = [..."abcdefghijklmnopqrst"].map((letter) => `${letter}at,${letter}ou`);
    const list = parseWordList([...numbers, ...words].join("\n"));
    expect(list.entries[0]).toMatchObject({ word: "UN", clue: "1" });
    expect(list.notes[0]).toContain("column 1 has values that are not words");
  });

  it("passes over a column of topics, which serves as clues when there are no others", () => {
    expect(brief("pet,cat\npet,dog\npet,rat\npet,hen")[0]).toBe("CAT=pet");
  });

  it("takes a repeated word rather than its definitions", () => {
    const list = [..."abcd"].map((letter) => `bank,the sense that is ${letter}`).join("\n");
    expect(brief(list)[0]).toBe("BANK=the sense that is a");
  });

  it("reads a table whose columns are named by numbers", () => {
    expect(brief("1,2,3\ncat,purrs,7\ndog,barks,8")).toEqual(["CAT=purrs", "DOG=barks"]);
  });

  it("takes no clues from a column of numbers", () => {
    const list = parseWordList("cat,1\ndog,2");
    expect([list.clueColumn, list.notes[1]]).toEqual([null, "No column was used for clues."]);
  });
});

describe("choosing columns", () => {
  it("asks when several could be the answers, and offers them", () => {
    const read = () => parseWordList(THREE_LANGUAGES, { file: "pets.csv" });
    expect(read).toThrow(AmbiguousColumnsError);
    expect(read).toThrow(
      /^pets.csv: Columns 1 \("English"\), .* all hold words, and any of them could be the answers\.$/,
    );
    expect(read).toThrow(
      expect.objectContaining({
        columns: expect.arrayContaining([{ number: 3, name: "French", sample: "chien" }]),
      }),
    );
  });

  it("asks when none looks like answers", () => {
    const list =
      "it is raining hard today,il pleut très fort ici\nwhere did you put it,où as-tu mis le sac";
    expect(() => parseWordList(list)).toThrow(/hold long phrases/);
  });

  it("takes names in any case, and numbers from 1", () => {
    expect(brief(THREE_LANGUAGES, { answerColumn: "french", clueColumn: "1" })[0]).toBe(
      "CHIEN=dog",
    );
    expect(brief(THREE_LANGUAGES, { answerColumn: 2 })[0]).toBe("PERRO=chien");
    expect(brief(THREE_LANGUAGES, { clueColumn: 1 })[0]).toBe("PERRO=dog");
    expect(brief(THREE_LANGUAGES, { answerColumn: 3, clueColumn: "none" })[0]).toBe("CHIEN");
  });

  it.each([0, 4, 1.5, "German"])("lists the columns when %j is not one", (answerColumn) => {
    expect(() => parseWordList(THREE_LANGUAGES, { answerColumn })).toThrow(
      `There is no column "${answerColumn}". Counting from 1, the list has 1 ("English"), 2 ("Spanish") and 3 ("French").`,
    );
  });

  it("names only the first columns of a wide table", () => {
    const row = `cat,${",x".repeat(20)}\n`;
    expect(() => parseWordList(row + row, { answerColumn: 99 })).toThrow(
      /2 \(empty\), .* and more\.$/,
    );
  });

  it("refuses one column for both", () => {
    expect(() =>
      parseWordList(THREE_LANGUAGES, { answerColumn: 1, clueColumn: "English" }),
    ).toThrow(/cannot hold both/);
    expect(() => parseWordList("cat\ndog", { clueColumn: 1 })).toThrow(/cannot hold both/);
  });
});
