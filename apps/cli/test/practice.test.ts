import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hasPseudoTerminal, KEYS, onTerminal } from "./pseudo-terminal.ts";
import { sandbox } from "./run.ts";

const FILES = { "es.csv": "Spanish,English\nperro,dog\ngato,cat\nel niño,boy\n" };
const PRACTISE = ["practise", "es.csv"];
const KNOWN = "known\nknown\nknown\n";
const ALL_RIGHT = `${KNOWN}answer perro\nanswer gato\nanswer El Niño\n`;

/** The variables of a process whose clock is so many days ahead. */
function daysOn(folder: string, days: number) {
  const file = join(folder, `clock-${days}.cjs`);
  writeFileSync(file, `const { now } = Date; Date.now = () => now() + ${days} * 864e5;`);
  return { NODE_OPTIONS: `--require ${file}` };
}

test("a session climbs its steps, and the last object is the one that waits", () => {
  const { json } = sandbox(FILES);
  const states = json(
    ["practice", "es.csv"],
    "next\nnext\nnext\ngive up\nskip\ngive up\ngive up\ngive up\n",
  );
  const counts = { due: 0, new: 3, known: 0, of: 3 };
  expect(states[0].practice).toEqual({ step: "meet", ...counts, text: "perro", clue: "dog" });
  expect(states[3]).toMatchObject({ game: "jumble", plain: true, par: null, clue: "dog" });
  expect(states.map(({ practice }) => practice.step[0]).join("")).toBe("mmmjjjjjjjtts");
  expect(states.at(-1)).toMatchObject({ game: "spell", status: "playing", clue: "dog" });
});

test("a list is known again by its path, over days, edits and interruptions @slow", () => {
  const { json, run, folder } = sandbox(FILES);
  expect(run(PRACTISE, ALL_RIGHT).stdout).toContain("New today: perro · gato · el niño");
  expect(run(PRACTISE)).toMatchObject({ stderr: "", stdout: expect.stringContaining("Come back") });
  writeFileSync(join(folder, "es.csv"), `${FILES["es.csv"].replace("dog", "hound")}oso,bear\n`);
  expect(run(PRACTISE).stdout).toContain("You know 0 of 4 words");
  const later = daysOn(folder, 2);
  json(["practise", "./es.csv"], "hint", later);
  const resumed = json(["practise", join(folder, "es.csv")], "answer perro\nanswer gata", later);
  expect(resumed[0]).toMatchObject({ clue: "hound", hint: "p", practice: { due: 3, new: 1 } });
  expect(resumed.at(-1)).toMatchObject({ retype: true, marked: { wrote: "gata", right: false } });
  json(["practise"], "answer el niño", later);
  const { stdout } = run([...PRACTISE, "--status"], "", later);
  expect(stdout).toContain("Known 1 of 4, learning 2, unseen 1.");
  expect(stdout).toContain("gato: missed 1 of 2");
  const [reverse] = json([...PRACTISE, "--reverse", "--new", "2"], "", later);
  expect(reverse.practice).toMatchObject({ text: "hound", clue: "perro", due: 0, new: 2 });
});

test("a word is set aside and brought back, and a list is erased @slow", () => {
  const { json, run } = sandbox(FILES);
  expect(run([...PRACTISE, "--status"]).stderr).toContain("is not in practice");
  expect(run(["practise"]).stderr).toContain("Name a word list");
  expect(run([...PRACTISE, "--new", "x"]).stderr).toContain("--new must be a whole number");
  expect(json(PRACTISE, "aside").at(-1).practice).toMatchObject({ text: "gato", new: 2 });
  expect(run([...PRACTISE, "--bring-back", "gato"]).stderr).toContain("is not set aside");
  expect(json([...PRACTISE, "--bring-back", "Perro"])).toEqual([{ broughtBack: "perro" }]);
  json([...PRACTISE, "--erase"]);
  expect(json(["practise", "--status"])).toEqual([{ lists: [] }]);
});

