import { type GameSet, newSet } from "@wordtangle/core";
import { describe, expect, it } from "vitest";
import { DAY, fullList, shelf } from "../../test/library.ts";
import { frozen, runWith, satTest } from "../../test/sets.ts";
import { memoryStore } from "../../test/stores.ts";
import { Library } from "../library/index.ts";
import { makeSet, makeSpell } from "../make/index.ts";
import { encodeResultCode, readSetCode } from "../sets/index.ts";
import { markbookCsv, readRegister, tabulateMarkbook, tabulateResults } from "./index.ts";
import {
  assign,
  assignEarlier,
  assignmentsOf,
  averageOf,
  claimFiled,
  eraseClass,
  everyoneIn,
  keepHandedOut,
  missingFrom,
  ownWork,
  ResultsInbox,
  readClassBook,
  saveClass,
  settle,
  tableOf,
  unassign,
  withHandingIn,
  wordsToLearn,
  wordsToReteach,
} from "./internal.ts";

function testOf(title: string, words: string, clue = "A clue"): GameSet {
  const entries = words
    .split(" ")
    .map((text, at) => ({ text, clue: `${clue} ${text.length}${at}` }));
  return newSet(makeSpell(entries).puzzles, { title });
}

const ONE = testOf("Week 1", "badge edge hedge");
const CORRECTED = testOf("Week 1", "hedge badge edge", "A better clue");
const TWO = testOf("=Week 2", "edge ledge");
const code = (set: GameSet, name: string, marks: string, at?: number): string =>
  encodeResultCode(runWith(set, name, marks, at));

async function school(files = new Map<string, string>()) {
  const { library, state } = shelf(files);
  const listId = await library.add(await fullList());
  const inbox = new ResultsInbox(library, memoryStore(), () => "");
  const book = async (id: string) => (await readClassBook(library, id))!;
  const addClass = async (name: string, register: string, ...sets: GameSet[]) => {
    const id = await saveClass(library, name, readRegister(register));
    for (const set of sets) await give(id, set);
    return id;
  };
  const give = async (id: string, set: GameSet) => {
    await keepHandedOut(library, listId, set);
    await assign(library, (await book(id)).saved, set, { listId, at: state.clock++ });
  };
  const marks = async (id: string) =>
    (await book(id)).pupils.map(({ sets }) => sets.map((mark) => mark?.unaided ?? "-").join(""));
  const file = (...codes: string[]) => inbox.file(codes.join("\n"));
  return { library, state, files, listId, book, addClass, give, marks, file };
}

