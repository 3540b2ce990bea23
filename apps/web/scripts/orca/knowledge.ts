// What a good player knows: the answer to a clue, once it has been heard. The boards stay unknown.

import { ok } from "node:assert/strict";
import { makeJumble, newSet } from "@wordtangle/core";
import { builtInSchedule } from "@wordtangle/io/schedule";
import { encodeSetCode } from "@wordtangle/io/sets";
import { TODAY } from "../../test/page-scripts.ts";
import { PETS } from "../../test/puzzles.ts";

const FOOT = makeJumble({
  solution: "foot",
  scrambled: "ofot",
  clue: "It goes in a shoe",
  plain: true,
});

/** Where a teacher's link leads. */
export const SET_ROUTE = `#/s/${encodeSetCode(newSet([PETS, FOOT], { title: "Animals", settings: { skipping: true } }))}`;

const day = await builtInSchedule().get(TODAY);

const LESSONS = {
  "White flakes in winter": "SNOW",
  "It goes in a shoe": "FOOT",
  "What a butcher sells": "MEAT",
  "A pet that purrs": "CAT",
  "A drink made in a pot": "TEA",
  "Make WORD": "WORD",
};

const ANSWERS = [
  ...[...day.tangle.rounds, ...PETS.rounds].map(({ hint, answer }) => ({ clue: hint, answer })),
  ...day.thread!.words,
  { clue: day.jumble.clue!, answer: day.jumble.solution },
  ...Object.entries(LESSONS).map(([clue, answer]) => ({ clue, answer })),
];

/** The answer to a clue that is in what was heard. */
export function answerTo(heard: string): string {
  const known = ANSWERS.find(({ clue }) => heard.includes(clue));
  ok(known, `No clue was heard in: ${heard}`);
  return known.answer.toUpperCase();
}

/** The word that links these answers. */
export function linkOf(found: readonly string[]): string {
  return found.includes("SNOW") ? "BALL" : day.thread!.thread;
}
