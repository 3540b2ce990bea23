import {
  LIMITS,
  requireAnagrams,
  restore,
  splitLetters,
  type TanglePuzzle,
} from "@wordtangle/core";
import { describe, expect, test } from "vitest";
import {
  decodeShareCode,
  encodeShareCode,
  importProgress,
  parseDictionary,
  parseGameFile,
  parseWordList,
} from "../../src/index.ts";
import { writeSave } from "../../src/progress/save-format.ts";
import { decodeText } from "../../src/text/decode.ts";
import { cafe } from "../stores.ts";
import { progressOn, sealed } from "./saves.ts";

const TINY = "2,1,1\nAB\nAB,Clue,0,0\n";
const STORED = {
  kind: "tangle",
  grid: ["AB"],
  rounds: [{ answer: "AB", hint: "Clue", column: 0, row: 0 }],
  undos: 0,
};
const opened = (puzzle: object) => decodeShareCode(sealed(JSON.stringify(puzzle)));
const marks = (count: number) => "\u0301".repeat(count / 2) + "\u0323".repeat(count / 2);
const saveAt = (startedAt: number) =>
  writeSave({ ...progressOn().begin(cafe()).record, id: "same", startedAt });

describe("combining marks", () => {
  test("one that stands alone is a tile, and one that clings is not", () => {
    expect(parseGameFile("2,1,1\nစာ\nစာ,Writing,0,0").puzzle.grid).toEqual([["စ", "\u102c"]]);
    for (const mark of ["\u093e", "\u0e33", "\u{1f3fd}"]) {
      expect(() => parseGameFile(`3,1,1\nAB ${mark}\nAB,Clue,0,0`)).toThrow(
        "cannot stand on a tile",
      );
    }
  });

  test("a letter may carry 100", () => {
    const { grid } = parseGameFile(TINY.replaceAll("B", `Q${marks(100)}`)).puzzle;
    expect(grid).toEqual([["A", `Q${marks(100)}`.normalize("NFC")]]);
  });

  test("a Jumble's letter may carry no more", () => {
    const word = `q${marks(102)}b`;
    expect(() => requireAnagrams(word, word)).toThrow("cannot be a letter");
  });

  test.each([
    ["in a row", marks(400_000)],
    ["parted by codes that are dropped", `${marks(60)}\u202e`.repeat(4_000)],
  ])("more, %s, are refused by every reader", (_, pile) => {
    const limit = "more than the limit of 100 combining marks";
    for (const read of [parseGameFile, parseWordList, parseDictionary]) {
      expect(() => read(`cat\na${pile}`)).toThrow(`line 2: This line has ${limit}`);
    }
    expect(() => opened({ ...STORED, grid: [`A${pile}B`] })).toThrow(limit);
    expect(() => opened({ ...STORED, title: pile })).toThrow(limit);
  });
});

test("letters that skip the segmenter are split as it would split them", () => {
  const segmenter = new Intl.Segmenter("en");
  for (let code = 0x300; code < 0xd800; code += code < 0x3100 ? 1 : 97) {
    const text = `α${String.fromCharCode(code, code)}가`;
    if (splitLetters(text).length < 4) continue;
    expect([...segmenter.segment(text.normalize("NFC"))].length).toBe(4);
  }
});

test("a line of nearly a million spaces is read like any other", () => {
  const text = `a${" ".repeat(900_000)}b\n${TINY}# title: Wide`;
  expect(parseGameFile(text).puzzle.title).toBe("Wide");
});

test("line ends and Windows-1252 read the same all through a long file", () => {
  const pair = Buffer.from("café\r\n\x80 año\r\n", "latin1");
  const bytes = Buffer.concat([Buffer.from("xxx\r"), ...Array(40_000).fill(pair)]);
  expect(decodeText(bytes, "", LIMITS.gameBytes)).toBe(`xxx\n${"café\n€ año\n".repeat(40_000)}`);
  expect(decodeText(`x${"\r\n".repeat(99_999)}`, "", LIMITS.gameBytes)).toHaveLength(100_000);
});

