import { readFileSync } from "node:fs";
import { makeJumble, newRecord, newSet, SeededRandom, SetRun, setWords } from "@wordtangle/core";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { begunRun, frozen, mixedSet } from "../../test/sets.ts";
import { cafe, memoryStore } from "../../test/stores.ts";
import { encodeShareCode, formatOf, parseWordList } from "../index.ts";
import { makeSet } from "../make/index.ts";
import { openSave, readSave } from "../progress/save-codec.ts";
import { saveText } from "../progress/save-text.ts";
import { scormPackage } from "../scorm/index.ts";
import { sealed, toBase64 } from "../share/code-text.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { COMMON_WORDS } from "./common-words.ts";
import {
  encodeResultCode,
  encodeSetCode,
  findResults,
  isSetCode,
  loadSet,
  packRun,
  proveSet,
  readSetCode,
  SavedRuns,
  setId,
  setLink,
  setPage,
  storeSet,
  tooLongToPost,
  unpackRun,
} from "./index.ts";
import { Packer } from "./packing.ts";
import { readRun } from "./run-document.ts";

const PAGE = '<head><meta name="wordtangle-puzzle" content=""></head>';
const throughJson = (data: unknown) => JSON.parse(JSON.stringify(data));

describe("a set's code", () => {
  const set = mixedSet();
  const link = setLink(set, "https://example.org/play/#/home");

  test("carries all but the pars, which are proved again", async () => {
    const read = readSetCode(link);
    expect(read.games[1].par).toBeNull();
    expect(await proveSet(read, { makeJumble })).toEqual(set);
    expect([setId(read), encodeSetCode(read)]).toEqual([setId(set), encodeSetCode(set)]);
    expect([isSetCode(link), isSetCode(encodeShareCode(cafe()))]).toEqual([true, false]);
  });

  test("survives mail, and is refused when cut short or newer", () => {
    const wrapped = `<${link.replace(/.{60}/g, "$&=\r\n> ")}> Good luck`;
    for (const text of [wrapped, encodeURIComponent(link)]) {
      expect(setId(readSetCode(text))).toBe(setId(set));
    }
    expect(() => readSetCode(link.slice(0, -1))).toThrow("damaged or cut short");
    expect(() => readSetCode(link.replace("s1-", "s3-"))).toThrow("update WordTangle");
    expect(() => readSetCode("hello")).toThrow("not the link or code");
  });

  test("of twelve words is under two thirds of a share code, and four such can be posted", async () => {
    const pack = readFileSync(new URL("../../data/themes/ball.txt", import.meta.url));
    const { set } = await makeSet(parseWordList(pack).entries.slice(0, 12), { seed: 1 });
    const { length } = encodeSetCode(set);
    expect(length / encodeShareCode(set.games[0]).length).toBeLessThan(2 / 3);
    expect([4 * length, 2_024, 2_025].map((size) => tooLongToPost("a".repeat(size)))).toEqual([
      ...[false, false, true],
    ]);
  });

  test("cannot stand for more than a megabyte", () => {
    const to = new Packer();
    to.line("");
    to.count(0);
    to.choice(0, 32);
    to.count(1);
    to.count(0);
    to.choice(0, 4);
    to.optionalLine("A".repeat(1_000));
    to.count(99);
    to.count(99);
    expect(() => readSetCode(sealed(`s1-${toBase64(to.toBytes())}`))).toThrow("limit of 1 MB");
    const round = { ...cafe().rounds[0], hint: "語".repeat(1_000) };
    const large = newSet([{ ...cafe(), rounds: Array(400).fill(round) }]);
    expect(() => encodeSetCode(large)).toThrow("limit of 1 MB");
  });
});

test("a set's id ignores how its text was typed, but no setting", () => {
  const idOf = (title: string, settings = {}) => setId(newSet([cafe()], { title, settings }));
  expect(idOf(" Cafe\u0301\n")).toBe(idOf("Café"));
  expect(idOf("Café", { hints: false })).not.toBe(idOf("Café"));
});

test("a set's document is refused whole if it is newer, or has a field that is not known", () => {
  const stored = throughJson(storeSet(mixedSet()));
  expect(loadSet(stored)).toEqual(mixedSet());
  expect(() => loadSet({ ...stored, version: 2 })).toThrow("version 2; update");
  const settings = { ...stored.settings, timer: 9 };
  expect(() => loadSet({ ...stored, settings })).toThrow("settings.timer");
});

test("version 1 of sets, runs and results opens whole", () => {
  const { document, code, run, packedRun, result } = JSON.parse(frozen("set-v1.json"));
  const set = loadSet(document);
  const outcomes = begunRun().outcomes();
  expect(fingerprint(COMMON_WORDS)).toBe("0qw2igg0t1k2m1");
  expect(set).toEqual(mixedSet());
  expect(setId(readSetCode(code))).toBe(setId(set));
  expect(outcomes.slice(0, 5)).toEqual(["missed", "hinted", "found", "found", "not-reached"]);
  expect(readRun(set, run).getRecord()).toEqual(begunRun().getRecord());
  expect(unpackRun(set, packedRun).getRecord()).toEqual(begunRun().getRecord());
  expect(findResults(result).results).toMatchObject([
    { setId: setId(set), name: "Zoë", startedAt: 1_800_000_000_000, finished: false, outcomes },
  ]);
});

