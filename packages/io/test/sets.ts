import { readFileSync } from "node:fs";
import {
  type GameSet,
  makeJumble,
  newSet,
  SetRun,
  type SpellPlaythrough,
  setWords,
} from "@wordtangle/core";
import { readPuzzleFile } from "../src/index.ts";
import { cafe } from "./stores.ts";

export const frozen = (name: string) =>
  readFileSync(new URL(`fixtures/frozen/${name}`, import.meta.url), "utf8");

/** Every game, with phrases, a language, accents and each setting changed. */
export const mixedSet = () =>
  newSet(
    [
      cafe(),
      makeJumble({ solution: "tower", scrambled: "otwer", clue: "Tall", realWords: ["wrote"] }),
      readPuzzleFile(frozen("thread-v1.txt")).puzzle,
      readPuzzleFile(frozen("game-with-phrases.txt")).puzzle,
      makeJumble({
        solution: "ılık",
        scrambled: "lıık",
        language: "tr",
        rules: "sort",
        transformations: 1,
      }),
    ],
    {
      title: "Week <1> & “more”",
      settings: { undos: 9, wordBank: true, lowerCase: true, locale: "es" },
    },
  );

/** A run whose words ended as the letters say: found, hinted, missed, or - for not reached. */
export function runWith(
  set: GameSet,
  name: string,
  letters: string,
  startedAt = 1_800_000_000_000,
) {
  const names = { f: "found", h: "hinted", m: "missed", "-": "not-reached" } as const;
  const words = setWords(set).map(({ game }, at) => ({ game, outcome: names[letters[at] ?? "-"] }));
  const games = set.games.map((_, at) => ({
    outcomes: words.filter(({ game }) => game === at).map(({ outcome }) => outcome),
  }));
  const run = new SetRun(set, { name, startedAt, games });
  // Bare outcomes make a finished run, but one with words still to reach is under way.
  const { current } = new SetRun(set, { name, startedAt });
  const isUnderWay = run.outcomes().includes("not-reached");
  return isUnderWay ? Object.defineProperty(run, "current", { value: current }) : run;
}

/** The mixed set, played into its third game with a skip, a hint and an undo. */
export function begunRun(set = mixedSet()) {
  const run = new SetRun(set, { name: "Zoë", startedAt: 1_800_000_000_000 });
  for (const move of [
    { type: "step", direction: "south" },
    { type: "undo" },
    { type: "skip" },
    { type: "ask-hint" },
    { type: "word", word: "row" },
    { type: "step", step: { op: "swap", i: 0, j: 1 } },
    { type: "trace", word: "snow" },
  ]) {
    run.current!.playthrough.play(move);
  }
  return run;
}

/**
 * Sits a set's test, and gives up its other games. For each word, `attempts` has what is typed first:
 * "?" asks for a hint, "-" skips, and nothing is the right word. It stops after `upTo` words.
 */
export function satTest(
  set: GameSet,
  name: string,
  attempts: readonly (string | undefined)[],
  upTo = Number.POSITIVE_INFINITY,
) {
  const run = new SetRun(set, { name, startedAt: 1_800_000_000_000 });
  while (run.current && run.current.playthrough.kind !== "spell") {
    run.current.playthrough.play({ type: "give-up" });
  }
  const test = run.current!.playthrough as SpellPlaythrough;
  for (const [at, { text }] of test.puzzle.words.slice(0, upTo).entries()) {
    const attempt = attempts[at] ?? text;
    if (attempt === "?") test.play({ type: "hint" });
    test.play(
      attempt === "-"
        ? { type: "skip" }
        : { type: "answer", text: attempt === "?" ? text : attempt },
    );
    if (test.getView().retype) test.play({ type: "answer", text });
  }
  // Every word has its mark, so this only passes over those that come again.
  if (upTo >= test.puzzle.words.length) test.play({ type: "give-up" });
  return run;
}
