import { expect, it } from "vitest";
import { makeJumble } from "./deal.ts";
import { JumblePlaythrough } from "./jumble-playthrough.ts";
import { placeOfTyped } from "./typing.ts";

it("a typed letter is looked for from its place on, and a plain one means the accent that belongs", () => {
  const game = new JumblePlaythrough(
    makeJumble({ solution: "pájaro", scrambled: "pajroá", plain: true }),
  );
  expect(placeOfTyped(game, "a", 1)).toBe(5);
  expect(placeOfTyped(game, "a", 0)).toBe(1);
  expect(placeOfTyped(game, "R", 1)).toBe(3);
  expect(["p", "Enter"].map((key) => placeOfTyped(game, key, 1))).toEqual([null, null]);
});
