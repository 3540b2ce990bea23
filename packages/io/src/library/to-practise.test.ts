import { expect, it } from "vitest";
import { practiceLanguages, suitsReverse } from "../practice/internal.ts";
import { gamesOfList, listOfWords, type SavedList } from "./index.ts";
import { practiceListOfSaved, withKind, withLayout } from "./internal.ts";
import { loadVersion, versionText } from "./list-format.ts";

const PETS = listOfWords("Pets", [
  { text: "el perro", clue: "dog" },
  { text: "el gato", clue: "cat" },
]);
const WHOLE = { id: "a", week: null };

it("a saved list stays one practice as it is edited, and each week is another", () => {
  const rows = PETS.rows.map((row, at) => ({ ...row, group: `Week ${at + 1}` }));
  const edited = { ...PETS, title: "Animals", rows };
  const week = practiceListOfSaved(edited, { id: "a", week: "Week 2" });
  expect(practiceListOfSaved(edited, WHOLE).id).toBe(practiceListOfSaved(PETS, WHOLE).id);
  expect(week).toMatchObject({ title: "Week 2", words: [{ text: "el gato" }] });
  expect(week.id).not.toBe(practiceListOfSaved(PETS, WHOLE).id);
});

it("translations suit the other direction, which turns the languages round, and definitions do not", () => {
  const list = { ...practiceListOfSaved(PETS, WHOLE), language: "es", clueLanguage: "en" };
  const withClues = (clue: string) => ({ ...list, words: [{ ...list.words[0]!, clue }] });
  expect([list, withClues(""), withClues("It barks at the postman")].map(suitsReverse)).toEqual([
    true,
    false,
    false,
  ]);
  expect(practiceLanguages({ ...list, reverse: true }, "fr")).toEqual({
    answers: "en",
    clues: "es",
  });
});

it("Jumbles are plain when first chosen, and a list of the full game keeps it", async () => {
  const isPlain = async (list: SavedList) => "plain" in (await gamesOfList(list)).puzzles[0]!;
  const thereAndBack = (list: SavedList) => withKind(withKind(list, "tangle"), "jumble");
  const [plain, full] = [withKind(PETS, "jumble"), withLayout(PETS, { kind: "jumble" })];
  const lists = [plain, thereAndBack(plain), full, thereAndBack(full)];
  expect(await Promise.all(lists.map(isPlain))).toEqual([true, true, false, false]);

  const stored = [plain, withKind(plain, "tangle"), thereAndBack(full)].map((list) =>
    JSON.parse(versionText({ id: "a", changedAt: 1, follows: [] }, { ...list, source: null })),
  );
  expect(stored.map(({ version }) => version)).toEqual([2, 1, 1]);
  expect(stored.map((data) => loadVersion(data).list.layout.plain)).toEqual([
    true,
    undefined,
    undefined,
  ]);
});
