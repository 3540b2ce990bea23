import { expect, test } from "vitest";
import { CAVE, sureSteps, WALK, waysOn } from "../../test/lantern.ts";
import { BRUSH } from "../../test/threads.ts";
import {
  computeStats,
  DIRECTIONS,
  narrate,
  newRecord,
  newSet,
  restoreGame,
  resultOf,
  SeededRandom,
  SetRun,
  scoreOf,
  shareResult,
} from "../index.ts";
import { lanternLight } from "../internal.ts";

const gridOf = (...rows) => rows.map((row) => [...row]);
const board = (grid) => grid.map((row) => row.map((letter) => letter || "#").join("")).join(" ");
const moveOf = (name) =>
  name.length > 1
    ? { type: name }
    : { type: "step", direction: DIRECTIONS.find((way) => way[0] === name) };
const dark = (moves = "", puzzle = CAVE) =>
  restoreGame({ puzzle, lantern: true, moves: moves.split(" ").filter(Boolean).map(moveOf) });
const litBy = (grid, path, length = 64) => {
  const lit = new Set(
    lanternLight(grid, path, length).map(({ column, row }) => `${column} ${row}`),
  );
  return grid.map((letters, row) =>
    letters.map((letter, column) => (lit.has(`${column} ${row}`) ? letter : "")),
  );
};

test("the path and its end's free neighbours are lit", () => {
  const grid = gridOf("BACD", "TOFE", "GVHI");
  expect(board(litBy(grid, [{ column: 1, row: 1 }]))).toBe("#A## TOF# #V##");
  expect(
    board(
      litBy(grid, [
        { column: 1, row: 1 },
        { column: 2, row: 1 },
      ]),
    ),
  ).toBe("##C# #OFE ##H#");
});

test("the light runs on along routes that read alike, until they differ", () => {
  expect(board(litBy(gridOf("QXBAOABYZ"), [{ column: 4, row: 0 }]))).toBe("#XBAOABY#");
});

test("the light runs no further than the guess could, but always reaches the neighbours", () => {
  const reach = (length) => board(litBy(gridOf("QXBAOABYZ"), [{ column: 4, row: 0 }], length));
  expect([4, 3, 2, 1].map(reach)).toEqual(["#XBAOABY#", "##BAOAB##", "###AOA###", "###AOA###"]);
});

test("a grid of one letter is lit whole, in bounded time", () => {
  const grid = Array.from({ length: 100 }, () => Array(100).fill("A"));
  expect(lanternLight(grid, [{ column: 50, row: 50 }], 64)).toHaveLength(10_000);
});

test("what was lit stays for the round, also after a replay, and each round begins dark", () => {
  const game = dark();
  for (const [move, expected] of WALK) {
    if (move) game.play(moveOf(move));
    expect(board(game.getView().grid)).toBe(expected);
    expect(restoreGame({ puzzle: CAVE, moves: game.getMoves(), lantern: true }).getView()).toEqual(
      game.getView(),
    );
  }
  expect(board(game.getView().light.lastWord)).toBe("VAC## E#### #####");
  expect(dark("s undo").getView().light.lit).not.toContainEqual({ column: 2, row: 2 });
});

test("the undo table names only letters that are visible or have cost an undo", () => {
  expect(Object.keys(dark().getView().undos).join("")).toBe("ACJQRVW");
  const view = dark("s undo w w s").getView();
  expect([view.undos, view.light.otherUndos]).toEqual([{ A: 2, C: 2, Q: 1, R: 2, W: 2 }, 2]);
});

test("the end lights everything, and the lantern changes no score", () => {
  for (const moves of ["give-up", "s undo w w s e s"]) {
    const game = dark(moves);
    const lit = restoreGame({ puzzle: CAVE, moves: game.getMoves() }).getView();
    expect(game.getView()).toEqual({ ...lit, lantern: true });
    expect(scoreOf(game.getView())).toEqual(scoreOf(lit));
  }
});

test("the choice can be changed only before the first move", () => {
  const game = dark();
  expect(game.allow({ lantern: false }).getView().grid).toEqual(CAVE.grid);
  game.allow({ lantern: true }).play(moveOf("w"));
  expect(game.allow({ lantern: false }).getView().lantern).toBe(true);
});

