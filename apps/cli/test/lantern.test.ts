import { writeGameFile } from "@wordtangle/io";
import { describe, expect, test } from "vitest";
import { CAVE, WALK } from "../../../packages/core/test/lantern.ts";
import { hasPseudoTerminal, KEYS, onTerminal } from "./pseudo-terminal.ts";
import { sandbox } from "./run.ts";

const FILES = { "cave.txt": writeGameFile(CAVE) };
const MOVES = WALK.slice(1)
  .map(([move]) => move)
  .join("\n");

test("JSON has # for each dark tile until the end, and the win is marked", () => {
  const { json } = sandbox(FILES);
  const states = json(["cave.txt", "2", "--lantern"], MOVES);
  expect(states.map(({ grid }) => grid.join(" "))).toEqual(WALK.map(([, board]) => board));
  expect(JSON.stringify(states)).not.toMatch(/Ñ|"[KSY]"/);
  expect(json(["resume"], "es").at(-1)).toMatchObject({
    lantern: true,
    status: "won",
    grid: ["VACAR", "EJQWT", "SKZYÑ"],
  });
  expect(json(["stats"])[0].tangle).toMatchObject({ won: 1, wonByLantern: 1 });
});

test("a daily keeps its choice, which holds from the first move, and no script inherits it @slow", () => {
  const { json, run } = sandbox();
  const daily = ["daily", "--date", "2026-12-01"];
  json([...daily, "--lantern"]);
  expect(json(["daily", "--date", "2026-12-02"])[0].lantern).toBeUndefined();
  const states = json(daily, "lantern\nlantern\nhint\nlantern");
  expect(states.map(({ lantern }) => lantern)).toEqual([true, undefined, true, true, true]);
  expect(states.at(-1).reason).toBe("not-allowed");
  expect(run([...daily, "--no-lantern"]).stderr).toContain("begun by lantern");
  expect(run(["daily", "thread", "--lantern"]).stderr).toContain("is for WordTangle");
});

test("a code and a set can ask for it, and a set's pupil cannot put it down @slow", () => {
  const { json } = sandbox(FILES);
  const [{ code }] = json(["share", "cave.txt", "--lantern"]);
  expect(json(["open", code])[0].grid.join(" ")).toBe(WALK[0][1]);
  const [set] = json(["share", "cave.txt", "--set", "--lantern"]);
  expect(json(["open", set.code, "--name", "Ana"], "lantern")[1]).toMatchObject({
    lantern: true,
    reason: "not-allowed",
  });
});

test("by ear, dark tiles are named, and so is light that runs on", () => {
  const { stdout } = sandbox(FILES).run(["cave.txt", "2", "--lantern", "--plain"], "s\nundo");
  expect(stdout).toContain("Row 1: dark J Q W dark\n  Row 2: all dark");
  expect(stdout).toMatch(/The light runs on to .*V at column 0, row 0/);
});

describe.skipIf(!hasPseudoTerminal)("on a terminal", () => {
  test("a key takes it up, and the next game begins with it @slow", async () => {
    const place = sandbox(FILES);
    const first = onTerminal(place, ["cave.txt", "2"], { NO_COLOR: "1" });
    await first.shows("Ñ");
    await first.press("*", "Lantern");
    expect(first.screen()).not.toContain("Ñ");
    await first.press(KEYS.down + KEYS.backspace, ".Z.");
    await first.press(KEYS.escape, "not solved");
    await first.endsRestored(0);
    const second = onTerminal(place, ["cave.txt", "2"], { NO_COLOR: "1" });
    await second.shows("Lantern");
    await second.press("*", "Ñ");
    await second.press(KEYS.escape, "not solved");
  });
});
