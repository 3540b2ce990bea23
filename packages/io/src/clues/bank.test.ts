import { describe, expect, it } from "vitest";
import { readClueFiles } from "../../scripts/data/words/clue-files.ts";
import { givesAway, wordsOf } from "../words/gives-away.ts";
import { rudeWords } from "../words/index.ts";
import { bankOf, isGeneral, loadBank, parseTopic } from "./bank.ts";
import { keyOf } from "./sense.ts";

const { topics } = bankOf(readClueFiles());
const entries = topics.flatMap((topic) => topic.entries);
const byKey = new Map<string, typeof entries>();
for (const entry of entries) {
  byKey.set(keyOf(entry.word), [...(byKey.get(keyOf(entry.word)) ?? []), entry]);
}

describe("the clue bank", () => {
  it("covers thousands of words, and is built whole", async () => {
    expect(byKey.size).toBeGreaterThan(3500);
    expect((await loadBank()).topics).toEqual(topics);
  });

  it("has short, tidy, clean clues that hold no stem of their answers", () => {
    const rude = new Set(rudeWords());
    const faulty = entries.filter(
      ({ word, sense: { clue } }) =>
        !/^[A-Za-z][A-Za-z' ]*$/.test(word) ||
        !/^[A-Z"][ -~]{1,68}[^. ]$/.test(clue) ||
        givesAway(word, clue) ||
        wordsOf(clue).some((part) => rude.has(part)),
    );
    expect(faulty.map(({ word, sense }) => `${word}: ${sense.clue}`)).toEqual([]);
  });

  it("gives every word one usual sense", () => {
    const unclear = [...byKey].filter(([, senses]) => {
      const starred = senses.filter(({ isUsual }) => isUsual);
      const general = senses.filter(({ sense }) => isGeneral(sense.topic!));
      return senses.length > 1 && (starred.length || general.length) !== 1;
    });
    expect(unclear.map(([key]) => key)).toEqual([]);
  });

  it("names only real topics as near", () => {
    const names = topics.map(({ name }) => name);
    expect(topics.flatMap(({ near }) => near).filter((name) => !names.includes(name))).toEqual([]);
  });
});

describe("parseTopic", () => {
  it("reads comments, Windows line ends and spellings", () => {
    const { entries } = parseTopic("art", "# Note\r\n[adjective]\r\n*grey/gray: Like ash\r\n");
    expect(entries.map(({ word, isUsual }) => [word, isUsual])).toEqual([
      ["grey", true],
      ["gray", false],
    ]);
  });

  it.each(["\ncat: Pet", "[noun]\ncat - Pet"])("names the line that is wrong in %j", (text) => {
    expect(() => parseTopic("pets", text)).toThrow("pets.txt, line 2");
  });
});
