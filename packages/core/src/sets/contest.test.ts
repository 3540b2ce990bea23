import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { generateJumbles, generateTangles, generateThread } from "../generator/index.ts";
import {
  CONTEST_MOVES,
  type ContestMove,
  type ContestSetup,
  contestView,
  newContest,
  withContestMove,
  withoutLastMove,
} from "./contest.ts";
import { contestWords, nextTiles, shownTiles, verdictOn } from "./contest-words.ts";
import { newSet } from "./game-set.ts";

const ENTRIES = ["kingfisher", "otter", "eel", "heron"].map((word) => ({ word, clue: word }));
const TANGLES = generateTangles(ENTRIES, { seed: 1 }).puzzles;
const SET = newSet(TANGLES);
const SETUP: ContestSetup = { teams: ["A", "B", "C"], answers: "board", seconds: 0 };

const viewAfter = (moves: string, setup: Partial<ContestSetup> = {}) =>
  contestView(SET, { ...SETUP, ...setup, moves: moves.split(" ") as ContestMove[] });

describe("a contest", () => {
  it("gives fewer points for each letter, and never shows a whole word", () => {
    expect(viewAfter("right").scores).toEqual([10, 0, 0]);
    expect(viewAfter("letter letter right next right").scores).toEqual([6, 10, 0]);
    const cheapest = viewAfter("letter letter letter letter");
    expect(cheapest).toMatchObject({ points: 2, shown: 5, moves: ["finish", "wrong", "right"] });
    const eel = viewAfter("right next right next letter");
    expect(eel).toMatchObject({ points: 8, shown: 2, moves: ["finish", "wrong", "right"] });
  });

  it("lets the next team steal a missed word, once, without losing its own turn", () => {
    expect(viewAfter("letter wrong")).toMatchObject({ phase: "stealing", team: 1, points: 8 });
    expect(viewAfter("wrong right next")).toMatchObject({ scores: [0, 10, 0], team: 1 });
    expect(viewAfter("wrong wrong")).toMatchObject({ phase: "settled", scores: [0, 0, 0] });
  });

  it("gives the other slates half, or all if the owner's is wrong", () => {
    const scores = (moves: string) => viewAfter(moves, { answers: "slates" }).scores;
    expect(scores("letter show right wrong right")).toEqual([8, 0, 4]);
    expect(scores("show wrong right right")).toEqual([0, 10, 10]);
  });

  it("has everyone write a word that is left over, and lets teams share a place", () => {
    const evenWords = "right next right next wrong wrong next";
    expect(viewAfter(evenWords)).toMatchObject({ phase: "writing", owner: null });
    const end = viewAfter(`${evenWords} show right right right next`);
    expect(end).toMatchObject({ phase: "over", scores: [20, 20, 10], places: [1, 1, 3] });
  });

  it("refuses a setup or a log that cannot be played", () => {
    for (const setup of [
      { teams: ["A"] },
      { teams: [..."ABCDEFG"] },
      { teams: ["A", " "] },
      { seconds: -1 },
    ]) {
      expect(() => newContest({ ...SETUP, ...setup })).toThrow();
    }
    expect(() => viewAfter("right right")).toThrow("moves");
  });

  it("keeps its books, and undoes exactly, whatever is pressed @slow", () => {
    const presses = fc.array(
      fc.constantFrom(...CONTEST_MOVES.filter((move) => move !== "finish")),
      {
        maxLength: 120,
        size: "max",
      },
    );
    const teams = fc.integer({ min: 2, max: 6 }).map((count) => [..."ABCDEF".slice(0, count)]);
    const answers = fc.constantFrom("board", "slates");
    const holds = fc.property(teams, answers, presses, (teams, answers, moves) => {
      let contest = newContest({ teams, answers, seconds: 0 });
      const wonByWord: (readonly number[])[] = [];
      for (const move of moves) {
        const before = contestView(SET, contest);
        const next = withContestMove(SET, contest, move);
        expect(next !== contest).toBe(before.moves.includes(move));
        if (next === contest) continue;
        expect(withoutLastMove(next)).toEqual(contest);
        contest = next;
        const { won, word, scores, phase, moves: open } = contestView(SET, contest);
        wonByWord[word] = won;
        expect(won.every((points) => Number.isInteger(points) && points <= 10)).toBe(true);
        const totals = teams.map((_, at) => wonByWord.reduce((sum, each) => sum + each[at]!, 0));
        expect(scores).toEqual(totals);
        expect(open.length === 0).toBe(phase === "over");
      }
    });
    fc.assert(holds, { seed: 1, numRuns: 60 });
  });

  it.each([2, 3, 4, 5, 6])("is a draw between %i teams that never miss", (count) => {
    for (const answers of ["board", "slates"] as const) {
      let contest = newContest({ teams: [..."ABCDEF".slice(0, count)], answers, seconds: 0 });
      for (
        let view = contestView(SET, contest);
        view.phase !== "over";
        view = contestView(SET, contest)
      ) {
        contest = withContestMove(SET, contest, view.moves.at(-1)!);
      }
      expect(contestView(SET, contest).places).toEqual(Array(count).fill(1));
    }
  });
});

it("judges a trace on every board, and shows letters on tiles that lead to the word", () => {
  const jumbles = generateJumbles(ENTRIES.slice(1), { seed: 1, plain: true }).puzzles;
  const thread = generateThread(ENTRIES.slice(1), { seed: 1, thread: "river" }).puzzle;
  for (const word of contestWords(newSet([...TANGLES, ...jumbles, thread]))) {
    const path = shownTiles(word, word.letters.length);
    for (const [at, cell] of path.entries()) {
      expect(shownTiles(word, at)).toEqual(path.slice(0, at));
      expect(nextTiles(word, path.slice(0, at))).toContainEqual(cell);
    }
    const verdicts = [path, path.slice(1), path.toReversed()].map((each) => verdictOn(word, each));
    expect(verdicts).toEqual(["right", null, "wrong"]);
  }
});
