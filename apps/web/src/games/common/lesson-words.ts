import { LANGUAGES } from "virtual:languages";
import { language } from "../../ui/language.ts";
import type { LessonWords } from "../../ui/language-file.ts";

export const ENGLISH_LESSONS: LessonWords = {
  tangle: {
    grid: ["CAR", "OTE", "WSA"],
    rounds: [
      { answer: "CAT", hint: "A pet that purrs", column: 0, row: 0 },
      { answer: "TEA", hint: "A drink made in a pot", column: 1, row: 1 },
    ],
  },
  jumble: {
    swap: { scrambled: "dorw", solution: "word", task: "Tap the D, then the W, to swap them." },
    move: {
      scrambled: "lpuzze",
      solution: "puzzle",
      task: "Choose Move below, then tap the L and the second Z.",
    },
    bump: {
      scrambled: "gletan",
      solution: "tangle",
      task: "Choose Bump below, then tap the T and the G.",
    },
    sort: {
      scrambled: "sogth",
      solution: "ghost",
      task: "Choose Sort below, then tap the first letter and the last.",
    },
  },
  thread: {
    grid: ["SNFO", "WOTO", "MEAL", "..BL"],
    words: [
      { answer: "SNOW", clue: "White flakes in winter", link: "snowball" },
      { answer: "FOOT", clue: "It goes in a shoe", link: "football" },
      { answer: "MEAT", clue: "What a butcher sells", link: "meatball" },
    ],
    thread: "BALL",
  },
};

/** The lessons' puzzles in the interface's language, and that language's tag. */
export async function lessonWords(): Promise<[LessonWords, string]> {
  const playing = await LANGUAGES[language.get()]?.();
  const words = (await playing?.teaching?.())?.lessons;
  return words ? [words, language.get()] : [ENGLISH_LESSONS, "en"];
}