test("a code starts each pupil's own practice, which an export carries elsewhere @slow", () => {
  const [here, there] = [sandbox(FILES), sandbox()];
  const [{ link }] = here.json([...PRACTISE, "--share", "--base-url", "https://example.org/"]);
  const [byVariable] = here.json([...PRACTISE, "--share"], "", { WORDTANGLE_URL: "https://a.org" });
  expect(byVariable.link).toMatch(/^https:\/\/a\.org\/#/);
  here.json(["open", link, "--name", "Ana"], ALL_RIGHT);
  expect(here.json(["open", link, "--name", "Ben"])[0].practice.step).toBe("meet");
  expect(here.run(["export", "all.jsonl"]).stdout).toContain("0 games and 2 lists in practice");
  writeFileSync(join(there.folder, "all.jsonl"), readFileSync(join(here.folder, "all.jsonl")));
  expect(there.json(["import", "all.jsonl"])[0].practice).toMatchObject({ added: 2 });
  expect(there.json(["practise", "--name", "ana"])[0].practice.step).toBe("done");
});

test.skipIf(!hasPseudoTerminal)(
  "the menu offers a list in practice, which plays on the screen @slow",
  async () => {
    const box = sandbox(FILES);
    box.json(PRACTISE, "next\nknown");
    const terminal = onTerminal(box, []);
    await terminal.shows("Practise es");
    await terminal.press(KEYS.down.repeat(3) + KEYS.enter, "el niño");
    await terminal.press("\t", "Jumble · es");
    expect(terminal.screen()).not.toMatch(/par|Attempts|bump| 0 /);
    await terminal.press("perro\r", "✓ Solved: perro");
    await terminal.press("\x18", "The word is set aside.");
    await terminal.press(KEYS.escape, "is kept, with 2 new to go");
  },
);

test("a set of plain Jumbles has no par, bump or review", () => {
  const { json } = sandbox();
  const [{ code }] = json(["share", "small.txt", "--set", "--as", "plain-jumble"]);
  const [first, bumped, lost] = json(["open", code, "--name", "Ana"], "bump 1 0\ngive up");
  expect([first.plain, first.par, bumped.reason]).toEqual([true, null, "no-such-operation"]);
  expect([lost.status, lost.review]).toEqual(["lost", undefined]);
});

test("a pupil hands in what is known, and the teacher tabulates it @slow", () => {
  const { json, run, folder } = sandbox(FILES);
  json(PRACTISE, ALL_RIGHT);
  json(PRACTISE, "answer perro", daysOn(folder, 2));
  expect(run([...PRACTISE, "--hand-in"]).stderr).toContain("Give your name");
  const [{ result, ...told }] = json([...PRACTISE, "--hand-in", "Ana"]);
  expect(told).toEqual({ name: "Ana", known: 1, of: 3 });
  const { stdout, stderr } = run(
    ["results", "--practice", "--csv", "a.csv"],
    `${result} ${result.slice(0, -1)}`,
  );
  expect([stdout, stderr]).toEqual([
    expect.stringMatching(/^es\n {2}Ana {2}known 1 of 3, learning 2, on /),
    expect.stringContaining("damaged"),
  ]);
  expect(readFileSync(join(folder, "a.csv"), "utf8")).toContain("es,Ana,1,2,3,");
});

test("a namesake of a list in practice is said to start afresh, once @slow", () => {
  const { run } = sandbox({ "es.txt": "perro: dog\ngato: cat\n", "es.csv": FILES["es.csv"] });
  expect(run(["practise", "es.txt"]).stderr).not.toContain("afresh");
  expect(run(PRACTISE).stderr).toContain("starts afresh");
  expect(run([...PRACTISE, "--new", "1"]).stderr).not.toContain("afresh");
});

test("--review asks words that are not due yet @slow", () => {
  const { json, run, folder } = sandbox(FILES);
  run(PRACTISE, ALL_RIGHT);
  const [{ practice }] = json([...PRACTISE, "--review"], "", daysOn(folder, 1));
  expect(practice).toMatchObject({ step: "spell", due: 3, new: 0 });
});