describe("a markbook of some text", () => {
  const text = [
    code(ONE, "zoe", "ffm"),
    code(CORRECTED, "Ruiz Ana", "mfh"),
    code(TWO, "ZOË", "ff", 2),
    code(TWO, "Zoë Ray", "fm", 1),
    code(TWO, "Zed", "mm"),
    code(testOf("Other", "cat"), "Bo", "f"),
  ].join("\n");
  const register = readRegister("Zoë Ray\nAna Ruiz\n=1+1");

  it("has a row for each pupil, a blank for missing work, and one CSV", async () => {
    const book = await tabulateMarkbook(register, [[CORRECTED, ONE], TWO], text);
    expect(markbookCsv(book)).toBe(
      `\ufeffName,Week 1 (out of 3),"'=Week 2 (out of 2)"\r\nZoë Ray,2,1\r\nAna Ruiz,1,\r\n"'=1+1",,\r\n`,
    );
    expect(book.unmatched).toEqual(["Zed"]);
    expect(book.problems).toMatchObject([{ code: "result.foreign", line: 6 }]);
    expect(missingFrom(book, 1)).toEqual(["Ana Ruiz", "=1+1"]);
    expect(everyoneIn(text, [ONE, TWO]).pupils).toEqual(["Zed", "zoe", "Zoë Ray"]);
  });

  it("heads an untitled set's column with its first words", async () => {
    const sets = [testOf("", "badge edge hedge ledge"), testOf("", "cat dog")];
    expect(markbookCsv(await tabulateMarkbook(register, sets, ""))).toContain(
      'Name,"badge, edge, hedge (out of 4)","cat, dog (out of 2)"',
    );
  });

  it("tells apart the columns of one title", async () => {
    const words = [{ answer: "cat", clue: "Pet" }];
    const { set: games } = await makeSet(words, { as: "jumble", seed: 1, title: "Week 1" });
    const sets = [games, ONE, testOf("Week 1", "cat"), testOf("Week 2", "cat")];
    expect(markbookCsv(await tabulateMarkbook(register, sets, ""))).toContain(
      "Week 1 (out of 1),Week 1 · test (out of 3),Week 1 · test (2) (out of 1),Week 2 (out of 1)",
    );
  });

  it("reteaches what a quarter of the class got wrong, or else whatever anyone did", () => {
    const reteach = (...marks: string[]): string[] => {
      const codes = marks.map((each, at) => code(ONE, `Pupil ${at}`, each));
      return wordsToReteach(tabulateResults(ONE, codes.join("\n"))).map(({ text }) => text);
    };
    expect(reteach("mff", "fmf", "fhf", "fff", "fff")).toEqual(["edge"]);
    expect(reteach("mff", "fmf", "fff", "fff", "fff")).toEqual(["badge", "edge"]);
  });

  it("puts a corrected set's results in one table, word by word", () => {
    const sat = encodeResultCode(satTest(ONE, "Cy", ["baj"]));
    const { pupils } = tabulateResults(CORRECTED, `${text}\n${sat}`, { earlier: [ONE] });
    expect(pupils.map(({ words }) => words.map((word) => word.wrote ?? word.outcome))).toEqual([
      ["found", "baj", "found"],
      ["missed", "found", "hinted"],
      ["missed", "found", "found"],
    ]);
    expect(() => tabulateResults(ONE, "", { earlier: [TWO] })).toThrow("same title");
  });
});

