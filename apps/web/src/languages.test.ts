import { checkTangle, checkThread, type GamePlaythrough, solveThread } from "@wordtangle/core";
import { describe, expect, it } from "vitest";
import { languageTags } from "../build/languages/po.ts";
import { ENGLISH_LESSONS } from "./games/common/lesson-words.ts";
import { lessonsOf as jumbleLessons } from "./games/jumble/lessons.ts";
import { lessonsOf as tangleLessons } from "./games/tangle/lessons.ts";
import { lessonsOf as threadLessons } from "./games/thread/lessons.ts";
import type { LessonWords } from "./ui/language-file.ts";

const files = await Promise.all(
  languageTags().map((tag) => import(`./languages/lessons/${tag}.json`)),
);
const LESSONS: [string, LessonWords][] = [
  ["en", ENGLISH_LESSONS],
  ...languageTags().map((tag, at): [string, LessonWords] => [tag, files[at].default]),
];

describe.each(LESSONS)("the lessons in %s", (tag, words) => {
  it("teach WordTangle with a first word that turns, and a second that uses a tile again", () => {
    const game = tangleLessons(words, tag)[0]!.start().playthrough as GamePlaythrough<"tangle">;
    expect(checkTangle(game.puzzle)).toEqual([]);
    for (const { answer } of game.puzzle.rounds) game.play({ type: "word", word: answer });
    const { status, results } = game.getView();
    expect([status, results.length]).toEqual(["won", 2]);
    const [first, second] = results.map(({ path }) => path!);
    expect(first).toHaveLength(3);
    expect(Math.abs(first![0]!.row - first![2]!.row)).toBe(1);
    expect(first!.some((a) => second!.some((b) => a.row === b.row && a.column === b.column))).toBe(
      true,
    );
  });

  it.each(["swap", "move", "bump", "sort"] as const)("need one %s, and no other", (operation) => {
    const lesson = jumbleLessons(words, tag)[["swap", "move", "bump", "sort"].indexOf(operation)]!;
    const start = () => lesson.start().playthrough as GamePlaythrough<"jumble">;
    const places = [...start().getView().letters.keys()];
    const wins = (operation: "swap" | "move" | "bump" | "sort") =>
      places.some((first) =>
        places.some((second) => {
          const game = start();
          game.play({ type: "step", step: { op: operation, i: first, j: second } });
          return game.getView().status === "won";
        }),
      );
    expect(start().getView().status).toBe("playing");
    expect(wins(operation)).toBe(true);
    expect(wins("swap")).toBe(operation === "swap");
  });

  it("teach Thread on a fair board, with its words where the coach says", () => {
    const game = threadLessons(words, tag)[0]!.start().playthrough as GamePlaythrough<"thread">;
    expect(checkThread(game.puzzle)).toEqual([]);
    const paths = solveThread(game.puzzle);
    expect(paths.words).toHaveLength(3);
    expect(paths.words[0]![0]).toEqual({ column: 0, row: 0 });
    expect(paths.thread[0]!.row).toBe(game.puzzle.grid.length - 1);
    game.play({ type: "pull", path: paths.thread });
    for (const path of paths.words) game.play({ type: "trace", path });
    expect(game.getView().status).toBe("won");
  });
});
