import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { givesAway } from "./gives-away.ts";

const word = fc.stringMatching(/^[a-z]{1,12}$/);

describe("givesAway", () => {
  it.each([
    ["cat", "The CAT'S whiskers"],
    ["café", "A small cafe"],
    ["νερό", "Κρύο ΝΕΡΟ"],
    ["berry", "Berries grow on it"],
    ["knives", "More than one knife"],
    ["run", "What running is"],
    ["bake", "Do some baking"],
    ["teacher", "One who teaches"],
    ["happiness", "Being happy"],
    ["magnetic", "Showing magnetism"],
    ["decision", "What you decide"],
    ["colour", "Red is a color"],
    ["unkind", "Not kind"],
    ["kind", "Never unkind"],
    ["ball", "Footballs are these"],
    ["snow", "A snowflake is a bit of it"],
    ["icecream", "An ice-cream cone holds it"],
    ["potential energy", "Stored energy"],
  ])("flags %s in %j", (answer, clue) => {
    expect(givesAway(answer, clue)).toBe(true);
  });

  it.each([
    ["crochet", "A crocodile could not do it"],
    ["art", "Start with a brush"],
    ["rain", "It delays the train"],
    ["car", "It has a carpet, and needs care"],
    ["corn", "Sold on the corner"],
    ["moth", "Mother of a caterpillar"],
    ["hop", "Hoping to get there on one leg"],
    ["passion", "It may pass"],
    ["king", "Thinking of his crown"],
    ["bill of rights", "List of freedoms"],
    ["cat", ""],
    ["", "Anything"],
  ])("passes %s in %j", (answer, clue) => {
    expect(givesAway(answer, clue)).toBe(false);
  });

  it("finds the answer wherever it stands, in either case", () => {
    const property = fc.property(word, word, word, (before, answer, after) =>
      givesAway(answer, `${before} (${answer.toUpperCase()}), ${after}`),
    );
    fc.assert(property, { seed: 1 });
  });

  it("never flags a clue that shares no letter with the answer", () => {
    const answers = fc.stringMatching(/^[a-m]{1,12}$/);
    const clues = fc.stringMatching(/^[n-z ]{0,40}$/);
    fc.assert(
      fc.property(answers, clues, (answer, clue) => !givesAway(answer, clue)),
      { seed: 1 },
    );
  });
});
