import { describe, expect, test } from "vitest";
import { smallTiles } from "../../test/games.ts";
import { CharacterTracker, Game, GameDescriptor, Guess, Tile } from "../index.ts";

describe("Tile", () => {
  const [north, south, east, west] = [..."NSEW"].map((letter) => new Tile(letter));

  test("has a letter, and no neighbours until it is initialised", () => {
    const tile = new Tile("A");
    expect([tile.getLetter(), tile.wasInitialized(), tile.hasNeighbor(north)]).toEqual([
      "A",
      false,
      false,
    ]);
  });

  test("has exactly its four neighbours, by identity", () => {
    const tile = new Tile("A");
    tile.initialize(north, south, east, west);
    expect([north, south, east, west].every((other) => tile.hasNeighbor(other))).toBe(true);
    expect(tile.hasNeighbor(new Tile("N"))).toBe(false);
    expect(tile.hasNeighbor(tile)).toBe(false);
  });

  test("takes only its first initialisation, and null is never a neighbour", () => {
    const tile = new Tile("A");
    tile.initialize(null, null, null, null);
    tile.initialize(north, south, east, west);
    expect([tile.wasInitialized(), tile.hasNeighbor(north), tile.hasNeighbor(null)]).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("in a grid, edges do not wrap and diagonals do not count", () => {
    const tiles = smallTiles();
    const neighbours = (at: number) =>
      tiles.flatMap((tile, other) => (tiles[at].hasNeighbor(tile) ? [other] : []));
    expect([0, 3, 4, 5, 11].map(neighbours)).toEqual([
      [1, 4],
      [2, 7],
      [0, 5, 8],
      [1, 4, 6, 9],
      [7, 10],
    ]);
  });
});

describe("Game", () => {
  const tiles = smallTiles();
  const answers = ["TEN", "LIP"];
  const game = new Game(4, 3, tiles, ["X", "Rim"], answers, [tiles[0], tiles[9]]);

  test("gives its size and its rounds, counted from 0", () => {
    expect([game.getWidth(), game.getHeight(), game.getNumberOfRounds()]).toEqual([4, 3, 2]);
    expect([game.getAnswer(1), game.getHint(1)]).toEqual(["LIP", "Rim"]);
  });

  test.each([-1, 2, 0.5])("gives null for round %d", (round) => {
    expect([game.getAnswer(round), game.getHint(round), game.getStart(round)]).toEqual([
      null,
      null,
      null,
    ]);
  });

  test("gives the very tiles that were passed in", () => {
    expect(game.getTiles()).toBe(tiles);
    expect(game.getStart(1)).toBe(tiles[9]);
  });

  test("keeps its rounds when the caller's array changes", () => {
    answers[0] = "NET";
    expect(game.getAnswer(0)).toBe("TEN");
  });

  test("pairs with a tracker, or with none, in a descriptor", () => {
    const tracker = new CharacterTracker();
    expect(new GameDescriptor(game, tracker).getGame()).toBe(game);
    expect(new GameDescriptor(game, tracker).getUndoTracker()).toBe(tracker);
    expect(new GameDescriptor(game, null).getUndoTracker()).toBeNull();
  });
});

describe("Guess", () => {
  const tiles = smallTiles();
  const add = (guess: Guess, ...places: number[]) => places.map((at) => guess.addTile(tiles[at]));

  test("has the three status constants", () => {
    expect([Guess.INCORRECT, Guess.INCOMPLETE, Guess.CORRECT]).toEqual([-1, 0, 1]);
  });

  test("starts with one empty slot per letter", () => {
    const guess = new Guess("AÑO");
    expect([guess.getTiles(), guess.getLastTile(), `${guess}`]).toEqual([
      [null, null, null],
      null,
      "___",
    ]);
    expect(guess.contains(null)).toBe(false);
  });

  test("is incomplete until it is full, then correct or incorrect", () => {
    expect(add(new Guess("NOR"), 5, 6, 7)).toEqual([0, 0, 1]);
    expect(add(new Guess("NOR"), 11, 10, 9)).toEqual([0, 0, -1]);
  });

  test("adds no tile twice, no stranger and nothing once full, yet gives its status", () => {
    const guess = new Guess("NOR");
    expect(add(guess, 5, 6, 5, 6, 3, 8)).toEqual([0, 0, 0, 0, 0, 0]);
    expect(`${guess}`).toBe("NO_");
    expect(add(guess, 7, 3)).toEqual([1, 1]);
    expect(guess.getLastTile()).toBe(tiles[7]);
  });

  test("removes its last tile, if it has one", () => {
    const guess = new Guess("NOR");
    guess.removeTile();
    add(guess, 5, 6);
    guess.removeTile();
    expect([guess.contains(tiles[5]), guess.contains(tiles[6]), `${guess}`]).toEqual([
      true,
      false,
      "N__",
    ]);
    expect(guess.getTiles()[0]).toBe(tiles[5]);
  });
});

describe("CharacterTracker", () => {
  test("counts each of A to Z from 0, and may go below zero", () => {
    const tracker = new CharacterTracker();
    tracker.increase("A");
    tracker.reduce("Z");
    expect(tracker.getAlphabet().map((letter) => tracker.getCount(letter))).toEqual([
      1,
      ...Array(24).fill(0),
      -1,
    ]);
  });

  test("sets every count at once", () => {
    const tracker = new CharacterTracker();
    tracker.setAll(7);
    expect([tracker.getCount("A"), tracker.getCount("Z")]).toEqual([7, 7]);
  });

  test("maps A to 0 and Z to 25", () => {
    expect([..."AMZ"].map(CharacterTracker.toIndex)).toEqual([0, 12, 25]);
  });

  test.each(["a", "@", "[", "Ñ", "", "AB"])("refuses %j", (character) => {
    expect(() => CharacterTracker.toIndex(character)).toThrow("not a letter from A to Z");
    expect(() => new CharacterTracker().increase(character)).toThrow(
      "not in the tracker's alphabet",
    );
  });

  test("takes another alphabet", () => {
    const tracker = new CharacterTracker("ÑΩあ");
    tracker.increase("Ω");
    expect([..."ÑΩあ"].map((letter) => tracker.getCount(letter))).toEqual([0, 1, 0]);
    expect(() => tracker.getCount("A")).toThrow();
  });
});
