// Each step's game, and what a move in it adds to the log.
import { JumblePlaythrough } from "../jumble/jumble-playthrough.ts";
import { SpellPlaythrough } from "../spell/spell-playthrough.ts";
import { type Accents, newSpell } from "../spell/spell-puzzle.ts";
import { TanglePlaythrough } from "../tangle/tangle-playthrough.ts";
import { type BoardOptions, gridOf, jumbleOf } from "./boards.ts";
import { isGrade, type PracticeEntry, type PracticeEvent } from "./log.ts";
import type { PracticeWord } from "./practice-list.ts";
import type { PracticeGame } from "./practice-view.ts";
import type { StepKind, Turn } from "./turns.ts";

/** Something to log. */
export type WordEvent = Pick<PracticeEntry, "word" | "event">;

/** A turn that is being played. */
export interface Step {
  /** Meet has none. */
  readonly game: PracticeGame | null;
  /** All that has happened in it so far. Later moves only add to the end. */
  wordEvents(): WordEvent[];
  /** The word that is being asked, or that was asked last. */
  word(): PracticeWord;
}

/** What a step needs besides its words. */
interface StepOptions extends BoardOptions {
  /** The whole list, as it is asked. */
  readonly list: readonly PracticeWord[];
  readonly accents?: Accents;
}

/** The grade that each outcome of Spell earns. */
export const GRADES = { found: "right", hinted: "hinted", missed: "wrong" } as const;

const happened = ({ key }: PracticeWord, event: PracticeEvent): WordEvent => ({ word: key, event });

const STEPS: Readonly<Record<StepKind, (words: Turn["words"], options: StepOptions) => Step>> = {
  meet: ([planned]) => ({ game: null, wordEvents: () => [], word: () => planned!.word }),
  jumble([planned], options) {
    const { word } = planned!;
    const game = new JumblePlaythrough(jumbleOf(word, options)!);
    const wordEvents = () => (game.getStatus() === "playing" ? [] : [happened(word, "jumbled")]);
    return { game, wordEvents, word: () => word };
  },
  tangle(planned, options) {
    const words = planned.map(({ word }) => word);
    const { puzzle, rounds } = gridOf(words, options);
    const game = new TanglePlaythrough(puzzle).allow({ skipping: true });
    const closed = () => rounds.slice(0, game.getView().results.length).flat();
    return {
      game,
      wordEvents: () => closed().map((word) => happened(word, "traced")),
      word: () => rounds[game.getView().round]![0]!,
    };
  },
  spell([planned], { list, accents, language }) {
    const { word, events } = planned!;
    const puzzle = newSpell([word], { prompt: word.clue ? "clue" : "voice", accents, language });
    const game = new SpellPlaythrough(puzzle, { list, repeats: false });
    // The hints of this attempt outlast a reload.
    for (const event of events.slice(events.findLastIndex(isGrade) + 1)) {
      if (event === "hint") game.play({ type: "hint" });
    }
    const wordEvents = (): WordEvent[] => {
      const { hintsUsed, outcomes } = game.getView();
      const hints = Array.from({ length: hintsUsed }, () => happened(word, "hint"));
      return [...hints, ...outcomes.map((outcome) => happened(word, GRADES[outcome]))];
    };
    return { game, wordEvents, word: () => word };
  },
};

export function beginStep({ step, words }: Turn, options: StepOptions): Step {
  return STEPS[step](words, options);
}