describe("a class in the library", () => {
  it("keeps one column when a clue is corrected, and remembers a settled name", async () => {
    const { library, book, addClass, give, marks, file } = await school();
    const id = await addClass("4B", "Benjamin Ross\nSam Black\nSam Brown", ONE, TWO);
    await give(id, CORRECTED);
    await file(code(ONE, "Benny", "fff"), code(CORRECTED, "Sam", "fmm"), code(ONE, "Zed", "fff"));
    expect(await marks(id)).toEqual(["--", "--", "--"]);
    const { doubts } = await book(id);
    const named = (name: string) => doubts.filter((doubt) => doubt.name === name);
    await settle(library, id, named("Benny"), "Benjamin Ross");
    await settle(library, id, named("Sam"), "Sam Brown");
    await settle(library, id, named("Zed"), null);
    await file(code(TWO, "BENNY", "ff"), code(TWO, "Sam", "ff"), code(TWO, "Zed", "ff"));
    expect(await marks(id)).toEqual(["32", "--", "1-"]);
    // Next week's Sam may be the other one.
    expect((await book(id)).doubts).toMatchObject([{ pupils: ["Sam Black", "Sam Brown"] }]);
  });

  it("counts a pupil once in a set's table, whatever names they typed", async () => {
    const { book, addClass, file } = await school();
    const id = await addClass("4B", "Benjamin Ross = Benny", ONE);
    await file(code(ONE, "Benny", "fmm", 1), code(ONE, "benjamin", "fff", 2));
    const read = await book(id);
    expect(tableOf(ownWork(read, 0), ONE, read.codes[0]).pupils).toMatchObject([
      { name: "Benjamin Ross", unaided: 1, attempts: 2 },
    ]);
  });

  it("takes in results from before it was made, and gives them back", async () => {
    const { library, listId, book, addClass, marks, file } = await school();
    await keepHandedOut(library, listId, ONE);
    await file(code(ONE, "Ana", "ffm"));
    const id = await addClass("4B", "Ana Ruiz");
    const { saved, others } = await book(id);
    await assignEarlier(library, saved, others[0]!);
    expect(await marks(id)).toEqual(["2"]);
    await unassign(library, (await book(id)).saved, others[0]!.id);
    expect((await book(id)).others).toEqual(others);
  });

  it("shares a set with another class, and is erased without it", async () => {
    const { library, files, book, addClass, give, marks, file } = await school();
    const a = await addClass("A", "Ana Ruiz\nSam Lee", ONE, TWO);
    const b = await addClass("B", "Bo Li\nSam Day", ONE);
    const { saved } = await book(a);
    const tapped = withHandingIn(ONE, { tapNames: true }, saved, await library.classes.all());
    expect(tapped.names).toEqual(["Ana", "Sam L"]);
    await give(a, tapped);
    await claimFiled(library, a, await file(code(ONE, "Ana", "fff"), code(ONE, "Sam", "ffm", 1)));
    const kept = [code(ONE, "Bo", "fmm"), code(ONE, "sam", "mmm", 2), code(ONE, "Who", "fff")];
    await claimFiled(library, a, await file(...kept, code(TWO, "Annie", "ff")));
    expect([await marks(a), await marks(b)]).toEqual([
      ["3-", "2-"],
      ["1", "-"],
    ]);
    expect((await book(b)).doubts.map(({ name }) => name)).toEqual(["sam", "Who"]);

    await eraseClass(library, a);
    expect(await readClassBook(library, a)).toBeNull();
    expect(await marks(b)).toEqual(["1", "0"]);
    const sets = await library.allSets();
    // Annie is in no register, and may be in a class that has none.
    expect(sets.flatMap(({ results }) => results)).toEqual([...kept, code(TWO, "Annie", "ff")]);
    expect(sets).toHaveLength(2);
    expect([...files].join()).not.toMatch(/Ruiz|Lee/);
    await expect(settle(library, a, [{ name: "Late" }], null)).rejects.toThrow("not in this");
  });

  it("gives a pupil's words that are still to learn, the most missed first", async () => {
    const { book, addClass, file } = await school();
    const id = await addClass("4B", "Ana\nBo\nCy", ONE, TWO);
    await file(
      encodeResultCode(satTest(ONE, "Ana", ["baj", "ej"])),
      encodeResultCode(satTest(TWO, "Ana", ["?", "lej"])),
      code(ONE, "Bo", "fmf"),
      code(TWO, "Bo", "ff"),
    );
    const read = await book(id);
    const [ana, bo] = read.pupils.map((pupil) => wordsToLearn(read, pupil));
    expect(ana!.map(({ text, times, wrote }) => `${text} ${times} ${wrote}`)).toEqual([
      "edge 2 ej",
      "ledge 1 lej",
      "badge 1 baj",
    ]);
    expect(bo).toEqual([]);
    expect(read.pupils.map(averageOf)).toEqual([0.2, 0.8, null]);
  });

  it("loses nothing to a second tab, a full store or a deleted list", async () => {
    const { library, state, files, listId, book, addClass, marks, file } = await school();
    const id = await addClass("4B", "Ana\nBo", ONE);
    await file(code(ONE, "Ana", "fff"));
    const { saved } = await book(id);
    await saveClass(shelf(files).library, "4B", readRegister("Ana\nBo\nCy"), saved);
    await expect(saveClass(library, "", readRegister("Di"), saved)).rejects.toThrow("name");
    expect((await book(id)).saved.pupils).toEqual(["Ana", "Bo", "Cy"]);
    state.full = true;
    await expect(saveClass(library, "4C", readRegister("Ana\nDi"), saved)).rejects.toThrow("Full");
    state.full = false;
    await library.retry();
    await library.delete(listId);
    state.clock += 31 * DAY;
    await library.eraseOld();
    expect((await book(id)).saved).toMatchObject({ name: "4C", pupils: ["Ana", "Di", "Cy"] });
    expect((await marks(id))[0]).toBe("3");
    expect(await library.backUp()).toMatchObject({ lists: 1, classes: 1 });
  });

  it("keeps a deleted list's marks when a second list has set the same assignment", async () => {
    const { library, state, listId, book, addClass, marks, file } = await school();
    const id = await addClass("4B", "Ana\nBo", ONE);
    await file(code(ONE, "Ana", "fff"));
    const copyId = await library.add(await fullList());
    await keepHandedOut(library, copyId, CORRECTED);
    await assign(library, (await book(id)).saved, CORRECTED, { listId: copyId, at: state.clock });
    await library.delete(listId);
    state.clock += 31 * DAY;
    await library.eraseOld();
    expect(await marks(id)).toEqual(["3", "-"]);
  });

  it("keeps and backs up each deleted list of work that was added later", async () => {
    const { library, state, listId, book, addClass, marks, file } = await school();
    const copyId = await library.add(await fullList());
    await keepHandedOut(library, listId, ONE);
    await keepHandedOut(library, copyId, CORRECTED);
    await file(code(ONE, "Ana", "fff"), code(CORRECTED, "Bo", "ffm"));
    const { saved, others } = await book(await addClass("4B", "Ana\nBo"));
    await assignEarlier(library, saved, others[0]!);
    for (const id of [listId, copyId]) await library.delete(id);
    state.clock += 31 * DAY;
    await library.eraseOld();
    expect([await marks(saved.id), (await library.backUp()).lists]).toEqual([["3", "2"], 2]);
  });

  it("is in the backup, which needs version 2 only for that", async () => {
    const { library, book, addClass, file } = await school();
    expect((await library.backUp()).text).toContain('library","version":1,"lists":1}');
    const id = await addClass("4B", "Ana\nBenjamin = Benny", ONE);
    await file(code(ONE, "Benny", "fff"));
    const { text } = await library.backUp();
    expect(text).toContain('library","version":2,"lists":1,"classes":1}');

    const store = memoryStore();
    const writeAll = async (entries: readonly (readonly [string, string])[]) => {
      for (const [key, stored] of entries) store.files.set(key, stored);
    };
    const [other, steps] = [new Library({ ...store, writeAll }), [] as string[]];
    const onProgress = (done: number, total: number) => steps.push(`${done}/${total}`);
    expect(await other.restore(text, "b", { onProgress })).toMatchObject({
      classes: 1,
      problems: [],
    });
    expect(steps).toEqual(["0/2", "1/2"]);
    expect(await readClassBook(other, id)).toEqual(await book(id));
    await other.classes.note(id, { is: "class", name: "Renamed" });
    await other.restore(text);
    expect(await other.classes.all()).toMatchObject([{ name: "Renamed" }]);

    const faults = async (changed: string) =>
      (await shelf().library.restore(changed)).problems.map(({ code }) => code);
    expect(await faults(text.replace('"is":"pupil"', '"is":"pupil","seat":1'))).toEqual([
      "backup.class-skipped",
    ]);
    expect(await faults(text.slice(0, text.indexOf('{"class"')))).toEqual([
      "backup.classes-cut-short",
    ]);
    const full = shelf();
    full.state.full = true;
    expect((await full.library.restore(text)).problems).toHaveLength(2);
    expect(await full.library.classes.all()).toEqual([]);
  });
});

