import { describe, expect, test } from "vitest";
import {
  answerText,
  checkTangle,
  fillBlanks,
  generateThread,
  JumblePlaythrough,
  makeJumble,
  narrate,
  newSet,
  solveThread,
  splitLetters,
  TanglePlaythrough,
  type TanglePuzzle,
  ThreadPlaythrough,
  wordBank,
} from "../index.ts";
import {
  answerTexts,
  blanksOf,
  checkWritten,
  enumeration,
  inSmallLetters,
  spokenAnswer,
  writtenFor,
} from "../internal.ts";

test.each([
  ["don't", "DONT", "___'_"],
  ["Wi-Fi", "WIFI", "__-__"],
  ["l'école (f)", "LÉCOLE", "_'_____"],
  ["le copain / la copine", "LECOPAIN", "__ ______"],
  ["der Hund, -e", "DERHUND", "___ ____"],
  ["(se) laver", "LAVER", "_____"],
  ["el/la artista", "ELARTISTA", "__ _______"],
  ["buenos/as días", "BUENOSDÍAS", "______ ____"],
  ["¿Qué tal?", "QUÉTAL", "___ ___"],
  ["un po’ (adv. - rare)", "UNPO", "__ __’"],
  ["l'œuf", "LOEUF", "_'____"],
  ["l'œuf", "LŒUF", "_'___"],
  ["Straße-Ecke", "STRASSEECKE", "_______-____"],
  ["'t IJs", "TĲS", "'_ __"],
  ["İzmir'de", "İZMİRDE", "_____'__"],
  ["мʼяч", "МЯЧ", "_ʼ__"],
  ["माता-पिता", "मातापिता", "__-__"],
  ["먹다 (to eat)", "먹다", "__"],
  ["élève", "ELEVE", "_____"],
])("%s is kept beside %s, with the blanks %s", (written, tiles, blanks) => {
  expect(writtenFor(written, tiles)).toEqual({ written });
  expect(checkWritten([tiles], written)).toBeNull();
  expect(blanksOf(splitLetters(tiles), { written })).toBe(blanks);
});

test.each([
  ["cat", "CAT"],
  ["TUG OF WAR", "TUGOFWAR"],
  ["élève", "ÉLÈVE"],
  ["STRAßE", "STRAẞE"],
  ["iyi", "İYİ"],
  ["λόγος", "ΛΌΓΟΣ"],
  ["大熊猫", "大熊猫"],
  [`cat (${"x".repeat(200)})`, "CAT"],
])("%s needs no written form", (text, tiles) => {
  expect(writtenFor(text, tiles)).toEqual({});
});

test.each([
  ["won't", "CANT", "input.bad-written"],
  ["eleve", "ÉLÈVE", "input.bad-written"],
  ["cat / dog", "DOG", "input.bad-written"],
  ["CO2", "CO", "input.bad-written"],
  ["", "CAT", "input.bad-written"],
  ["cat (\n)", "CAT", "input.bad-written"],
  [`cat (${"x".repeat(195)})`, "CAT", "input.written-too-long"],
])("%j cannot stand for %s", (written, tiles, code) => {
  expect(checkWritten([...tiles], written)?.code).toBe(code);
});

test("answerText says what it takes, when it is given a bare word", () => {
  expect(() => answerText("CAT" as never)).toThrow("For word, pass { answer, lengths, written }.");
});

test("answers read evenly together, and keep the capitals of their spelling", () => {
  const plain = { answer: "ILIKSU", lengths: [4, 2], language: "tr" };
  const beside = (written: string) => answerTexts([plain, { answer: "CANT", written }]);
  expect([beside("Can't"), beside("CAN'T")]).toEqual([
    ["ılık su", "Can't"],
    ["ILIK SU", "CAN'T"],
  ]);
  expect(["CAN'T", "der Hund"].map((text) => inSmallLetters(text))).toEqual(["can't", "der Hund"]);
  expect(["l'oncle (m)", "CAT"].map((text) => spokenAnswer(text))).toEqual(["l'oncle", "cat"]);
  expect(enumeration(8, { blanks: "__ _'_____" })).toBe("2, 1'5");
});

describe("a view holds blanks until the answer is out, and then its written form", () => {
  const round = { answer: "CANT", hint: "Is unable", column: 0, row: 0, written: "can't (v)" };
  const tangle: TanglePuzzle = {
    kind: "tangle",
    grid: [[..."CANT"], [..."ZEBU"]],
    rounds: [round, { answer: "ZEBU", hint: "An ox", column: 0, row: 1 }],
    undos: -1,
  };

  test("in WordTangle", () => {
    const game = new TanglePlaythrough(tangle);
    expect(fillBlanks(game.getView().slots, game.getView())).toEqual([
      ["C", null, null, "'", null],
    ]);
    expect(JSON.stringify(game.getView())).not.toContain("can't");
    game.play({ type: "word", word: "can't" });
    expect(narrate(game.getView())).toBe("can't (v) is correct!");
    const wrong = { ...tangle, rounds: [{ ...round, written: "won't" }] };
    expect(checkTangle(wrong)[0]?.message).toBe(`The written form "won't" does not spell CANT.`);
    expect(wordBank(newSet([tangle], { settings: { wordBank: true } }), 0)).toEqual([
      "can't (v)",
      "zebu",
    ]);
  });

  test("in Jumble", () => {
    const game = new JumblePlaythrough(
      makeJumble({ solution: "wifi", scrambled: "iwfi", written: "Wi-Fi" }),
    );
    expect([game.getView().blanks, game.getView().written]).toEqual(["__-__", undefined]);
    game.play({ type: "step", step: { op: "swap", i: 0, j: 1 } });
    expect(narrate(game.getView())).toContain('Solved "Wi-Fi"');
    expect(() => makeJumble({ solution: "wifi", scrambled: "iwfi", written: "Hi-Fi" })).toThrow(
      "does not spell",
    );
  });

  test("in Thread", () => {
    const entries = [
      { word: "LEAU", clue: "Water", written: "l'eau" },
      { word: "PONT", clue: "Bridge" },
      { word: "TOUR", clue: "Tower", written: "Tour" },
    ];
    const { puzzle } = generateThread(entries, { thread: "Paris", seed: 1 });
    const game = new ThreadPlaythrough(puzzle);
    expect(game.getView().clues.map(({ blanks }) => blanks)).toEqual([
      "_'___",
      undefined,
      undefined,
    ]);
    expect(JSON.stringify(game.getView())).not.toMatch(/eau|Paris|Tour/);
    game.play({ type: "trace", word: "l'eau" });
    expect(narrate(game.getView())).toContain("Found l'eau.");
    game.play({ type: "pull", path: solveThread(puzzle).thread });
    expect(narrate(game.getView())).toContain("the thread is Paris!");
  });
});
