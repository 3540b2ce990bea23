import { JumblePlaythrough } from "@wordtangle/core";
import type { LessonWords } from "../../ui/language-file.ts";
import { t } from "../../ui/words.ts";
import type { Lesson, LessonsOf } from "../common/web-game.ts";

/** How to play Jumble, an operation at a time. */
export const lessonsOf: LessonsOf = ({ jumble }, language) => {
  const lesson = (operation: keyof LessonWords["jumble"], title: string, moral: string): Lesson => {
    const { scrambled, solution, task } = jumble[operation];
    const start: Lesson["start"] = () => {
      const playthrough = new JumblePlaythrough({
        kind: "jumble",
        rules: operation === "sort" ? "sort" : "classic",
        scrambled,
        solution,
        clue: t("Make {word} in one go", { word: solution.toLocaleUpperCase(language) }),
        par: 1,
        transformations: null,
        language,
      });
      const coach = (): string => {
        const { status, letters } = playthrough.getView();
        if (status === "won") return moral;
        if (status === "lost") return t("A lesson counts for nothing, so have another go.");
        return letters.join("") === scrambled ? task : t("Not quite. Undo takes you back.");
      };
      return { playthrough, coach };
    };
    return { name: operation === "swap" ? "jumble" : operation, title, start };
  };
  return [
    lesson(
      "swap",
      t("Jumble: swap"),
      t(
        "Par is the fewest operations that can solve a Jumble. Match it without hints for three stars.",
      ),
    ),
    lesson("move", t("Jumble: move"), t("A move carries one letter past the others, however far.")),
    lesson(
      "bump",
      t("Jumble: bump"),
      t("One bump shifts every letter, so look for a word that is only out of step."),
    ),
    lesson(
      "sort",
      t("Jumble: sort"),
      t("Under the sort rules, sort takes the place of bump. You are ready to play."),
    ),
  ];
};