test("a letter that is not in the grid is an error, even where a search would give up", () => {
  const round = `${"A".repeat(63)}\x1b,Clue,50,50\n`;
  const text = `100,100,500\n${`${"A".repeat(100)}\n`.repeat(100)}${round.repeat(500)}`;
  expect(() => parseGameFile(text)).toThrow("cannot be traced: the grid has no \ufffd.");
});

describe("a share code", () => {
  test("gives text in the form that a file would", () => {
    const rounds = [{ answer: "AN\u0303", hint: " \ufeffe\u202e\u0301 ", column: 0, row: 0 }];
    expect(opened({ ...STORED, grid: ["AÑ"], rounds })).toMatchObject({
      rounds: [{ answer: "AÑ", hint: "é" }],
    });
    const spaced = [{ ...STORED.rounds[0], written: "A.  b" }];
    expect(opened({ ...STORED, rounds: spaced })).toMatchObject({ rounds: [{ written: "A. b" }] });
    const jumble = { kind: "jumble", rules: "sort", transformations: 1, par: null };
    expect(opened({ ...jumble, solution: "AN\u0303O", scrambled: "oñA" })).toMatchObject({
      solution: "año",
      scrambled: "oña",
    });
  });

  test("is refused without passing on its control codes", () => {
    expect(() => opened({ ...STORED, grid: ["AB\x9b"] })).toThrow(
      '"\ufffd" cannot stand on a tile',
    );
  });

  test("reads -0 as 0", () => {
    const json = JSON.stringify(STORED).replace('"undos":0', '"undos":-0');
    expect(decodeShareCode(sealed(json))).toMatchObject({ undos: 0 });
  });

  test("keeps apart tiles that would pair up differently side by side", () => {
    const puzzle = { ...STORED, grid: [["A", "B", "🇦", "🇧🇪"]] } as TanglePuzzle;
    expect(decodeShareCode(encodeShareCode(puzzle))).toEqual(puzzle);
  });

  test("may hold 1 MB and no more, however small it is itself", () => {
    const padded = (size: number) => sealed(JSON.stringify(STORED).padEnd(size));
    expect(decodeShareCode(padded(LIMITS.gameBytes))).toMatchObject({ undos: 0 });
    for (const size of [LIMITS.gameBytes + 1, 30 * LIMITS.gameBytes]) {
      expect(() => decodeShareCode(padded(size))).toThrow("limit of 1 MB");
    }
  });
});

describe("saves", () => {
  test("a logged hint must point to a free tile", () => {
    const moves = [{ type: "hint", hint: { kind: "next", direction: "north" } }] as const;
    expect(() => restore({ puzzle: cafe(), moves })).toThrow("The hint points to no free tile.");
  });

  test("a game too long to be read again keeps its last save, and says so", async () => {
    const [saves, warnings] = [new Map<string, string>(), [] as string[]];
    const game = progressOn(saves, (message) => void warnings.push(message)).begin(cafe());
    game.playthrough.play({ type: "step", direction: "east" } as never);
    await game.save();
    game.playthrough.replay(Array(250_000).fill({ type: "hint", hint: { kind: "unknown" } }));
    await game.save();
    expect(warnings).toEqual([expect.stringContaining("limit of 4 MB")]);
    expect((await progressOn(saves).find(game.record.id))?.record.moves).toHaveLength(1);
  });

  test("an import takes 20 different copies of one game, and names the rest", async () => {
    const text = Array.from({ length: 21 }, (_, at) => saveAt(at)).join("\n");
    expect(await importProgress(progressOn(), text)).toMatchObject({
      added: 20,
      problems: [{ line: 21, message: expect.stringContaining("limit of 20") }],
    });
  });

  test.each(["\n", "\r\n", "\r"])("an import counts lines that end in %j", async (end) => {
    const text = [saveAt(1), "", `\ufeff${saveAt(2)}`, "junk"].join(end);
    expect(await importProgress(progressOn(), text)).toMatchObject({
      added: 2,
      problems: [{ line: 4 }],
    });
  });
});