test("a typed word is walked, so trying one in the dark is never free", () => {
  expect(dark().play({ type: "word", word: "cave" }).view.justSolved.answer).toBe("CAVE");
  // CQZK can be traced and CQZB cannot, but only a step into the dark shows which.
  const paths = ["cqzk", "cqzb"].map((word) => dark().play({ type: "word", word }).view.guess);
  expect(paths).toEqual(["CQZK", "CQZ_"]);
  expect(dark().play({ type: "word", word: "cbbb" }).ok).toBe(false);
});

test("the share and the stats carry a mark", () => {
  const game = dark("w w s e s");
  expect(shareResult(game.getView(), "2026-12-25")).toMatch(/^WordTangle 🏮 2026-12-25 ★★★/);
  const results = [{ id: "a", lantern: true }, { id: "b" }].map((own) =>
    resultOf({ ...newRecord(CAVE, own, 0), ...own }, game),
  );
  expect(computeStats(results, "tangle", "2026-12-25")).toMatchObject({ won: 2, wonByLantern: 1 });
});

test("a set can ask for it, and a skip shows only the skipped word", () => {
  const settings = { lantern: true };
  const { playthrough } = new SetRun(newSet([CAVE], { settings }), { name: "Ana", startedAt: 0 })
    .current;
  const { view } = playthrough.play({ type: "skip" });
  expect([board(view.grid), board(view.light.lastWord)]).toEqual([
    WALK.at(-1)[1],
    "VAC## E#### #####",
  ]);
  expect(newSet([BRUSH], { settings }).settings).not.toHaveProperty("lantern");
});

/** A grid of few letters, so that routes often read alike, and an answer that wanders through it. */
function randomPuzzle(random) {
  const draw = (below) => random.getRandomInteger(below);
  const [width, height, letters] = [2 + draw(6), 2 + draw(6), 2 + draw(9)];
  const grid = Array.from({ length: height }, () =>
    Array.from({ length: width }, () => "ABCDEFGHÑΩ"[draw(letters)]),
  );
  const path = [{ column: draw(width), row: draw(height) }];
  for (let more = 2 + draw(9); more > 0; more--) {
    const ways = waysOn(grid, path);
    if (ways.length > 0) path.push(ways[draw(ways.length)]);
  }
  const answer = path.map(({ column, row }) => grid[row][column]).join("");
  return { kind: "tangle", grid, rounds: [{ answer, hint: "?", ...path[0] }], undos: -1 };
}

test("on random grids, whoever knows the answer never has to guess, by tile or by typing @slow", () => {
  const random = new SeededRandom("lantern");
  for (let count = 0; count < 400; count++) {
    const puzzle = randomPuzzle(random);
    const [{ answer }] = puzzle.rounds;
    const game = dark("", puzzle);
    while (game.getStatus() === "playing") {
      // Only what is lit now is used, and nothing that is remembered.
      const { path } = game.getView();
      const steps = sureSteps(litBy(puzzle.grid, path, answer.length), path, [...answer]);
      expect(steps.length, `${board(puzzle.grid)}: ${answer}`).toBeGreaterThan(0);
      game.play({ type: "tile", cell: steps[random.getRandomInteger(steps.length)] });
    }
    expect(game.getView().stars).toBe(3);
    expect(dark("", puzzle).play({ type: "word", word: answer }).view.stars).toBe(3);
  }
}, 120_000);

test("no view, message or rejection changes with the letters in the dark", () => {
  const random = new SeededRandom("leaks");
  let changed = 0;
  for (let count = 0; count < 60; count++) {
    const puzzle = randomPuzzle(random);
    const letter = () => "ABCDEFGHÑΩ"[random.getRandomInteger(10)];
    const { answer } = puzzle.rounds[0];
    const inputs = Array.from(
      { length: 6 },
      () =>
        [
          moveOf(["n", "s", "e", "w", "undo"][random.getRandomInteger(5)]),
          { type: "letter", letter: letter() },
          { type: "word", word: answer[0] + [...answer.slice(1)].map(letter).join("") },
        ][random.getRandomInteger(3)],
    );
    const told = (grid) => {
      const game = dark("", { ...puzzle, grid });
      const said = inputs.map((input) => [game.play(input), narrate(game.getView())]);
      return { said, view: game.getView() };
    };
    const first = told(puzzle.grid);
    if (first.view.status !== "playing") continue;
    const other = first.view.grid.map((row) => row.map((seen) => seen || "Ж"));
    if (other.flat().includes("Ж")) changed++;
    expect(told(other)).toEqual(first);
  }
  expect(changed).toBeGreaterThan(20);
});
