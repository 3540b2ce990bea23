// Everything here was written by release 2 itself, and must always open whole.

import {
  computeStats,
  type GameSet,
  makeJumble,
  newSet,
  readChallenge,
  type SetRun,
  setWords,
  type WordOutcome,
} from "@wordtangle/core";
import { describe, expect, test } from "vitest";
import { frozen } from "../test/sets.ts";
import { memoryStore } from "../test/stores.ts";
import { GameSaver, importGames, readShareCode, SavedGames, type SaveStore } from "./index.ts";
import { Library } from "./library/index.ts";
import { puzzlesOf, withFormsOf } from "./library/internal.ts";
import { tabulateResults } from "./results/index.ts";
import { keepHandedOut } from "./results/internal.ts";
import {
  findResults,
  loadSet,
  proveSet,
  readSetCode,
  SavedRuns,
  setId,
  unpackRun,
} from "./sets/index.ts";

const storeOf = (texts: Record<string, string>) => memoryStore(new Map(Object.entries(texts)));
const linesOf = (name: string) => frozen(name).trim().split("\n");
const answersOf = (set: GameSet) => setWords(set).map(({ text, clue }) => `${text}: ${clue}`);

const SETS = {
  tangle: {
    id: "bas0gqxc",
    words: ["LEAU: Water", "POMME DE TERRE: Potato", "ÉTÉ: Summer"],
    settings: { undos: 3, locale: "fr" },
    // Release 2 wrote "not-reached" for the words after the one that was given up.
    coded: ["hinted found found", "found missed not-reached", "found missed not-reached"],
  },
  thread: {
    id: "x741x3ro",
    words: ["SNOW: White flakes", "FOOT: It goes in a shoe", "BEACH: Sandy shore", "BALL: "],
    settings: { wordBank: true },
    coded: [
      "hinted found found found",
      "found missed missed missed",
      "found not-reached not-reached not-reached",
    ],
  },
  jumble: {
    id: "234cpyuc",
    words: ["İYİ GÜN: Good day", "KEDİ: Cat"],
    settings: { lowerCase: true, skipping: false },
    coded: ["hinted found", "found missed", "found not-reached"],
  },
};
/** Ana won, Çağla gave up, and Ben has not finished. */
const PUPILS = [
  { name: "Ana", finished: true },
  { name: "Çağla", finished: true },
  { name: "Ben O’Neil", finished: false },
];

/** Once a run is over, a word that was not found was missed, whatever a code calls it. */
function shown(outcomes: readonly (WordOutcome | string)[], finished: boolean): string {
  const text = outcomes.join(" ");
  return finished ? text.replaceAll("not-reached", "missed") : text;
}

describe.each(Object.entries(SETS))("a set of %s", (kind, { id, words, settings, coded }) => {
  const { document, code, stored, runs } = JSON.parse(frozen("sets-v1-each-game.json"))[kind];

  test("opens from its document and its code, under the same id", () => {
    expect(loadSet(document).settings).toMatchObject(document.settings);
    for (const set of [loadSet(document), readSetCode(code)]) {
      expect(set).toMatchObject({ title: `A ${kind} set`, settings });
      expect([setId(set), answersOf(set)]).toEqual([id, words]);
      const boards = set.games.map(
        (game) => game.scrambled ?? game.grid.map((row) => row.join("")),
      );
      expect(boards).toEqual(document.games.map((game) => game.scrambled ?? game.grid));
    }
  });

  test.each([...PUPILS.entries()])("resumes run %d and reads its code", async (at, pupil) => {
    const set = await proveSet(readSetCode(code), { makeJumble });
    const { name, finished } = pupil;
    const [result] = findResults(runs[at].result).results;
    expect(result).toMatchObject({ ...pupil, setId: id });
    const expected = shown([coded[at]], finished);
    expect(shown(result.outcomes, finished)).toBe(expected);

    const kept = await new SavedRuns(storeOf(stored)).find(set, name);
    const written = Object.values<string>(stored)
      .map((text) => JSON.parse(text))
      .find((run) => run.name === name);
    for (const run of [kept, unpackRun(set, runs[at].packed)] as SetRun[]) {
      expect([run.name, run.startedAt, !run.current]).toEqual([name, result.startedAt, finished]);
      expect(shown(run.outcomes(), finished)).toBe(expected);
      expect(run.getRecord().games.map(({ moves }) => moves.length)).toEqual(
        written.games.map(({ moves }) => moves.length),
      );
    }
  });

  test("tabulates its codes", () => {
    const table = tabulateResults(readSetCode(code), runs.map(({ result }) => result).join("\n"));
    expect(table.problems).toEqual([]);
    expect(table.pupils.map(({ name, found }) => [name, found])).toEqual([
      ["Ana", words.length],
      ["Ben O’Neil", 1],
      ["Çağla", 1],
    ]);
  });
});

