import type { AnyPuzzle, JumbleView, Rules, TangleView } from "@wordtangle/core";

/** A tiny puzzle that teaches one thing. */
export interface Lesson {
  readonly title: string;
  readonly puzzle: AnyPuzzle;
  /** What to try next; after a win, what to remember. */
  coach(view: TangleView | JumbleView): string;
}

const TRACING: Lesson = {
  title: "Trace a word",
  puzzle: {
    kind: "tangle",
    grid: [[..."CAR"], [..."OTE"], [..."WSA"]],
    rounds: [
      { answer: "CAT", hint: "A pet that purrs", column: 0, row: 0 },
      { answer: "TEA", hint: "A drink made in a pot", column: 1, row: 1 },
    ],
    undos: 3,
  },
  coach(view) {
    const { status, guess, round } = view as TangleView;
    if (status === "won") {
      return "Each letter has only so many undos for the whole game. Run out and you lose, so solve the clue before you trace.";
    }
    if (guess === "C__") return "The gold C starts the word. Tap the A beside it.";
    if (guess === "CA_") return "Paths can turn, but never go diagonally. Now the T.";
    if (round === 0) return "Wrong way? Tap the last tile to undo it.";
    return guess === "T__"
      ? "Tiles can be used again. Try dragging through this word."
      : "Keep going, or tap the last tile to undo it.";
  },
};

function jumble(
  title: string,
  [scrambled, solution]: [string, string],
  task: string,
  moral: string,
  rules: Rules = "classic",
): Lesson {
  const clue = `Make ${solution.toUpperCase()} in one go`;
  return {
    title,
    puzzle: { kind: "jumble", rules, scrambled, solution, clue, par: 1, transformations: null },
    coach(view) {
      const { status, letters } = view as JumbleView;
      if (status === "won") return moral;
      return letters.join("") === scrambled ? task : "Not quite. Undo takes you back.";
    },
  };
}

/** The lessons in order, by the name in their address. */
export const LESSONS: ReadonlyMap<string, Lesson> = new Map([
  ["tangle", TRACING],
  [
    "jumble",
    jumble(
      "Jumble: swap",
      ["dorw", "word"],
      "Tap the D, then the W, to swap them.",
      "Par is the fewest operations that can solve a Jumble. Match it without hints for three stars.",
    ),
  ],
  [
    "move",
    jumble(
      "Jumble: move",
      ["lpuzze", "puzzle"],
      "Choose Move below, then tap the L and the second Z.",
      "A move carries one letter past the others, however far.",
    ),
  ],
  [
    "bump",
    jumble(
      "Jumble: bump",
      ["gletan", "tangle"],
      "Choose Bump below, then tap the T and the G.",
      "One bump shifts every letter, so look for a word that is only out of step.",
    ),
  ],
  [
    "sort",
    jumble(
      "Jumble: sort",
      ["sogth", "ghost"],
      "Choose Sort below, then tap the first letter and the last.",
      "Under the sort rules, sort takes the place of bump. You are ready to play.",
      "sort",
    ),
  ],
]);
