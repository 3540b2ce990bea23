import { expect, test } from "vitest";
import { SeededRandom, shuffled } from "./random.ts";

const draws = (seed: string | number, max: number, length: number) => {
  const random = new SeededRandom(seed);
  return Array.from({ length }, () => random.getRandomInteger(max));
};

test("a seed gives one known sequence on every platform", () => {
  expect(draws("tangle", 1000, 6)).toMatchInlineSnapshot(`
    [
      895,
      704,
      115,
      36,
      516,
      810,
    ]
  `);
  expect(draws(42, 1000, 6)).toEqual(draws("42", 1000, 6));
  expect(draws(42, 1000, 6)).not.toEqual(draws(43, 1000, 6));
});

test("draws are uniform on 0 to max - 1", () => {
  const counts = [0, 0, 0, 0, 0, 0];
  for (const draw of draws(1, 6, 30_000)) counts[draw]++;
  expect(counts).toHaveLength(6);
  for (const count of counts) expect(Math.abs(count - 5000)).toBeLessThan(250);
});

test("a range that does not divide 2³² favours no part of it", () => {
  const low = draws(1, 3 * 2 ** 30, 6000).filter((draw) => draw < 2 ** 30);
  expect(Math.abs(low.length - 2000)).toBeLessThan(150);
});

test.each([0, -1, 1.5, Number.NaN])("a range of %d is refused", (max) => {
  expect(() => new SeededRandom(1).getRandomInteger(max)).toThrow(/whole number from 1/);
});

test("shuffling reaches every order", () => {
  const random = new SeededRandom(1);
  const orders = new Set(Array.from({ length: 100 }, () => shuffled([1, 2, 3], random).join("")));
  expect(orders.size).toBe(6);
});
