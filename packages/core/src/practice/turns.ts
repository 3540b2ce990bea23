// Whose turn it is, and at which step.
import { isGrade, type PracticeEntry, type PracticeEvent } from "./log.ts";
import type { PlannedWord } from "./plan.ts";
import type { PracticeWord } from "./practice-list.ts";
import type { PracticeStep } from "./practice-view.ts";

/** One of the four steps that a word climbs. */
export type StepKind = Exclude<PracticeStep, "done">;

/** A step and its words. Only a grid has more than one. */
export interface Turn {
  readonly step: StepKind;
  readonly words: readonly PlannedWord[];
}

/** Whether a word can be played in a game. */
export type Suits = (word: PracticeWord, game: "jumble" | "tangle") => boolean;

/** A word is ready for its next step after this many steps of other words. */
const STEPS_BETWEEN = 2;
const WORDS_IN_A_GRID = 6;

/** What ends each step before Spell. */
const CLIMBING: readonly PracticeEvent[] = ["met", "jumbled", "traced"];

const endsStep = (event: PracticeEvent): boolean =>
  isGrade(event) || event === "claimed" || CLIMBING.includes(event);

/** The steps that a word has still to take, if it is not missed on the way. */
function stepsLeft({ word, isNew, events, isThrough }: PlannedWord, suits: Suits): StepKind[] {
  if (isThrough) return [];
  const isMissed = events.includes("wrong");
  const climbs = isNew && !isMissed && !events.includes("claimed");
  const steps: (StepKind | false)[] = [
    climbs && !events.includes("met") && "meet",
    (climbs || isMissed) && !events.includes("jumbled") && suits(word, "jumble") && "jumble",
    climbs && !events.includes("traced") && suits(word, "tangle") && "tangle",
    "spell",
  ];
  return steps.filter((step) => step !== false);
}

/** How much of a session is behind, from 0 to 1. A new word weighs as its four steps. */
export function progressOf(session: readonly PlannedWord[]): number {
  let [behind, whole] = [0, 0];
  for (const { isNew, isThrough, events } of session) {
    const climbed = events.includes("claimed")
      ? CLIMBING.length
      : CLIMBING.findLastIndex((event) => events.includes(event)) + 1;
    const weight = isNew ? CLIMBING.length + 1 : 1;
    behind += isThrough ? weight : isNew ? climbed : 0;
    whole += weight;
  }
  return whole === 0 ? 1 : behind / whole;
}

/** The next turn of a session, given the day's entries; `null` when it is over. */
export function nextTurn(
  session: readonly PlannedWord[],
  entries: readonly PracticeEntry[],
  suits: Suits,
): Turn | null {
  const taken = entries.filter(({ event }) => endsStep(event));
  // `rested` counts the steps that other words have taken since this one's last.
  const players = session
    .map((planned) => {
      const last = taken.findLastIndex(({ word }) => word === planned.word.key);
      const steps = stepsLeft(planned, suits);
      return { planned, steps, isBegun: last >= 0, rested: taken.length - 1 - last };
    })
    .sort((a, b) => b.rested - a.rested);
  const open = players.filter(({ steps }) => steps.length > 0);
  if (open.length === 0) return null;

  const inGrid = open.filter(({ steps }) => steps[0] === "tangle").slice(0, WORDS_IN_A_GRID);
  const gridWaits =
    inGrid.length < WORDS_IN_A_GRID && open.some(({ steps }) => steps.indexOf("tangle") > 0);
  const ready = open.filter(({ steps }) => steps[0] !== "tangle" || !gridWaits);
  const fresh = ready.filter(({ isBegun }) => !isBegun);
  const isRested = ({ rested }: { rested: number }): boolean => rested > 0;
  // Spells come in runs, before the games and after them, so that a phone's keyboard can stay up.
  const spelling = ready.filter(({ steps }) => steps[0] === "spell");
  const playing = ready.filter(({ steps }) => steps[0] !== "spell");
  const wasSpelling = taken.length > 0 && isGrade(taken.at(-1)!.event);
  const player =
    // Left until later, the last word to start would have nobody to take turns with.
    (fresh.length === 1 ? fresh[0] : undefined) ??
    spelling.find(({ isBegun, rested }) => !isBegun || (wasSpelling && rested >= STEPS_BETWEEN)) ??
    playing.find(({ isBegun, rested }) => isBegun && rested >= STEPS_BETWEEN) ??
    fresh[0] ??
    playing.find(isRested) ??
    ready.find(isRested) ??
    // When one word is left, one that is through is spelt again between its steps.
    players.find((each) => each.planned.isThrough && isRested(each)) ??
    open[0]!;
  const step = player.steps[0] ?? "spell";
  return { step, words: (step === "tangle" ? inGrid : [player]).map(({ planned }) => planned) };
}
