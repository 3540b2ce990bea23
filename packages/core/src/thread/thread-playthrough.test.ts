import { expect, test } from "vitest";
import { BRUSH } from "../../test/threads.ts";
import {
  computeStats,
  narrate,
  newRecord,
  restoreGame,
  resultOf,
  scoreOf,
  shareResult,
  THREAD,
  ThreadPlaythrough,
  threadRank,
} from "../index.ts";
import { threadNudge } from "./link-kinds.ts";

const ANSWERS = BRUSH.words.map(({ answer }) => answer);
const WRONG = ["pull pair", "pull hat", "pull bun"];

/** Plays lines such as `sage`, `pull brush` and `hint 1`; clues count from 0. */
function played(lines, puzzle = BRUSH) {
  const game = new ThreadPlaythrough(puzzle);
  const outcomes = lines.map((line) => {
    const [word, rest] = line.split(" ");
    if (word === "give-up") return game.play({ type: "give-up" });
    if (word === "pull") return game.play({ type: "pull", word: rest });
    if (word !== "hint") return game.play({ type: "trace", word });
    return game.play(rest ? { type: "hint", clue: JSON.parse(rest) } : { type: "ask-hint" });
  });
  return { game, view: game.getView(), last: outcomes.at(-1) };
}
const rows = ({ grid }) => grid.map((row) => row.join(""));
const states = ({ clues }) => clues.map(({ state }) => state[0]).join("");

test("the first two unfound clues are open, and all are once the thread is pulled", () => {
  expect(states(played([]).view)).toBe("oocccc");
  expect(states(played(["under"]).view)).toBe("ofoccc");
  expect(states(played(["hair"]).view)).toBe("ooccfc");
  expect(states(played(["sage", "pull brush"]).view)).toBe("fooooo");
  expect(played([]).view.clues.map(({ length }) => length)).toEqual([4, 5, null, null, null, null]);
});

test("a view gives no unfound word, closed clue or link away", () => {
  const { grid, tangle, ...rest } = played(["sage", "hint", "brush", "pull pair"]).view;
  expect(JSON.stringify(rest)).not.toMatch(/brush|under|nail|paint|hair|tooth|Rapunzel/i);
});

test("a find clears the tiles that no unfound word needs, and moves none", () => {
  const { view } = played(["sage"]);
  expect(rows(view)).toEqual(["OOTN", "THAI", ".SPR", ".ULI", "ERBA", "DNUN"]);
  expect(view.events[0].fallen).toEqual([
    { column: 0, row: 2 },
    { column: 0, row: 3 },
  ]);
  expect(narrate(view)).toBe("Found SAGE. 5 words to go.");
});

test("tracing the thread is refused just as any other word is, at no cost", () => {
  const [thread, other] = [played(["brush"]), played(["pair"])];
  expect(thread.last).toEqual(JSON.parse(JSON.stringify(other.last).replaceAll("PAIR", "BRUSH")));
  expect(thread.game.getMoves()).toEqual([]);
  expect(thread.view).toEqual(played([]).view);
});

test("the third wrong pull loses, and shows everything", () => {
  expect(narrate(played(WRONG.slice(0, 2)).view)).toBe("HAT is not the thread. 1 pull left.");
  const { view } = played(["sage", ...WRONG]);
  expect(view).toMatchObject({ status: "lost", loss: "out-of-pulls", thread: "BRUSH", stars: 0 });
  expect(states(view)).toBe("fmmmmm");
  expect(view.clues.map(({ link }) => link).slice(4)).toEqual(["hairbrush", null]);
  expect(narrate(view)).toBe("No pulls are left. The thread was BRUSH.");
  expect(narrate(played(["give-up"]).view)).toBe("You gave up. The thread was BRUSH.");
});

test.each([
  [["pull pair", "pull pair"], "thread.already-pulled", 2],
  [["pull zebra"], "thread.not-on-board", 3],
  [["pull b"], "thread.too-short", 3],
  [["pull -"], "thread.too-short", 3],
  [["sage", "pull sage"], "thread.already-found", 3],
  [["pull brush", "pull pair"], "thread.not-an-answer", 3],
])("%j ends with the free refusal %s", (lines, code, pullsLeft) => {
  const { last, view } = played(lines);
  expect([last.code, view.pullsLeft]).toEqual([code, pullsLeft]);
});

