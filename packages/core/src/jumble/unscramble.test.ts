import { describe, expect, it } from "vitest";
import { plainDistance, wins } from "../../test/jumble-oracle.ts";
import { RULES } from "./operations.ts";
import { unscramble } from "./unscramble.ts";

describe("unscramble", () => {
  it.each(RULES)("finds every word with its fewest steps under the %s rules", (rules) => {
    const found = unscramble("ROTEW", ["wrote", "water", "tower", "wrote"], rules);
    expect(found.map(({ word }) => word).sort()).toEqual(["tower", "wrote"]);
    for (const { word, steps, proved } of found) {
      expect(wins("rotew", word, rules, steps)).toBe(true);
      expect([steps.length, proved]).toEqual([plainDistance("rotew", word, rules), true]);
    }
  });

  it("puts the nearest word first", () => {
    const found = unscramble("stop", ["pots", "tops", "stop"]);
    expect(found.map(({ word }) => word)).toEqual(["stop", "tops", "pots"]);
  });

  it("finds nothing when the letters spell nothing", () => {
    expect(unscramble("xyzzy", ["tower"])).toEqual([]);
  });

  it("names the limit even when no word matches", () => {
    expect(() => unscramble("a".repeat(25), [])).toThrow(/25 letters; Jumble's limit is 24/);
  });
});
