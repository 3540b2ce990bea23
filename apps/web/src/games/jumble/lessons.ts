import { JumblePlaythrough, type Rules } from "@wordtangle/core";
import type { Lesson } from "../common/web-game.ts";

function lesson(parts: {
  name: string;
  title: string;
  scrambled: string;
  solution: string;
  task: string;
  moral: string;
  rules?: Rules;
}): Lesson {
  const { name, title, scrambled, solution, task, moral, rules = "classic" } = parts;
  const clue = `Make ${solution.toUpperCase()} in one go`;
  const start: Lesson["start"] = () => {
    const playthrough = new JumblePlaythrough({
      kind: "jumble",
      rules,
      scrambled,
      solution,
      clue,
      par: 1,
      transformations: null,
    });
    const coach = (): string => {
      const { status, letters } = playthrough.getView();
      if (status === "won") return moral;
      if (status === "lost") return "A lesson counts for nothing, so have another go.";
      return letters.join("") === scrambled ? task : "Not quite. Undo takes you back.";
    };
    return { playthrough, coach };
  };
  return { name, title, start };
}

/** How to play Jumble, an operation at a time. */
export const LESSONS: readonly Lesson[] = [
  lesson({
    name: "jumble",
    title: "Jumble: swap",
    scrambled: "dorw",
    solution: "word",
    task: "Tap the D, then the W, to swap them.",
    moral:
      "Par is the fewest operations that can solve a Jumble. Match it without hints for three stars.",
  }),
  lesson({
    name: "move",
    title: "Jumble: move",
    scrambled: "lpuzze",
    solution: "puzzle",
    task: "Choose Move below, then tap the L and the second Z.",
    moral: "A move carries one letter past the others, however far.",
  }),
  lesson({
    name: "bump",
    title: "Jumble: bump",
    scrambled: "gletan",
    solution: "tangle",
    task: "Choose Bump below, then tap the T and the G.",
    moral: "One bump shifts every letter, so look for a word that is only out of step.",
  }),
  lesson({
    name: "sort",
    title: "Jumble: sort",
    scrambled: "sogth",
    solution: "ghost",
    task: "Choose Sort below, then tap the first letter and the last.",
    moral: "Under the sort rules, sort takes the place of bump. You are ready to play.",
    rules: "sort",
  }),
];
