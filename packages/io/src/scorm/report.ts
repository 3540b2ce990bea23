import { SET_LIMITS, type SetRun, setWords, type WordOutcome } from "@wordtangle/core";

/** An element of SCORM 1.2's data model, and its value. */
export type Datum = readonly [element: string, value: string];

/** The longest string that most elements take. */
const LONGEST = 255;

const RESULTS: Record<WordOutcome, string> = {
  found: "correct",
  // It earns no mark, and is no mistake either.
  hinted: "neutral",
  missed: "wrong",
  "not-reached": "neutral",
};

/** What keeps an attempt open for another visit. */
export const UNFINISHED: readonly Datum[] = [
  ["cmi.core.lesson_status", "incomplete"],
  ["cmi.core.exit", "suspend"],
];
const FINISHED: readonly Datum[] = [
  ["cmi.core.lesson_status", "completed"],
  ["cmi.core.exit", ""],
];

/** The words that were right unaided, out of 100. */
export function rawScore(run: SetRun): number {
  const { unaided, of } = run.marks();
  return Math.round((100 * unaided) / of);
}

const clipped = (text: string, units: number): string =>
  text.slice(0, units).replace(/[\ud800-\udbff]$/, "");

/**
 * A run's score, completion and words. Each word always has the same interaction, so saying it all
 * again in a later session repeats nothing. Interactions may have no gaps between them.
 */
export function scormReport(run: SetRun): Datum[] {
  const [outcomes, wrote] = [run.outcomes(), run.misspellings()];
  const told = outcomes.findLastIndex((each) => each !== "not-reached") + 1;
  const words = setWords(run.set).slice(0, told);
  return [
    ["cmi.core.score.min", "0"],
    ["cmi.core.score.max", "100"],
    ["cmi.core.score.raw", String(rawScore(run))],
    ...(run.current ? UNFINISHED : FINISHED),
    ...words.flatMap(({ answer, text }, at): Datum[] => {
      const outcome = outcomes[at]!;
      const missed = wrote[at] ?? "";
      const response = { found: text, hinted: `${text} (hinted)`, missed, "not-reached": "" };
      // An id may hold only ASCII.
      const plain = answer.normalize("NFD").replace(/[^A-Z]/g, "");
      return Object.entries({
        id: ["word", at + 1, plain].filter(Boolean).join("-"),
        type: "fill-in",
        "correct_responses.0.pattern": text,
        student_response: response[outcome],
        result: RESULTS[outcome],
      }).map(([field, value]) => [`cmi.interactions.${at}.${field}`, clipped(value, LONGEST)]);
    }),
  ];
}

/** Milliseconds as SCORM's timespan, HH:MM:SS with up to four digits of hours. */
export function timespan(milliseconds: number): string {
  const seconds = Math.max(0, Math.round(milliseconds / 1000));
  return [Math.min(9999, seconds / 3600), (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");
}

/** A platform's "Family, Given" as a pupil's name. It is empty if there is none to be had. */
export function learnerName(listed: string): string {
  const [family = "", ...given] = listed.split(",");
  const name = [...given, family].join(" ").replace(/\s+/g, " ").trim();
  return /[\p{L}\p{N}]/u.test(name) ? clipped(name, SET_LIMITS.nameCharacters) : "";
}
