import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { DAILY_KINDS } from "@wordtangle/core";
import { expect, test } from "vitest";
import { CLI, HOUSE, sandbox } from "./run.ts";

/** A running game that is sent commands one at a time. */
async function converse(args: string[], options: object) {
  const child = spawn(process.execPath, [CLI, ...args, "--json"], options);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await lines.next()).value);
  const send = (command: string) => {
    child.stdin.write(`${command}\n`);
    return next();
  };
  return { child, first: await next(), next, send };
}

/** The environment of a process whose clock stands at a moment, in a time zone. */
function clockAt(folder: string, moment: string, TZ: string) {
  writeFileSync(join(folder, "clock.cjs"), "Date.now = () => Date.parse(process.env.MOMENT);");
  return { TZ, MOMENT: moment, NODE_OPTIONS: "--require ./clock.cjs" };
}

test("resume continues the latest game exactly", () => {
  const { json, run } = sandbox();
  expect(run(["resume"]).status).toBe(1);
  json(HOUSE, "swap 0 1");
  const left = json(["small.txt", "2"], "e\nundo\nes\ne\nhint").at(-1);
  expect(json(["resume"], "e")).toMatchObject([
    { ...left, title: "WordTangle · small.txt" },
    { status: "won" },
  ]);
  expect(json(["resume"])).toMatchObject([{ letters: "houes", attempts: 1 }]);
});

test("a process killed in mid-flow has saved every move that it showed @slow", async () => {
  for (const shown of [1, 4, 9, 16]) {
    const { options, json } = sandbox();
    const { child, next } = await converse(HOUSE, options);
    child.stdin.write("swap 1 2\n".repeat(200));
    for (let count = 0; count < shown; count++) await next();
    child.kill("SIGKILL");
    await once(child, "exit");
    const states = json(["resume"], "give up");
    expect(states[0].attempts).toBeGreaterThanOrEqual(shown);
    expect(json(["stats"])[0].jumble.played).toBe(1);
    expect(() => json(["resume"])).toThrow("no unfinished game");
  }
});

test("two terminals at once lose no move and count a game once", async () => {
  const { options, json, folder } = sandbox();
  json(HOUSE, "swap 0 1");
  const [left, right] = await Promise.all([
    converse(["resume"], options),
    converse(["resume"], options),
  ]);
  await Promise.all([left.send("swap 2 2"), right.send("bump 0 0")]);
  await Promise.all([left.send("swap 3 4"), right.send("move 3 4")]);
  json(["export", "all.jsonl"]);
  expect(readFileSync(join(folder, "all.jsonl"), "utf8").match(/swap 2 2|bump 0 0/g)).toHaveLength(
    2,
  );
  expect(json(["stats"])[0].jumble).toMatchObject({ played: 1, won: 1 });
});

test("an export moves everything to another home, once", () => {
  const { json, folder } = sandbox();
  const other = { WORDTANGLE_HOME: join(folder, "other") };
  json(["small.txt"], "es\nee");
  json(HOUSE, "swap 0 1");
  json(["export", "all.jsonl"]);
  expect([1, 2].map(() => json(["import", "all.jsonl"], "", other)[0].added)).toEqual([2, 0]);
  expect(json(["stats"], "", other)).toEqual(json(["stats"]));
  expect(json(["resume"], "", other)[0].letters).toBe("houes");
});

test("a corrupt save is reported and kept, and an unwritable home only warns", () => {
  const { run, folder } = sandbox();
  const save = join(folder, "home/finished/x/a.json");
  mkdirSync(join(save, ".."), { recursive: true });
  writeFileSync(save, "{");
  expect(run(["stats"])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("finished/x/a.json was kept"),
  });
  expect(readFileSync(save, "utf8")).toBe("{");
  const played = run(["small.txt"], "es\nee", {
    WORDTANGLE_HOME: join(folder, "small.txt", "home"),
  });
  expect(played).toMatchObject({ status: 0, stdout: expect.stringContaining("You won") });
  expect(played.stderr.match(/not being saved/g)).toHaveLength(1);
});

test("with no arguments and no terminal, it plays the daily of the local date", () => {
  const { json, folder } = sandbox();
  const dayIn = (zone: string) =>
    json([], "", clockAt(folder, "2027-01-10T10:30:00Z", zone))[0].daily;
  expect(["Pacific/Pago_Pago", "UTC", "Pacific/Kiritimati"].map(dayIn)).toEqual([
    "2027-01-09",
    "2027-01-10",
    "2027-01-11",
  ]);
});

test("a daily picks up where it was left, counts once, and is labelled when it is a rerun @slow", () => {
  const { json, folder } = sandbox();
  const clock = clockAt(folder, "2027-01-10T10:30:00Z", "UTC");
  const daily = (input: string, ...flags: string[]) =>
    json(["daily", "jumble", ...flags], input, clock).at(-1);
  let state = daily("");
  while (state.status === "playing") {
    const { op, i, j } = daily("hint\nhint").advice;
    state = daily(`${op} ${i} ${j}`);
  }
  expect(daily("")).toMatchObject({ status: "won", attempts: state.par });
  expect(daily("", "--again")).toMatchObject({ status: "playing", attempts: 0 });
  expect(json(["stats"], "", clock)[0].jumble).toMatchObject({ played: 1, streak: 1 });
  expect(daily("", "--date", "2099-01-01").title).toContain("rerun");
});

