import { expect, test } from "vitest";
import { JumblePlaythrough, type JumblePuzzle, narrate, parseStep, shareResult } from "../index.ts";

const house: JumblePuzzle = {
  kind: "jumble",
  rules: "classic",
  solution: "house",
  scrambled: "ohues",
  transformations: 3,
  par: 2,
};
const letterHint = { type: "hint", hint: { kind: "letter", position: 0 } } as const;
const stepHint = (proved: boolean) => ({
  type: "hint",
  hint: { kind: "step", route: [{ op: "swap", i: 0, j: 1 }], proved },
});

function play(puzzle: Partial<JumblePuzzle>, ...commands: (string | object)[]) {
  const playthrough = new JumblePlaythrough({ ...house, ...puzzle });
  const outcomes = commands.map((command) => {
    if (typeof command !== "string") return playthrough.play(command);
    const step = parseStep(command);
    return playthrough.play(step ? { type: "step", step } : { type: command });
  });
  return { ...playthrough.getView(), last: outcomes.at(-1) };
}

test("the closing message gives the attempts, par and the scramble's transformations", () => {
  const view = play({}, "swap 1 3", "move 1 4", "bump 1 4", "swap 1 3", "swap 2 4");
  expect(narrate(view)).toBe(
    'Solved "house" in 5 attempts (par 2)! It was scrambled with 3 transformations.',
  );
  expect(shareResult(view, "2026-12-25")).toBe(
    "WordTangle Jumble 2026-12-25 ★☆☆\n🟨🟨🟣🟣🟣\n5 attempts · par 2 · 0 hints",
  );
});

test("the word stays hidden until the game is over", () => {
  expect(JSON.stringify(play({}, "swap 0 1"))).not.toContain("house");
  const view = play({ transformations: null, par: null }, letterHint, "give-up");
  expect(narrate(view)).toBe('Not solved after 0 attempts, with 1 hint. The word was "house".');
  expect(shareResult(view)).toBe("WordTangle Jumble ☆☆☆\n💡❌\nnot solved · 1 hint");
});

test("undo restores the arrangement before, and refunds no attempt", () => {
  expect(play({}, "swap 0 1", "bump 0 2", "undo")).toMatchObject({
    letters: [..."houes"],
    attempts: 2,
    canUndo: true,
  });
  expect(play({}, "swap 0 1", "undo", "undo")).toMatchObject({
    attempts: 1,
    canUndo: false,
    last: { reason: "nothing-to-undo" },
  });
});

test("another real word gets a kind word, and does not win", () => {
  const view = play(
    { solution: "decimal", scrambled: "emdical", anagrams: ["medical"] },
    "swap 0 1",
  );
  expect([view.status, narrate(view)]).toEqual([
    "playing",
    expect.stringContaining('"medical" is a real word'),
  ]);
  expect(narrate(play({}, "swap 0 1"))).toBe("");
});

test.each([
  ["classic", "sort 0 1", "no-such-operation"],
  ["classic", "jump", "unknown-move"],
  ["sort", "bump 0 1", "no-such-operation"],
  ["classic", "swap 0 5", "no-such-position"],
  ["classic", "move -1 2", "no-such-position"],
  ["classic", { type: "hint", hint: { kind: "letter", position: 9 } }, "no-such-position"],
])("under %s rules %j is rejected and counts nothing", (rules, command, reason) => {
  expect(play({ rules }, command)).toMatchObject({
    letters: [..."ohues"],
    attempts: 0,
    hintsUsed: 0,
    last: { reason },
  });
});

test("the sort rules sort", () => {
  expect(play({ rules: "sort" }, "sort 0 4").letters.join("")).toBe("ehosu");
});

test("each stage of a hint counts once, and a move clears it", () => {
  expect(narrate(play({}, letterHint))).toBe('Hint: pick the "o" at position 0 first.');
  expect(narrate(play({}, stepHint(true)))).toContain("Hint: swap 0 1. The shortest route");
  expect(narrate(play({}, stepHint(false)))).toContain("The best route found");
  expect(play({}, letterHint, stepHint(true), stepHint(true), "swap 0 1")).toMatchObject({
    hintsUsed: 2,
    hint: null,
  });
});

test("three stars need par without a hint", () => {
  const win = ["swap 0 1", "swap 3 4"];
  expect(play({}, ...win).stars).toBe(3);
  expect(play({}, letterHint, ...win).stars).toBe(2);
  expect(play({}, "swap 0 0", "swap 0 0", ...win).stars).toBe(2);
  expect(play({}, letterHint, "swap 0 0", "swap 0 0", ...win).stars).toBe(1);
});

test("an unproved length is never called par", () => {
  const view = play({ par: null, bestFound: 3 }, "swap 0 1", "swap 3 4");
  expect(narrate(view)).toContain("(best found 3)");
  expect(narrate(view) + shareResult(view)).not.toMatch(/\bpar\b/);
});