describe("what is frozen", () => {
  it("release 2's results join a class whole", async () => {
    const { library } = shelf();
    await library.restore(frozen("library-v1-term.jsonl"));
    const before = await library.allSets();
    const [work] = assignmentsOf(before).filter(({ handedOut }) => handedOut[0]!.results.length);
    const { pupils } = tableOf(work!);
    const id = await saveClass(library, "4B", { pupils: pupils.map(({ name }) => `${name} Lee`) });
    const [saved] = await library.classes.all();
    await assign(library, saved!, work!.sets[0]!, work!.handedOut[0]!);
    const book = (await readClassBook(library, id))!;
    expect(pupils).toHaveLength(2);
    expect(book.pupils.map(({ sets }) => sets[0]?.code)).toEqual(pupils.map(({ code }) => code));
    expect(await library.allSets()).toEqual(before);
  });

  it("a backup with a class, and a set with names and a form, open whole", async () => {
    const { backup, id, csv, set } = JSON.parse(frozen("classes-v2.json"));
    const { library } = shelf();
    expect(await library.restore(backup)).toMatchObject({ classes: 1, problems: [] });
    const book = (await readClassBook(library, id))!;
    expect([markbookCsv(book), book.doubts]).toEqual([csv, []]);
    const { form } = book.saved.handingIn;
    expect(form).toContain("entry.2=CODE");
    expect(readSetCode(set)).toMatchObject({
      form,
      names: ["Benjamin", "Sam Bl", "Sam Br", "Zoë"],
    });
  });
});
