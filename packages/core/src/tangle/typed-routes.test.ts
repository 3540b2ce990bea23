import { expect, it } from "vitest";
import { extendRoutes, keyMeans, type Route, splitAtFork } from "./typed-routes.ts";

const GRID = ["XAD", "DEA", "XAB"].map((row) => [...row]);
const at = (column: number, row: number) => ({ column, row });
const PATH = [at(0, 1), at(1, 1)];

const typed = (keys: string): readonly Route[] =>
  [...keys].reduce<readonly Route[]>(
    (routes, key) => extendRoutes(GRID, PATH, routes, (letter) => keyMeans(key, letter)),
    [[]],
  );

it("narrows the routes letter by letter, and never reuses a tile", () => {
  expect(["a", "ad", "ada", "ae", "d"].map((keys) => typed(keys).length)).toEqual([3, 2, 2, 0, 0]);
  expect(typed("ax")).toEqual([
    [at(1, 0), at(0, 0)],
    [at(1, 2), at(0, 2)],
  ]);
});

it("is sure of just the tiles that every route begins with", () => {
  const [a, b, c] = [at(0, 0), at(1, 0), at(0, 1)];
  expect(
    splitAtFork([
      [a, b],
      [a, c],
    ]),
  ).toEqual({ sure: [a], open: [[b], [c]] });
  expect(splitAtFork([[a, b]])).toEqual({ sure: [a, b], open: [] });
  expect(splitAtFork([[], []])).toEqual({ sure: [], open: [] });
});