test("every begun game can be found, dismissed without a loss, and taken up again @slow", () => {
  const { json, run } = sandbox();
  json(["tangle", "--theme", "spring", "--difficulty", "easy", "--seed", "1"], "hint");
  json(HOUSE, "swap 0 1");
  json(["small.txt"]);
  const [{ games }] = json(["resume", "--list"]);
  expect(games).toMatchObject([
    { title: "Jumble", reminder: "h o u e s, 1 attempt", dismissed: false },
    { title: "WordTangle · Spring · easy" },
  ]);
  json(["resume", "1", "--dismiss"]);
  expect(run(["resume", "--list"]).stdout).toContain("2. Jumble (dismissed): h o u e s");
  expect(json(["stats"])[0].jumble.played).toBe(0);
  expect(json(["resume", "1"])[0].title).toBe("WordTangle · Spring · easy");
  expect(json(["resume", games[0].id], "swap 3 4").at(-1).status).toBe("won");
  expect(run(["resume", "7"]).status).toBe(2);
});

test("a resumed game keeps its place in a queue", () => {
  const { json } = sandbox();
  json(["sm*.txt", "1", "small.txt", "2"], "es");
  expect(json(["resume"], "ee")).toMatchObject([
    { title: "WordTangle · small.txt · game 1 of 2" },
    { status: "won" },
    { title: "WordTangle · small.txt · game 2 of 2", undos: { E: 2 } },
  ]);
});

test("an export that would lack a game replaces no backup", () => {
  const { run, folder } = sandbox({ "backup.jsonl": "good" });
  const args = ["export", "backup.jsonl", "--force"];
  expect(run(args, "", { WORDTANGLE_HOME: join(folder, "small.txt") }).status).toBe(2);
  mkdirSync(join(folder, "home/finished/x"), { recursive: true });
  writeFileSync(join(folder, "home/finished/x/a.json"), "{");
  expect(run(args).status).toBe(2);
  expect(readFileSync(join(folder, "backup.jsonl"), "utf8")).toBe("good");
  expect(run(["export", "new.jsonl"]).stderr).toContain("not complete: 1 save could not be read");
});

test("an import keeps the copy that has solved more, and names each result that it changes", () => {
  const { json, run, folder } = sandbox();
  const other = { WORDTANGLE_HOME: join(folder, "other") };
  const daily = ["daily", "jumble", "--date", "2026-12-01"];
  json(daily, "give up", other);
  json(["export", "a.jsonl"], "", other);
  json(daily, "swap 0 1");
  expect(run(["import", "a.jsonl"]).stdout).toMatch(/Jumble · 2026-12-01 was unfinished.*now lost/);
});

test.each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
] as const)("a long import shows its progress, and %s stops it @slow", async (signal, status) => {
  const { json, folder, options } = sandbox();
  json(HOUSE, "give up");
  json(["export", "one.jsonl"]);
  const save = JSON.parse(readFileSync(join(folder, "one.jsonl"), "utf8").split("\n")[1]);
  const saves = Array.from({ length: 4_000 }, (_, at) => JSON.stringify({ ...save, id: `g${at}` }));
  writeFileSync(join(folder, "many.jsonl"), saves.join("\n"));
  const child = spawn(process.execPath, [CLI, "import", "many.jsonl", "--json"], options);
  expect(String(await once(child.stderr, "data"))).toContain("Importing: 25%");
  child.kill(signal);
  const [[report], [code]] = await Promise.all([once(child.stdout, "data"), once(child, "exit")]);
  expect([code, JSON.parse(report).stopped]).toEqual([status, true]);
});

test("a daily's result tells what is left of today, and at last the time to the next", () => {
  const { run, folder } = sandbox();
  const clock = clockAt(folder, "2027-01-10T21:30:00Z", "UTC");
  const [first, ...others] = DAILY_KINDS.map(
    (kind) => run(["daily", kind], "give up", clock).stdout,
  );
  expect(first).toMatch(/Left today: .*Jumble\.\n$/);
  expect(others.at(-1)).toContain("The next come in 2 hours 30 minutes.");
});

test("an unseeded theme deals no word of the day's daily, and none twice running", () => {
  const { json, folder } = sandbox();
  const clock = clockAt(folder, "2026-12-25T10:00:00Z", "UTC");
  const answersOf = (args: string[]) =>
    json(args, "give up", clock)
      .at(-1)
      .answers.map(({ answer }) => answer);
  const theme = ["tangle", "--theme", "press"];
  const answers = [["daily"], theme, theme].flatMap(answersOf);
  expect(new Set(answers).size).toBe(answers.length);
});

test("the last of a day's three dailies ends with the day to share", () => {
  const { run } = sandbox();
  const outputs = ["thread", "tangle", "jumble"].map(
    (game) => run(["daily", game, "--date", "2026-12-01"], "give up").stdout,
  );
  expect(outputs.map((text) => text.includes("2026-12-01 · 0/9 ★"))).toEqual([false, false, true]);
  expect(outputs[2]).toContain("“Downtrodden part of a shoe” (4)");
});
