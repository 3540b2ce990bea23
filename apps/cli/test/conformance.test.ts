// Real files written by other people. They are not part of the project: WORDTANGLE_SHARED names
// a folder that holds them, and without it these tests are skipped.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Guess } from "@wordtangle/core";
import { GameFileReader } from "@wordtangle/io/node";
import { describe, expect, test } from "vitest";
import { hasPseudoTerminal, KEYS, onTerminal } from "./pseudo-terminal.ts";
import { sandbox } from "./run.ts";

const shared = process.env.WORDTANGLE_SHARED ?? "";
const game = (name: string) => join(shared, "game-files", `${name}.txt`);
const queue = [game("net"), "3", game("cs"), "-1"];

describe.skipIf(!shared)("real files @slow", () => {
  test("game files read without a problem, and their known second paths are counted", () => {
    const reports = sandbox().json(["check", ...["jmu", "cs", "net"].map(game)]);
    expect(reports.map(({ problems }) => problems)).toEqual([[], [], []]);
    expect([reports[0].rounds[0].paths, reports[1].rounds[4].paths]).toEqual([2, 2]);
  });

  test("the rules' example of a Guess holds", () => {
    const reader = new GameFileReader(game("jmu"));
    const guess = new Guess(reader.getAnswers()[1]);
    expect([5, 6, 7].map((at) => guess.addTile(reader.getTiles()[at]))).toEqual([0, 0, 1]);
  });

  test("two games are won from a pipe", () => {
    const { json, winning } = sandbox();
    const states = json(queue, winning(game("net")) + winning(game("cs")));
    expect(states.filter(({ status }) => status === "won")).toHaveLength(2);
  });

  test.skipIf(!hasPseudoTerminal)("two games are won by keyboard", async () => {
    const box = sandbox();
    const arrows = { n: KEYS.up, s: KEYS.down, e: KEYS.right, w: KEYS.left };
    const keysFor = (name: string) =>
      [...box.winning(game(name))].map((way) => arrows[way] ?? "").join("");
    const terminal = onTerminal(box, queue);
    await terminal.shows("Round 1 of 7");
    await terminal.press(keysFor("net"), "You won! 7 words");
    await terminal.press(KEYS.enter + keysFor("cs"), "You won! 5 words");
  });

  test.each([
    ["en-science-plain.txt", 0, []],
    ["en-gre-meanings.csv", 1, []],
    ["es-headerless.csv", 0, ["--answer-column", "2", "--clue-column", "1"]],
    ["conlang-anki.tsv", 5, []],
  ])("%s becomes fair games, with every entry accounted for", (name, headers, flags) => {
    const { json } = sandbox();
    const list = join(shared, "word-lists", name);
    const [{ files, placed, skipped }] = json([
      "make",
      list,
      "-o",
      "game.txt",
      "--seed",
      "1",
      ...flags,
    ]);
    const rounds = json(["check", ...files]).flatMap((report) => report.rounds);
    // A quoted cell may run over several lines.
    const unquoted = readFileSync(list, "utf8").replace(/"[^"]*"/g, "cell");
    const rows = unquoted.trim().split("\n").length - headers;
    expect(placed.length + skipped.length).toBe(rows);
    expect(placed.length).toBeGreaterThan(0.85 * rows);
    expect(rounds.map(({ answer }) => answer).sort()).toEqual(placed.sort());
    expect(rounds.filter(({ paths }) => paths !== 1)).toEqual([]);
  });
});
