import {
  addDays,
  challengeCode,
  compareScores,
  newSet,
  readChallenge,
  restoreGame,
  SetRun,
  scoreOf,
} from "@wordtangle/core";
import { lanternLight } from "@wordtangle/core/internal";
import { expect, test } from "vitest";
import { CAVE, sureSteps, waysOn } from "../../core/test/lantern.ts";
import { BRUSH } from "../../core/test/threads.ts";
import { parseSave } from "../test/saved-games.ts";
import { frozen } from "../test/sets.ts";
import { memoryStore } from "../test/stores.ts";
import { builtInSchedule, SCHEDULE_DAYS } from "./daily/built-in.ts";
import {
  embedHtml,
  encodeShareCode,
  encodeSharedGame,
  exportInParts,
  FIRST_DAILY,
  importGames,
  readShareCode,
  readSharedGame,
  SavedGames,
} from "./index.ts";
import { writeSave } from "./progress/save-format.ts";
import {
  encodeSetCode,
  loadSet,
  packRun,
  readSetCode,
  setId,
  storeSet,
  unpackRun,
} from "./sets/index.ts";

const gamesIn = (store = memoryStore()) => new SavedGames(store, { warn: expect.unreachable });
const DATE = "2026-12-25";
const openCave = (games) => games.openDaily("tangle", DATE, async () => CAVE);

test("the choice is saved before any move, and only a lantern needs version 3", async () => {
  const store = memoryStore();
  const saved = async () => (await store.entries("playing/")).map(([, text]) => JSON.parse(text));
  const game = await openCave(gamesIn(store));
  game.playthrough.allow({ lantern: true });
  await game.save();
  expect(await saved()).toMatchObject([{ version: 3, lantern: true, id: `tangle-${DATE}` }]);
  const again = await openCave(gamesIn(store));
  expect(again.playthrough.getView()).toEqual(game.playthrough.getView());
  again.playthrough.allow({ lantern: false });
  await again.save();
  expect((await saved()).map(({ version, lantern }) => [version, lantern])).toEqual([
    [1, undefined],
  ]);
});

test("a win by lantern keeps its mark through the summary, an export and an import", async () => {
  const games = gamesIn();
  const game = await openCave(games);
  game.playthrough.allow({ lantern: true });
  for (const word of ["cave", "art"]) game.playthrough.play({ type: "word", word });
  await game.save();
  const other = gamesIn();
  await importGames(other, (await exportInParts(games))[0].text);
  for (const each of [games, games, other]) {
    expect(await each.results()).toMatchObject([{ daily: DATE, stars: 3, lantern: true }]);
  }
});

test("a code or an embed can ask for it, and the puzzle stays the same", () => {
  const code = encodeSharedGame({ puzzle: CAVE, lantern: true });
  expect([code.slice(0, 3), encodeShareCode(CAVE).slice(0, 3)]).toEqual(["w3-", "w1-"]);
  expect(readSharedGame(code)).toEqual({ puzzle: CAVE, lantern: true });
  expect(readShareCode(code)).toEqual(CAVE);
  expect(encodeSharedGame({ puzzle: BRUSH, lantern: true })).toBe(encodeShareCode(BRUSH));
  const { element, iframe } = embedHtml("daily/tangle", "https://example.org/", { lantern: true });
  expect([element.includes('lantern="true"'), iframe.includes("lantern=true")]).toEqual([
    true,
    true,
  ]);
});

test("a set by lantern is another set, of version 2, and its runs resume in the dark", () => {
  const [plain, set] = [false, true].map((lantern) => newSet([CAVE], { settings: { lantern } }));
  expect([plain, set].map((each) => encodeSetCode(each).slice(0, 3))).toEqual(["s1-", "s2-"]);
  expect(setId(set)).not.toBe(setId(plain));
  expect([readSetCode(encodeSetCode(set)), loadSet(storeSet(set))]).toEqual([set, set]);
  const run = new SetRun(set, { name: "Ana", startedAt: 0 });
  const { view } = run.current.playthrough.play({ type: "step", direction: "south" });
  expect(unpackRun(set, packRun(run)).current.playthrough.getView()).toEqual(view);
});

test("a lantern on another game's save is refused, and not dropped", () => {
  const record = { id: "a", startedOn: DATE, startedAt: 0, updatedAt: 0, puzzle: BRUSH, moves: [] };
  expect(() => parseSave(writeSave({ ...record, lantern: true }))).toThrow("update WordTangle");
});

test("the frozen save, code and set open by lantern", () => {
  const { save, code, set } = JSON.parse(frozen("lantern-v3.json"));
  const { grid } = restoreGame(parseSave(save)).getView();
  expect(grid.map((row) => row.map((letter) => letter || "#").join(""))).toEqual([
    "VACAR",
    "#JQW#",
    "##Z##",
  ]);
  expect([readSharedGame(code).lantern, readSetCode(set).settings.lantern]).toEqual([true, true]);
});

test("release 2's saves replay to its stars, and its challenge links compare as they did", () => {
  const games = JSON.parse(frozen("scores-v2.json"));
  const scores = games.map(({ save }) => scoreOf(restoreGame(parseSave(save)).getView()));
  expect(scores.map(challengeCode)).toEqual(games.map(({ challenge }) => challenge));
  expect(new Set(scores.map(({ stars }) => stars)).size).toBe(4);
  for (const [at, { against }] of games.entries()) {
    expect(
      games.map(({ challenge }) => compareScores(scores[at], readChallenge(challenge))),
    ).toEqual(against);
  }
});

test("on every daily, whoever knows the answer never has to guess @slow", async () => {
  const schedule = builtInSchedule();
  const tally = { rounds: 0, start: 0, end: 0, guessedByNeighbours: 0 };
  for (let day = 0; day < SCHEDULE_DAYS; day++) {
    const { puzzle } = await schedule.puzzle("tangle", addDays(FIRST_DAILY, day));
    const game = restoreGame({ puzzle, lantern: true });
    const share = (grid) => grid.flat().filter(Boolean).length / grid.flat().length;
    const only = (cells) =>
      puzzle.grid.map((letters, row) =>
        letters.map((letter, column) =>
          cells.some((cell) => cell.row === row && cell.column === column) ? letter : "",
        ),
      );
    for (const [round, { answer }] of puzzle.rounds.entries()) {
      let [view, guessed] = [game.getView(), false];
      tally.start += share(view.grid);
      while (game.getView().results.length === round) {
        view = game.getView();
        const { path } = view;
        const steps = sureSteps(only(lanternLight(puzzle.grid, path, answer.length)), path, [
          ...answer,
        ]);
        expect(steps, `day ${day}, ${answer}`).toHaveLength(1);
        guessed ||=
          sureSteps(only([...path, ...waysOn(puzzle.grid, path)]), path, [...answer]).length === 0;
        game.play({ type: "tile", cell: steps[0] });
      }
      tally.end += share(view.grid);
      tally.guessedByNeighbours += Number(guessed);
      tally.rounds++;
    }
    expect(game.getView().stars).toBe(3);
  }
  const { rounds, start, end, guessedByNeighbours } = tally;
  const percent = (sum) => `${((100 * sum) / rounds).toFixed(1)}%`;
  console.info(
    `${rounds} rounds: ${percent(start)} lit at the start, ${percent(end)} by the last step.`,
  );
  console.info(`Lighting only the neighbours would force a guess in ${guessedByNeighbours}.`);
  // The board stays mostly dark, and a simpler light would fail this test.
  expect(end / rounds).toBeLessThan(0.42);
  expect(guessedByNeighbours).toBeGreaterThan(0);
}, 120_000);
