import { makeJumble } from "@wordtangle/core";
import { expect, it } from "vitest";
import { madeUpWords, playOn } from "../../../core/test/learner.ts";
import { memoryStore } from "../../test/stores.ts";
import { encodeShareCode, provePar, readShareCode } from "../index.ts";
import { makeSet } from "../make/index.ts";
import { encodeSetCode, proveSet, readSetCode, setId } from "../sets/index.ts";
import {
  encodePracticeCode,
  isPracticeCode,
  practiceLink,
  practiceList,
  practiceListOfSet,
  practiceTopics,
  readPracticeCode,
  SavedPractice,
  topicList,
} from "./index.ts";

const FRENCH = [
  { text: "l'école (f)", clue: "school" },
  { text: "le chat", clue: "cat" },
];

it("a link carries a list whole, and opening it again joins the same practice", async () => {
  const options = { title: "Unité 1", language: "fr", accents: "lenient", reverse: true } as const;
  const list = practiceList(FRENCH, { ...options, source: "a", revised: 5 });
  const link = practiceLink(list, "https://example.org/");
  expect([readPracticeCode(link), isPracticeCode(link)]).toEqual([list, true]);
  const saved = new SavedPractice(memoryStore());
  for (const each of [link, link]) await saved.start(readPracticeCode(each));
  expect(await saved.lists()).toHaveLength(1);
});

it("a link that is cut short, newer, another kind or too large is refused", () => {
  const code = encodePracticeCode(practiceList(FRENCH));
  expect(() => readPracticeCode(code.slice(0, -3))).toThrow("damaged or cut short");
  expect(() => readPracticeCode(code.replace("l1", "l2"))).toThrow("update WordTangle");
  expect(() => readPracticeCode("s1-abc")).toThrow("not the link or code of a list");
  const long = madeUpWords(1_100).map(({ text }) => ({ text, clue: "x".repeat(1_000) }));
  expect(() => encodePracticeCode(practiceList(long))).toThrow("limit of 1 MB");
});

it("a list with no source is known again by its words, in any order", () => {
  const ids = [FRENCH, FRENCH.toReversed(), FRENCH.slice(1)].map((words) => practiceList(words).id);
  expect([ids[0] === ids[1], ids[0] === ids[2]]).toEqual([true, false]);
});

it("a set becomes a list of its words as they were written", async () => {
  const entries = [
    { answer: "don't", clue: "Do not" },
    { answer: "ice cream", clue: "Cold treat" },
  ];
  const { set } = await makeSet(entries, { seed: 1, title: "Week 1" });
  expect(practiceListOfSet(set)).toMatchObject({
    title: "Week 1",
    words: entries.map(({ answer, clue }) => ({ text: answer, clue })),
  });
});

it("a test in both directions becomes a list in its first, with its way with accents", async () => {
  const options = { seed: 1, as: "spell", direction: "both", accents: "lenient" } as const;
  const { set } = await makeSet(FRENCH, options);
  expect(set.games).toHaveLength(2);
  expect(practiceListOfSet(set)).toMatchObject({ words: FRENCH, accents: "lenient" });
});

it("every topic is a list that can be practised @slow", async () => {
  const topics = await practiceTopics();
  expect(topics).toContainEqual(expect.objectContaining({ name: "sea-life", title: "Sea life" }));
  for (const { name, words } of topics) expect((await topicList(name)).words).toHaveLength(words);
  const { session } = await new SavedPractice(memoryStore()).start(await topicList("Sea life"));
  playOn(session);
  expect(session.getView().practised).toHaveLength(6);
  await expect(topicList("moon")).rejects.toThrow("The topics are animals, art,");
});

it("a plain Jumble stays plain in a set's code and a link, which alone need newer versions", async () => {
  const make = async (plain) => (await makeSet(["planet"], { seed: 1, as: "jumble", plain })).set;
  const [plain, full] = [await make(true), await make(false)];
  const codes = [plain, full].flatMap((set) => [encodeSetCode(set), encodeShareCode(set.games[0])]);
  expect(codes.map((code) => code.slice(0, 2))).toEqual(["s2", "w3", "s1", "w1"]);
  expect(await proveSet(readSetCode(codes[0]), { makeJumble })).toEqual(plain);
  expect(await provePar(readShareCode(codes[1]), { makeJumble })).toEqual(plain.games[0]);
  const { plain: _, ...sameLetters } = plain.games[0];
  expect(setId({ ...plain, games: [sameLetters] })).not.toBe(setId(plain));
  expect(() => encodeSetCode({ ...full, games: [{ ...full.games[0], plain: true }] })).toThrow(
    "plain",
  );
});
