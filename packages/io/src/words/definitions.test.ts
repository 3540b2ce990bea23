import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { wordNetSenses } from "./definitions.ts";
import { givesAway, wordsOf } from "./gives-away.ts";
import { answerWords, rudeWords } from "./index.ts";

const suggestClue = async (word: string) => (await wordNetSenses(word))[0]?.clue ?? null;

describe("wordNetSenses", () => {
  it("defines the commonest sense, whatever its part of speech", async () => {
    expect(await suggestClue("triangle")).toBe("A three-sided polygon");
    expect(await suggestClue("tepid")).toBe("Moderately warm");
    expect(await suggestClue("eat")).toBe("Take in solid food");
  });

  it("drops a leading subject label", async () => {
    expect(await suggestClue("atom")).toMatch(/^The smallest component of an element/);
  });

  it("blanks a word of the answer that the definition needs", async () => {
    expect(await suggestClue("potential energy")).toMatch(/^The mechanical ___ that a body has/);
  });

  it("offers a synonym when the definition would give the stem away", async () => {
    expect(await suggestClue("teacher")).toBe('Another way to say "instructor"');
  });

  it.each([
    ["CAFÉ", "cafe"],
    ["FoodChain", "food chain"],
    ["food-chains", "food chain", " (plural)"],
    ["volcanoes", "volcano", " (plural)"],
    ["berries", "berry", " (plural)"],
    ["leaves", "leaf", " (plural)"],
    ["colour", "color"],
    ["mice", "mouse", " (plural)"],
    ["nuclei", "nucleus", " (plural)"],
    ["devoured", "devour", " (past tense)"],
  ])("gives %s the clue of %s", async (form, base, note = "") => {
    const clue = await suggestClue(base);
    expect(clue).not.toBeNull();
    expect(await suggestClue(form)).toBe(clue + note);
  });

  it("takes a tense as a verb, though the base is usually a noun", async () => {
    expect(await suggestClue("elbow")).toMatch(/joint/);
    expect(await suggestClue("elbowed")).toMatch(/^(Push|Shove)/);
  });

  it.each(["whale", "pig", "shrimp", "cow"])("never turns %s on a person", async (word) => {
    const nouns = (await wordNetSenses(word)).filter((sense) => sense.partOfSpeech === "noun");
    expect(nouns.filter(({ clue }) => /person|woman/.test(clue))).toEqual([]);
  });

  it.each(["", "42", "νερό", "zzyzxq", "the", "shit", "wankers"])(
    "has none for %j",
    async (word) => {
      expect(await suggestClue(word)).toBeNull();
    },
  );

  it("has a short, clean and fair clue for nearly every answer", { timeout: 60_000 }, async () => {
    const rude = new Set(rudeWords());
    const faulty = [];
    let found = 0;
    for (const word of answerWords()) {
      const clue = await suggestClue(word);
      if (clue === null) continue;
      found++;
      const isTidy = /^[A-Z][^();\n]{1,94}(?: \([a-z -]+\))?$/.test(clue);
      if (!isTidy || givesAway(word, clue) || wordsOf(clue).some((part) => rude.has(part))) {
        faulty.push(`${word}: ${clue}`);
      }
    }
    expect(faulty).toEqual([]);
    expect(found / answerWords().length).toBeGreaterThan(0.95);
  });

  it("answers any text with one line or nothing", async () => {
    const property = fc.asyncProperty(fc.string(), async (text) => {
      expect((await suggestClue(text)) ?? "None").toMatch(/^[A-Z].*$/);
    });
    await fc.assert(property, { seed: 1 });
  });
});