describe("version 2 saves", () => {
  const [TANGLE, JUMBLE, THREAD] = [
    "my2rqs3s-47uwxrwokn",
    "my2rqtnc-qi19ziuhts",
    "thread-2026-12-25",
  ];
  const gamesIn = (store: SaveStore) =>
    new SavedGames(new GameSaver(store, { warn: expect.unreachable }));

  async function expectWhole(games: SavedGames): Promise<void> {
    const found = await Promise.all([TANGLE, JUMBLE, THREAD].map((id) => games.find(id)));
    expect(found.map((game) => game.playthrough.getView())).toMatchObject([
      { round: 1, clue: "Potato", lengths: [5, 2, 5], hint: { direction: "south" } },
      { letters: [..."gniiyü"], language: "tr", par: 3, hint: { kind: "letter", position: 3 } },
      { status: "won", thread: "BALL", stars: 1, hintsUsed: 1, foundBeforePull: 3 },
    ]);
    const stats = computeStats(await games.results(), "thread", "2026-12-25");
    expect(stats).toMatchObject({ played: 1, won: 1, chart: [0, 0, 0, 1, 0, 0, 0] });
  }

  test("open with their notes", async () => {
    const games = gamesIn(storeOf(JSON.parse(frozen("saves-v2.json"))));
    await expectWhole(games);
    expect(await games.lists()).toMatchObject({
      begun: [{ record: { id: TANGLE }, context: { level: "hard" } }],
      dismissed: [{ record: { id: JUMBLE } }],
    });
  });

  test("are imported from an export", async () => {
    const games = gamesIn(memoryStore());
    expect((await importGames(games, frozen("export-v2.jsonl"))).problems).toEqual([]);
    await expectWhole(games);
  });

  test("hold the puzzles that their share codes do", async () => {
    const games = gamesIn(storeOf(JSON.parse(frozen("saves-v2.json"))));
    const [tangle, jumble, thread] = await Promise.all(
      [TANGLE, JUMBLE, THREAD].map(async (id) => (await games.find(id)).record.puzzle),
    );
    expect(linesOf("share-codes-v2.txt").map(readShareCode)).toEqual([
      tangle,
      { ...jumble, par: null },
      thread,
    ]);
  });
});

test("a daily's challenge link gives its score", () => {
  const score = readChallenge(linesOf("challenge-v2.txt").at(-1).split("/").at(-1));
  expect(score).toEqual({ stars: 3, missed: 0, spent: 0, hints: 0 });
});

describe("a term's list", () => {
  const ID = "mxg2t7ro-qugrbaas";
  const [, ...backedUp] = linesOf("library-v1-term.jsonl").map((line) => JSON.parse(line));
  const written = backedUp.find(({ document }) => document.id === ID);

  async function expectWhole(library: Library): Promise<void> {
    const list = await library.open(ID).read();
    expect([list.title, list.source.content]).toEqual(["Autumn French", written.source.text]);
    expect(list.rows.map(({ text, clue }) => `${text}: ${clue}`)).toEqual([
      "l'eau: water",
      "chat (m.): cat",
      "ami/amie: friend",
      "aujourd’hui: today",
      "(se) laver: to wash",
      "pomme de terre: potato",
      "lit: bed",
    ]);
    const { rows, reading, layout, settings, made } = written.document.list;
    expect(list).toMatchObject({ rows, layout, settings, reading: { removed: reading.removed } });
    const grids = list.made.games.map(({ puzzle }) => puzzle.grid.map((row) => row.join("")));
    expect(grids).toEqual(made.games.map(({ puzzle }) => puzzle.grid));
    expect(list.made.games).toMatchObject([{ sketch: made.games[0].sketch }, { group: "At home" }]);
    expect([grids[0][0].slice(0, 4), grids[0][5][5]]).toEqual(["CHAT", "Q"]);

    const [handedOut, ...others] = await library.sets(ID);
    const set = readSetCode(handedOut.code);
    expect([others, setId(set), set.settings.wordBank]).toEqual([[], "7tjqm4ek", true]);
    expect(tabulateResults(set, handedOut.results.join("\n")).pupils).toMatchObject([
      { name: "Ana", found: 7, of: 7, finished: true },
      { name: "Ben", found: 1, of: 7, finished: false },
    ]);
  }

  test("gains its written forms, and its set keeps its id and results", async () => {
    const library = new Library(memoryStore());
    await library.restore(frozen("library-v1-term.jsonl"));
    const [list, [old]] = [await library.open(ID).read(), await library.sets(ID)];
    const given = readSetCode(old.code);
    const forms = [
      "l'eau",
      "chat (m.)",
      "ami/amie",
      "aujourd’hui",
      "(se) laver",
      "pomme de terre",
      "lit",
    ];
    const set = newSet(puzzlesOf(list), given);
    for (const each of [set, withFormsOf(list, given)]) {
      expect([setId(each), setWords(each).map(({ text }) => text)]).toEqual(["7tjqm4ek", forms]);
    }

    await keepHandedOut(library, ID, set);
    const sets = await library.sets(ID);
    expect(sets).toMatchObject([{ code: expect.stringMatching(/^s2-/), results: old.results }]);
    const table = tabulateResults(readSetCode(sets[0].code), old.results.join("\n"));
    expect(table.pupils.map(({ found }) => found)).toEqual([7, 1]);
  });

  test("opens where it was stored, beside a deleted list", async () => {
    const [, { entries }] = JSON.parse(frozen("browser-profile-v2.json")).indexedDB;
    const library = new Library(memoryStore(new Map(entries)));
    await expectWhole(library);
    expect(await library.lists({ deleted: true })).toMatchObject([
      { title: "Autumn French" },
      { title: "Sky", deletedAt: 1796817620392 },
    ]);
  });

  test("is restored from a backup", async () => {
    const library = new Library(memoryStore());
    const restored = await library.restore(frozen("library-v1-term.jsonl"));
    expect(restored).toMatchObject({ added: 2, problems: [] });
    await expectWhole(library);
  });
});
