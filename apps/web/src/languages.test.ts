import { checkTangle, checkThread, type GamePlaythrough, solveThread } from "@wordtangle/core";
import { describe, expect, it } from "vitest";
import { faultsIn, languageTags, readLanguage } from "../build/languages/check.ts";
import { ENGLISH_LESSONS } from "./games/common/lesson-words.ts";
import { lessonsOf as jumbleLessons } from "./games/jumble/lessons.ts";
import { lessonsOf as tangleLessons } from "./games/tangle/lessons.ts";
import { lessonsOf as threadLessons } from "./games/thread/lessons.ts";
import type { LessonWords } from "./ui/language-file.ts";

const files = await Promise.all(languageTags().map((tag) => import(`./languages/${tag}.ts`)));
const LESSONS: [string, LessonWords][] = [
  ["en", ENGLISH_LESSONS],
  ...languageTags().map((tag, at): [string, LessonWords] => [tag, files[at].lessons]),
];

describe.each(LESSONS.filter(([, words]) => words))("the lessons in %s", (tag, words) => {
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

it("names the file and key of each fault in a language", () => {
  const text = `
    export const name = "Українська";
    export const phrases = {
      "Old": "Старе",
      "Word {round}": "Слово {rund}",
      "{count} words": { one: "одне слово", few: "{count} слова", other: "{count} слова" },
    };
    export const messages = { "move.gone": () => plural(1, { one: "", two: "", few: "", many: "", other: "" }) };`;
  const phrases = [
    { english: "New", file: "" },
    { english: "Word {round}", file: "" },
    { english: "{count} words", one: "1 word", file: "" },
  ];
  expect(faultsIn(readLanguage("uk", text), phrases, ["move.off-grid"])).toEqual(
    [
      '"direction" is not exported',
      '"lessons" is not exported',
      '"sheet" is not exported',
      '"New" is missing from phrases',
      '"Old" is in phrases, but is not used',
      '"move.off-grid" is missing from messages',
      '"move.gone" is in messages, but is not used',
      '"Word {round}" lacks the value {round}',
      '"Word {round}" has the unknown value {rund}',
      '"{count} words" lacks the plural form "many"',
      '"{count} words" lacks the value {count}',
      '"plural() on line 8" has the form "two", which this language lacks',
    ].map((fault) => `src/languages/uk.ts: ${fault}.`),
  );
});