test("pulling a clued word just finds it", () => {
  expect(played(["pull tooth"]).view).toEqual(played(["tooth"]).view);
});

test("an English thread pulled with the wrong ending costs nothing", () => {
  const words = ["AB", "CD", "KE"].map((answer) => ({ answer, clue: "" }));
  const keys = { kind: "thread", grid: [[..."KEYS"], [..."ABCD"]], words, thread: "KEYS" };
  expect(played(["pull key"], keys).last.code).toBe("thread.near-miss");
  expect(played(["pull key"], { ...keys, language: "fr" }).view.pullsLeft).toBe(2);
  expect(played(["pull keys"], { ...keys, thread: "KEY" }).last.code).toBe("thread.near-miss");
  expect(played(["pull brus"]).view.pullsLeft).toBe(2);
  expect(played(["ke", "ke"], keys).last.code).toBe("thread.already-found");
});

test("when only the thread is left, tracing it pulls it and empties the board", () => {
  expect(played(ANSWERS).view.onlyThreadLeft).toBe(true);
  expect(narrate(played(ANSWERS).view)).toBe("Found TOOTH. Only the thread is left.");
  const { view } = played([...ANSWERS, "brush"]);
  expect(rows(view).join("")).toBe(".".repeat(24));
  expect(narrate(view)).toBe("You won! You pulled BRUSH last of all.");
});

test("the pull turns the found words into their links, and each later find at once", () => {
  const links = (...lines) => played(lines).view.clues.flatMap(({ link }) => link ?? []);
  expect(links("sage", "nail")).toEqual([]);
  expect(links("sage", "pull brush")).toEqual(["sagebrush"]);
  expect(links("sage", "pull brush", "nail")).toEqual(["sagebrush", "nail brush"]);
  const said = (word) => narrate(played(["pull brush", word]).view);
  expect(said("nail")).toBe("Found NAIL: nail brush. 5 words to go.");
  expect(said("tooth")).toBe("Found TOOTH. 5 words to go.");
});

test("each count of words found before the pull has a rank of its own", () => {
  const ranks = [0, 1, 2, 3, 4, 5, 6, 12].map((found) => threadRank(found).message);
  expect(ranks.join(" ")).toBe("Oracle Seer Sleuth Weaver Tailor Stitcher Finisher Finisher");
  expect(() => threadRank(-1)).toThrow("foundBeforePull");
  expect(shareResult(played(["pull brush", "give-up"]).view)).not.toContain("Oracle");
});

test("a pull is known to be free only for what the player can see", () => {
  const { game } = played(["sage", "pull pair"]);
  const why = (word) => game.whyPullIsFree(word)?.code ?? null;
  expect(["pair", "zebra", "sage", "b"].map(why)).toEqual(
    ["already-pulled", "not-on-board", "already-found", "too-short"].map(
      (code) => `thread.${code}`,
    ),
  );
  expect(["brush", "nail", "hat"].map(why)).toEqual([null, null, null]);
  expect(game.whyPullIsFree("wank").message).toBe("•••• cannot be traced on the board.");
});

test("the nudge follows the weekday", () => {
  const week = ["07", "08", "09", "11", "12", "13"].map(
    (day) => threadNudge(`2026-12-${day}`).code,
  );
  expect(week.join(" ").replaceAll("thread.nudge-", "")).toBe(
    "kinds kinds phrases phrases traits traits",
  );
});

test("play goes on after the pull", () => {
  const { view } = played(["pull brush"]);
  expect([view.status, narrate(view)]).toEqual([
    "playing",
    "Yes, the thread is BRUSH! 6 words to go.",
  ]);
});

