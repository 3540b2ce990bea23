import { InputError, markSpelling } from "@wordtangle/core";
import { expect, it } from "vitest";
import { memoryStore } from "../test/stores.ts";
import { gamesOfList } from "./library/index.ts";
import { openSavedGames } from "./node/index.ts";
import { practiceLink, practiceList, SavedPractice } from "./practice/index.ts";
import { readResultsText } from "./results/index.ts";

const WORDS = [{ text: "el perro", clue: "dog" }];
const wrong = (value: unknown): never => value as never;

it.each<[string, () => unknown]>([
  ["the words, pass strings", () => markSpelling("el pero", wrong(WORDS[0]))],
  ["marking, pass { accents", () => markSpelling("nino", "niño", wrong("lenient"))],
  ["options, pass { title", () => practiceList(WORDS, wrong("Spanish"))],
  ["list, pass practiceList(words)", () => practiceLink(wrong(WORDS), "https://example.org/")],
  ["store, pass a SaveStore, such as folderStore", () => new SavedPractice(wrong("saves"))],
  ["now, pass a function", () => new SavedPractice(memoryStore(), { now: wrong(0) })],
  [
    "options, pass { learner",
    () => new SavedPractice(memoryStore()).start(practiceList(WORDS), wrong("Ana")),
  ],
  ["bytes, pass the file's contents", () => readResultsText(wrong("a.csv"), "a.csv")],
  ["list, pass a SavedList", () => gamesOfList(wrong({ entries: WORDS }))],
  ["folder, pass its path", () => openSavedGames(wrong(undefined))],
])("a caller that the types do not check is told: For %s", async (advice, call) => {
  const outcome = (async () => call())();
  await expect(outcome).rejects.toThrow(InputError);
  await expect(outcome).rejects.toThrow(`For ${advice}`);
});
