import { JumblePlaythrough, type Rules } from "@wordtangle/core";
import { t } from "../../ui/words.ts";
import type { Lesson } from "../common/web-game.ts";

function lesson(parts: {
  name: string;
  title(): string;
  scrambled: string;
  solution: string;
  task(): string;
  moral(): string;
  rules?: Rules;
}): Lesson {
  const { name, title, scrambled, solution, task, moral, rules = "classic" } = parts;
  const start: Lesson["start"] = () => {
    const playthrough = new JumblePlaythrough({
      kind: "jumble",
      rules,
      scrambled,
      solution,
      clue: t("Make {word} in one go", { word: solution.toUpperCase() }),
      par: 1,
      transformations: null,
    });
    const coach = (): string => {
      const { status, letters } = playthrough.getView();
      if (status === "won") return moral();
      if (status === "lost") return t("A lesson counts for nothing, so have another go.");
      return letters.join("") === scrambled ? task() : t("Not quite. Undo takes you back.");
    };
    return { playthrough, coach };
  };
  return {
    name,
    get title() {
      return title();
    },
    start,
  };
}

/** How to play Jumble, an operation at a time. */
export const LESSONS: readonly Lesson[] = [
  lesson({
    name: "jumble",
    title: () => t("Jumble: swap"),
    scrambled: "dorw",
    solution: "word",
    task: () => t("Tap the D, then the W, to swap them."),
    moral: () =>
      t(
        "Par is the fewest operations that can solve a Jumble. Match it without hints for three stars.",
      ),
  }),
  lesson({
    name: "move",
    title: () => t("Jumble: move"),
    scrambled: "lpuzze",
    solution: "puzzle",
    task: () => t("Choose Move below, then tap the L and the second Z."),
    moral: () => t("A move carries one letter past the others, however far."),
  }),
  lesson({
    name: "bump",
    title: () => t("Jumble: bump"),
    scrambled: "gletan",
    solution: "tangle",
    task: () => t("Choose Bump below, then tap the T and the G."),
    moral: () => t("One bump shifts every letter, so look for a word that is only out of step."),
  }),
  lesson({
    name: "sort",
    title: () => t("Jumble: sort"),
    scrambled: "sogth",
    solution: "ghost",
    task: () => t("Choose Sort below, then tap the first letter and the last."),
    moral: () => t("Under the sort rules, sort takes the place of bump. You are ready to play."),
    rules: "sort",
  }),
];