test.each([
  [3, [], 3],
  [4, [], 2],
  [0, ["hint"], 2],
  [5, ["hint", "pull pair"], 2],
  [0, ["hint", "hint", "pull pair"], 1],
  [6, [], 1],
])("a pull after %i words and %j earns %i stars", (found, slips, stars) => {
  const before = [...slips, ...ANSWERS.slice(0, found)];
  expect(played(before).view.starsAtStake).toBe(stars);
  const { game, view } = played([...before, "pull brush", ...ANSWERS.slice(found)]);
  expect(view).toMatchObject({ status: "won", stars, foundBeforePull: found });
  const result = resultOf(newRecord(BRUSH, { id: "a" }, 0), game);
  const chart = Array.from({ length: 7 }, (_, bar) => Number(bar === found));
  expect(computeStats([result], "thread", "2026-12-01").chart).toEqual(chart);
});

test("hints mark an open clue's tiles in order, then the next clue's, and the thread's last", () => {
  const { view } = played(["hint 1", "hint 1"]);
  expect(view.clues[1].marked).toEqual([
    { column: 2, row: 5 },
    { column: 1, row: 5 },
  ]);
  expect(narrate(view)).toBe("Hint: letter 2 of clue 2 is the N in row 6, column 2.");
  const all = played(Array(10).fill("hint"));
  expect(all.view.clues.map(({ marked }) => marked.length)).toEqual([4, 5, 0, 0, 0, 0]);
  expect([all.last.code, all.view.hintsUsed]).toEqual(["thread.all-marked", 9]);
  expect(played(["hint 2"]).last.message).toBe("Clue 3 is not open.");
  expect(played(["hint 40"]).last.code).toBe("thread.clue-not-open");
  expect(played(["hint null"]).last.code).toBe("thread.hint-too-soon");
  expect(narrate(played([...ANSWERS, "hint"]).view)).toBe(
    "Hint: letter 1 of the thread is the B in row 5, column 3.",
  );
});

test("a path that jumps, repeats or leaves the tiles is refused, as is a move of no known form", () => {
  const { game } = played(["sage"]);
  const cell = (column, row) => ({ column, row });
  for (const path of [
    [cell(0, 0), cell(1, 1)],
    [cell(0, 0), cell(1, 0), cell(0, 0)],
    [cell(0, 1), cell(0, 2)],
    [cell(0, 0), cell(-1, 0)],
    [null, cell(0, 0)],
  ]) {
    expect(game.play({ type: "pull", path }).code).toBe("thread.bad-path");
  }
  for (const move of [{ type: "undo" }, { type: "pull" }, { type: "trace", word: 4 }]) {
    expect(game.play(move).reason).toBe("unknown-move");
  }
  expect(game.play({ type: "hint" }).view.clues[1].marked).toHaveLength(1);
  expect(() => new ThreadPlaythrough({ ...BRUSH, thread: "COMB" })).toThrow(
    "COMB cannot be traced",
  );
  expect(() => new ThreadPlaythrough({})).toThrow("a ThreadPuzzle");
});

test("the log restores the game, and its shared result has the order of play and no letters", () => {
  const { game, view } = played(["sage", "hint", "pull pair", "under", "pull brush", ...ANSWERS]);
  expect(restoreGame({ puzzle: BRUSH, moves: game.getMoves() }).getView()).toEqual(view);
  expect(shareResult(view, "2026-12-25")).toBe(
    "WordTangle Thread 2026-12-25 ★★☆\n🟣💡❌🟣🧵🟣🟣🟣🟣\nSleuth · Pulled with 4 words hidden · 1 hint · 1 wrong pull\n“Wise one in the herb rack” (4)",
  );
  expect(narrate(view)).toBe("You won! You pulled BRUSH with 4 words still hidden.");
  expect(scoreOf(view)).toEqual({ stars: 2, missed: 0, spent: 3, hints: 1 });
  const lost = played(["sage", "give-up"]).view;
  expect(shareResult(lost)).toContain("Not solved · 0 hints");
  expect(scoreOf(lost).missed).toBe(6);
});

test("further means more found, and a begun game is known by its open clue", () => {
  const [helped, ahead] = [played(["hint", "hint", "pull pair"]).view, played(["sage"]).view];
  expect([THREAD.progress(helped), THREAD.progress(ahead)]).toEqual([0, 1]);
  expect(THREAD.label(ahead)).toBe("Below");
  expect(THREAD.label(played(ANSWERS).view)).toBe("Wise one in the herb rack");
  expect(narrate(played([]).view)).toBe("");
});