test("a game's save with a skip has a version that release 1 refuses", () => {
  const format = formatOf("tangle");
  const record = {
    ...newRecord(cafe(), { id: "a" }, 1),
    moves: begunRun().getRecord().games[0].moves,
  };
  const opened = openSave(saveText(record, format));
  expect([opened.version, opened.moves[2]]).toEqual([2, "skip"]);
  expect(readSave(opened, format).moves).toEqual(record.moves);
});

describe("saved runs", () => {
  test("resume by the link, start fresh for the next name, and keep the last one's", async () => {
    const runs = new SavedRuns(memoryStore());
    const run = begunRun();
    const set = readSetCode(encodeSetCode(run.set));
    expect(await runs.latest(set)).toBeNull();
    void runs.save(run);
    expect((await runs.latest(set)).getRecord()).toEqual(run.getRecord());
    await runs.putAway(set);
    expect(await runs.latest(set)).toBeNull();
    expect((await runs.open(set, "Ben", 5)).getRecord()).toEqual({
      name: "Ben",
      startedAt: 5,
      games: [],
    });
    expect(encodeResultCode(await runs.open(set, " ZOË", 5))).toBe(encodeResultCode(run));
    await runs.save(new SetRun(set, { name: "Zoë", startedAt: run.startedAt + 1 }));
    expect((await runs.find(set, "Zoë")).score().found).toBe(0);
  });

  test("are not set back by a stale tab, nor stopped by a full disk or a damaged run", async () => {
    const store = memoryStore();
    const runs = new SavedRuns(store);
    const run = begunRun();
    await runs.save(run);
    await new SavedRuns(store).save(new SetRun(run.set, { ...run.getRecord(), games: [] }));
    const { write } = store;
    store.write = () => Promise.reject(new Error("Full"));
    await expect(runs.save(run)).rejects.toThrow("Full");
    store.write = write;
    expect((await runs.latest(run.set)).score().found).toBe(3);
    store.files.set([...store.files.keys()][0], "{");
    expect(await runs.latest(run.set)).toBeNull();
  });
});

describe("suspend data", () => {
  const random = new SeededRandom(1);
  const jumble = makeJumble({ solution: "abcdefghijkl", scrambled: "lkjihgfedcba" });
  const flail = (run: SetRun, moves: number) => {
    const { playthrough } = run.current;
    const position = () => random.getRandomInteger(12);
    for (let made = 0; made < moves; made++) {
      playthrough.play({ type: "step", step: { op: "swap", i: position(), j: position() } });
    }
    return playthrough;
  };

  test("keeps every outcome within the limit, however many moves were made", () => {
    const run = new SetRun(newSet([jumble, jumble]), { name: "Ana", startedAt: 1 });
    const resumed = () => {
      expect(packRun(run)).toMatch(/^[\w-]{1,4096}$/);
      const again = unpackRun(run.set, packRun(run));
      expect(again.outcomes()).toEqual(run.outcomes());
      return again.current?.playthrough.getMoves().length;
    };
    flail(run, 3_000).play({ type: "give-up" });
    flail(run, 50);
    expect(resumed()).toBe(50);
    const playthrough = flail(run, 3_000);
    expect(resumed()).toBeGreaterThan(1_000);
    playthrough.play({ type: "give-up" });
    expect(resumed()).toBeUndefined();
  });

  test("of another set, or of another program, is refused", () => {
    expect(() => unpackRun(newSet([cafe()]), packRun(begunRun()))).toThrow("another set");
    expect(() => unpackRun(mixedSet(), "page=3")).toThrow("damaged");
  });
});

test("a SCORM package holds a manifest that names its page, and a title that stays text", () => {
  const set = mixedSet();
  const files = unzipSync(scormPackage(set, PAGE));
  expect(Object.keys(files)).toEqual(["imsmanifest.xml", "index.html"]);
  const manifest = strFromU8(files["imsmanifest.xml"]);
  expect(manifest).toContain("<title>Week &#60;1&#62; &#38; “more”</title>");
  expect(manifest).toContain('adlcp:scormtype="sco" href="index.html"');
  expect(strFromU8(files["index.html"])).toBe(setPage(set, PAGE).replace('">', '" data-scorm>'));
  const untitled = unzipSync(scormPackage(newSet([cafe()]), PAGE));
  expect(strFromU8(untitled["imsmanifest.xml"])).toContain("<title>WordTangle</title>");
});

test("one function makes a list into any of the games", async () => {
  const entries = ["snow", "foot", "ice cap"].map((answer) => ({
    answer,
    clue: `${answer.length}`,
  }));
  const made = async (options) => {
    const { set, placed } = await makeSet(entries, { seed: 1, title: "T", ...options });
    expect([set.title, placed.toSorted()]).toEqual(["T", ["FOOT", "ICECAP", "SNOW"]]);
    expect(setWords(set).map(({ text }) => text)).toContain("ICE CAP");
    return set.games.map(({ kind }) => kind).join();
  };
  expect(await made({})).toBe("tangle");
  expect(await made({ as: "jumble" })).toBe("jumble,jumble,jumble");
  expect(await made({ as: "thread", thread: "ball" })).toBe("thread");
  await expect(made({ as: "thread" })).rejects.toThrow();
  await expect(makeSet(Array(101).fill("cat"), { seed: 1, as: "jumble" })).rejects.toThrow(
    "is 100",
  );
  const unclued = await makeSet(["zzyxq"], { seed: 1, as: "jumble" });
  expect([unclued.set.games[0].clue, unclued.suggested]).toEqual([undefined, []]);
});
