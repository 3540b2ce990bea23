import { expect, test } from "vitest";
import { hasPseudoTerminal, KEYS, onTerminal } from "./pseudo-terminal.ts";
import { sandbox } from "./run.ts";

const FILES = {
  "fr.csv":
    "word,clue\nl'école (f),school\nle copain / la copine,friend\nl'ami,friend\nCO2,a gas\n",
  "bare.txt": "because\nnecessary\nfriend\n",
  "pairs.txt": "otter - It swims in rivers\nheron - It wades in rivers\n",
  "tr.csv": "word,clue\nışık,light\nkitap,book\n",
};

test("line mode marks the first attempt, and asks a wrong word again", () => {
  const lines = [
    "answer L'ecole",
    "answer l’école",
    "answer l'ami",
    "answer la copine",
    "hint",
    "answer l'ami",
    "skip",
    "answer l'école",
  ];
  const states = sandbox(FILES).json(["spell", "fr.csv"], lines.join("\n"));
  expect(JSON.stringify(states[0])).not.toContain("cole");
  expect(states[1]).toMatchObject({
    ...{ game: "spell", status: "playing", clue: "school", retype: true, hintsUsed: 0 },
    marked: { wrote: "L'ecole", text: "l'école (f)", right: false, why: "accents" },
  });
  expect(states[3]).toMatchObject({ clue: "friend", message: expect.stringContaining("fits too") });
  expect(states[3]).not.toHaveProperty("marked");
  expect(states.slice(5, 8)).toMatchObject([
    { hint: "l" },
    { clue: "a gas" },
    { skipped: "CO2", again: true },
  ]);
  expect(states[8]).toMatchObject({ game: "spell", status: "won", unaided: 1, of: 4 });
});

test("a word with no clue is shown only at the price of a hint, and capitals are kept @slow", () => {
  const { json, run } = sandbox(FILES);
  const { stdout, stderr } = run(["spell", "pairs.txt"]);
  expect(stdout + stderr).not.toContain("otter");
  const states = json(["spell", "bare.txt"], "look\nanswer because\nanswer necessary");
  expect(JSON.stringify([states[0], states[2]])).not.toMatch(/necessary|Unscramble/);
  expect(states).toMatchObject([
    { clue: "" },
    { text: "because", hintsUsed: 1 },
    { unaided: 0 },
    { unaided: 1 },
  ]);
  expect(run(["resume"], "answer freind").stdout).toMatch(
    /You wrote: fr.*\[.\].*\nIt is: +fr.*\[.\]/,
  );
  expect(json(["spell", "tr.csv", "--language", "tr"], "answer IŞIK")[1].marked.right).toBe(true);
});

test("a list or a game file is shared as a test, in either direction @slow", () => {
  const { json, run } = sandbox(FILES);
  const share = (...flags: string[]) => json(["share", "--set", "--as", "spell", ...flags])[0].code;
  const both = share("fr.csv", "--both-ways", "--accents", "lenient", "--prompt", "both");
  const answers = ["l'ecole", "le copain", "l'ami", "co2", "school", "friend", "friend", "gas"];
  const played = json(
    ["open", both, "--name", "A"],
    answers.map((each) => `answer ${each}\n`).join(""),
  );
  expect(played.at(-1)).toMatchObject({ found: 7, of: 8 });
  expect(json(["open", share("small.txt", "--reverse"), "--name", "A"])[0].clue).toBe("TEN");
  for (const [args, error] of [
    ["share bare.txt --set --as spell --reverse", "No word has a clue"],
    ["share small.txt --set --reverse", "--reverse is for a spelling test"],
    ["share fr.csv --as spell", "Add --set"],
    ["daily spell", 'cannot be "spell"'],
  ] as const) {
    expect(run(args.split(" "))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(error),
    });
  }
});

test.skipIf(!hasPseudoTerminal)(
  "the screen shows a word, covers it, and sets a mistake beside it @slow",
  async () => {
    const terminal = onTerminal(sandbox(FILES), ["spell", "bare.txt"]);
    await terminal.shows("Look: because");
    await terminal.press("b", "Now write the word.");
    expect(terminal.screen()).not.toContain("because");
    await terminal.press(`ecause${KEYS.enter}`, "Right: because");
    await terminal.press(`necessary${KEYS.enter}`, "2 in a row");
    await terminal.press(`frend${KEYS.enter}`, " f  r [i] e  n  d");
    await terminal.press(`friend${KEYS.enter}`, "once more, from memory");
    await terminal.press(`friend${KEYS.enter}`, "2 of 3 words right");
    terminal.send(KEYS.enter);
    await terminal.endsRestored(0);
    expect(terminal.screen()).toContain("missed friend (you wrote frend)");
  },
);
