import { InputError, newSet } from "@wordtangle/core";
import { expect, test } from "vitest";
import { POND } from "../../test/worksheet-puzzles.ts";
import { contestText, readContest } from "./contest-document.ts";

const SET = newSet([POND]);
const STORED =
  '{"format":"wordtangle-contest","version":1,"teams":["<b>Owls","ברווזים"],"answers":"board","seconds":30,"moves":["wrong","right"]}';

test("a stored contest opens whole", () => {
  expect(contestText(readContest(SET, STORED))).toBe(STORED);
});

test.each([
  ['"version":1', '"version":2'],
  ['"wrong"', '"next"'],
  ['"<b>Owls",', ""],
  ["30", '30,"more":1'],
  ["]}", ""],
])("a contest with %s changed to %s is refused", (from, to) => {
  expect(() => readContest(SET, STORED.replace(from, to))).toThrow(InputError);
});
