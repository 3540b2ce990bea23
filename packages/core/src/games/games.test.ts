import { expect, test } from "vitest";
import { after, puzzleOf, small } from "../../test/games.ts";
import {
  ALL_KINDS,
  buildGame,
  describeGame,
  GAMES,
  Game,
  GameDescriptor,
  GameRunner,
  isKind,
  isReleasedKind,
  JUMBLE,
  KINDS,
  listEntry,
  makeJumble,
  restoreGame,
  shareText,
  TANGLE,
  TanglePlaythrough,
} from "../index.ts";

const house = makeJumble({ solution: "house", scrambled: "ohues" });

test("each kind has its own entry", () => {
  expect(ALL_KINDS.map((kind) => GAMES[kind].kind)).toEqual(ALL_KINDS);
  expect(KINDS).toEqual(["thread", "tangle", "jumble"]);
  expect(["tangle", "jumble", "toString"].map(isKind)).toEqual([true, true, false]);
  expect(["tangle", "jumble", "thread"].map(isReleasedKind)).toEqual([true, true, false]);
});

test("further means more solved, not more moves", () => {
  expect(["eu?eu?e", "es"].map((keys) => TANGLE.progress(after(small(), keys)))).toEqual([0, 1]);
  const swap = (i: number) => ({ type: "step", step: { op: "swap", i, j: i + 1 } }) as const;
  const views = [[swap(0)], [swap(0), swap(3)]].map((moves) =>
    JUMBLE.restore(house, moves).getView(),
  );
  expect(views.map(JUMBLE.progress)).toEqual([0, 1]);
  expect(JUMBLE.label(views[0])).toBe("houes");
  expect(TANGLE.label(after(small(), ""))).toBe("Hint 3");
});

test("a shared result can be translated", () => {
  const catalogue = { "tangle.score": ({ solved, rounds }) => `${solved} de ${rounds}` };
  expect(shareText(TANGLE, after(small(), "essee"), "", catalogue)).toMatch(/\n\d de 2$/);
});

test("a playthrough exposes its puzzle, however it was started", () => {
  const puzzle = { ...small(3), title: "Small" };
  expect(new TanglePlaythrough(puzzle).puzzle).toEqual(puzzle);
  expect(new TanglePlaythrough(describeGame(puzzle)).puzzle).toEqual(puzzle);
  expect(restoreGame({ puzzle: house }).puzzle).toBe(house);
  const tiles = buildGame(small()).getTiles();
  const byHand = new Game(4, 3, tiles, ["Hint 3", "Hint 3"], ["TEN", "LIP"], [tiles[0], tiles[9]]);
  expect(new TanglePlaythrough(new GameDescriptor(byHand, null)).puzzle).toEqual(small());
});

test("a whole word is played as its steps, or not at all", () => {
  const game = new TanglePlaythrough(puzzleOf("NIÑA/XXOX", ["NIÑO 0 0"]));
  const play = (word: string) => game.play({ type: "word", word });
  expect([play("nin").code, play("nine").code]).toEqual(["move.word-length", "move.no-such-word"]);
  expect(game.getMoves()).toEqual([]);
  expect(play("niña").view.verdict).toBe("incorrect");
  expect(play("niño").reason).toBe("guess-full");
  game.play({ type: "undo" });
  expect(play("nino").view.status).toBe("won");
  expect(restoreGame({ puzzle: game.puzzle, moves: game.getMoves() }).getView()).toEqual(
    game.getView(),
  );
});

test("half a move is refused, not thrown", () => {
  const game = new TanglePlaythrough(small());
  const reasons = [undefined, { type: "tile" }, { type: "hint" }].map(
    (move) => game.play(move).reason,
  );
  expect(reasons).toEqual(Array(3).fill("unknown-move"));
});

test("a queue of restored games runs until the player leaves one", async () => {
  const queue = [small(), house, small()].map((puzzle) => restoreGame({ puzzle }));
  const endings = await GameRunner.runPlaythroughs(queue, {
    play: (game, index) => void (index === 0 && game.play({ type: "give-up" })),
  });
  expect(endings.map(({ kind, status }) => `${kind} ${status}`)).toEqual([
    "tangle lost",
    "jumble playing",
  ]);
});

test("a game that is not made from lists is refused by the tables of those that are", () => {
  const table = { thread: 1, tangle: 2, jumble: 3 };
  expect(listEntry(table, "tangle")).toBe(2);
  expect(() => listEntry(table, "chess")).toThrow(
    'one of thread, tangle, jumble, spell, not "chess"',
  );
});
