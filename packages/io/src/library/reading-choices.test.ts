import { expect, it } from "vitest";
import { changedChoices, withAnswersIn, withCluesIn } from "./reading-choices.ts";
import { PLAIN_READING } from "./saved-list.ts";

it("swaps the columns when one is given the other's use", () => {
  const reading = { ...PLAIN_READING, answerColumn: 1, clueColumn: 2 };
  expect(withAnswersIn(2, reading)).toEqual({ answerColumn: 2, clueColumn: 1 });
  expect(withCluesIn(1, reading)).toEqual({ answerColumn: 2, clueColumn: 1 });
  expect(withCluesIn(0, reading)).toEqual({ answerColumn: 1, clueColumn: "none" });
  expect(withAnswersIn("all", reading)).toEqual({ answerColumn: "all" });
});

it("forgets the chosen columns only when they may shift", () => {
  const chosen = { answerColumn: 2, header: true };
  expect(changedChoices(chosen, { header: false })).toEqual({ answerColumn: 2, header: false });
  expect(changedChoices(chosen, { separator: ";" })).toEqual({ header: true, separator: ";" });
});
