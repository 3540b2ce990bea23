import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readWordList } from "./index.ts";

// The command's tests make games of the same cases. These hold the reader alone to them, quickly.
const FOLDER = new URL("../../test/fixtures/list-cases/", import.meta.url);
const CASES = JSON.parse(readFileSync(new URL("expected.json", FOLDER), "utf8")).filter(
  ({ flags = [], orSays }) => flags.every((flag) => flag === "--groups") && orSays !== "encoding",
);

test.each(CASES)("$file", async ({ file, flags, clues = {}, games, title, noClueHas }) => {
  const list = await readWordList(readFileSync(new URL(file, FOLDER)));
  const found = list.entries.map(({ word, reading, clue }) => [reading ?? word, clue]);
  expect(Object.fromEntries(found)).toMatchObject(clues);
  const groups = (flags ? list.groups : [list]).map(({ entries }) =>
    entries.map(({ word }) => word),
  );
  if (games) expect(groups).toEqual(games);
  if (title) expect(list.title).toBe(title);
  if (noClueHas) expect(found.join()).not.toContain(noClueHas);
  expect(list.warnings.filter(({ code }) => /^(?:columns|row)-unsure|rival/.test(code))).toEqual(
    [],
  );
});
