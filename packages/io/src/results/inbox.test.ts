import { type GameSet, newSet } from "@wordtangle/core";
import { expect, test } from "vitest";
import { refuse } from "../../test/saved-games.ts";
import { mixedSet, runWith } from "../../test/sets.ts";
import { cafe, memoryStore } from "../../test/stores.ts";
import { Library, newList } from "../library/index.ts";
import { encodeResultCode, encodeSetCode, type HandedIn, setLink } from "../sets/index.ts";
import { countPupils, listLike, optionsLike, ResultsInbox, setToShow } from "./internal.ts";

const [week1, week2] = ["Week 1", "Week 2"].map((title) => newSet([cafe()], { title }));
const linkOf = (set: GameSet) => setLink(set, "https://example.org/");
const codeOf = (name: string, letters = "ff", startedAt = 1, set = week1) =>
  encodeResultCode(runWith(set, name, letters, startedAt));
const names = (results: readonly HandedIn[]) => results.map(({ name }) => name);

function teacher(store = memoryStore()) {
  let clock = 0;
  const library = new Library(memoryStore(), { now: () => ++clock });
  const handOut = async (...sets: GameSet[]) => {
    const id = await library.add(newList());
    for (const set of sets) await library.keepSet(id, encodeSetCode(set));
    return id;
  };
  return { library, store, handOut, inbox: new ResultsInbox(library, store, (set) => set.title) };
}

test("a set's link and its codes meet in one list, whichever is pasted first", async () => {
  const texts = [`${linkOf(week1)}.`, codeOf("Ana")];
  for (const order of [texts, texts.toReversed(), [texts.join(" ")], [...texts, ...texts]]) {
    const { inbox, library } = teacher();
    for (const text of order) await inbox.file(text);
    expect(await library.lists()).toMatchObject([{ title: "Week 1", words: ["CAFÉ", "ROW"] }]);
    expect(await library.allSets()).toMatchObject([{ results: [codeOf("Ana")] }]);
    expect(await inbox.waiting()).toEqual([]);
  }
});

test("a chat's repeats, strangers and damaged codes are each accounted for", async () => {
  const { inbox, handOut } = teacher();
  await handOut(week1);
  await inbox.file(codeOf("Ana"));
  const chat = [
    ...[linkOf(week2), linkOf(week2).slice(0, -2), codeOf("Ana"), codeOf("Bo"), codeOf("Bo")],
    ...[`Cy's dad: ${codeOf("Cy").slice(0, -2)}`, codeOf("Di", "f", 1, mixedSet())],
  ];
  const { sets, repeats, foreign, problems } = await inbox.file(chat.join("\n"));
  expect(sets.map(({ added }) => names(added))).toEqual([["Bo"], []]);
  expect(repeats).toBe(2);
  expect(problems).toMatchObject([{ line: 6, text: expect.stringMatching(/^Cy's dad: r1-/) }]);
  expect(names(await inbox.waiting())).toEqual(["Di"]);
  await inbox.forget(foreign);
  expect(await inbox.waiting()).toEqual([]);
});

test("of lists that share a set, the one in hand is first and a deleted one last", async () => {
  const { inbox, library, handOut } = teacher({ ...memoryStore(), entries: refuse });
  const [first, second, deleted] = [
    await handOut(week1),
    await handOut(week1),
    await handOut(week1),
  ];
  await library.keepSet(deleted, "s9-from-a-later-release");
  await library.delete(deleted);
  const homeOf = async (name: string, listId?: string) =>
    (await inbox.file(codeOf(name), listId)).sets[0].handedOut.listId;
  expect([await homeOf("Ana"), await homeOf("Bo", first)]).toEqual([second, first]);
  expect(await homeOf("Cy", deleted)).toBe(deleted);
});

test("a removed attempt stays out of every later paste, until it is brought back", async () => {
  const { inbox, library, handOut, store } = teacher();
  await handOut(week1);
  const kept = [codeOf("Sam", "mm", 2), codeOf("Ana")];
  const chat = [codeOf("Sam", "f"), codeOf("sam"), ...kept].join("\n");
  const held = async () => (await library.allSets())[0];
  await inbox.file(chat);
  expect(countPupils(await held())).toBe(2);
  const removed = await inbox.remove(await held(), codeOf("sam"));
  expect(await inbox.file(chat)).toMatchObject({ sets: [{ added: [], removed: [{}, {}] }] });
  expect((await held()).results).toEqual(kept);
  expect([...store.files].join()).not.toContain("r1-");
  await inbox.bringBack(await held(), removed);
  expect((await held()).results).toHaveLength(4);
  expect(store.files.size).toBe(0);
});

test("a week's own table is shown, even while another has all the results", async () => {
  const { inbox, library, handOut } = teacher();
  const noHints = newSet([cafe()], { title: "Week 1", settings: { hints: false } });
  const id = await handOut(week1, noHints, week2);
  const shown = async (title?: string) => setToShow(await library.sets(id), title).code;
  expect(await shown()).toBe(encodeSetCode(week2));
  await inbox.file(codeOf("Ana"));
  expect(await shown("Week 2")).toBe(encodeSetCode(week2));
  for (const title of ["Week 1", "Week 3", undefined]) {
    expect(await shown(title)).toBe(encodeSetCode(week1));
  }
});

test("words are asked again in their set's game and language, but never as a Thread", () => {
  const { games, settings } = mixedSet();
  expect(optionsLike(newSet([games[2]])).as).toBe("tangle");
  const list = listLike(newSet([games[4]], { settings }), "Again", [{ text: "ILIK", clue: "" }]);
  expect(list).toMatchObject({ layout: { kind: "jumble", language: "tr" }, settings });
});

test("a damaged code in a mail is shown with its own sender, and with nobody else's", async () => {
  const cut = (name: string): string => codeOf(name).slice(0, -2);
  const mails = [
    `From: Ana Ruiz\nTo: Miss <m@x.org>\nSubject: French\n\nHere: ${cut("Ana")}`,
    `Bo Li <bo@x.org>\n09:14\nto me\n${cut("Bo")}`,
    `De : Cy\n${codeOf("Cy")}`,
    cut("Di"),
  ];
  const { problems } = await teacher().inbox.file(mails.join("\n\n"));
  expect(problems.map(({ text }) => text.split("r1-")[0])).toEqual([
    "From: Ana Ruiz … Here: ",
    "Bo Li <bo@x.org> … ",
    "",
  ]);
});
