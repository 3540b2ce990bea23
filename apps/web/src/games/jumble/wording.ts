import {
  JUMBLE,
  type JumbleView,
  type Operation,
  type Step,
  upperLettersIn,
} from "@wordtangle/core";
import { say } from "../../ui/say.ts";
import { t, tn } from "../../ui/words.ts";

/** Each operation's name, and what it does. */
export const operationWords = (): Record<Operation, { name: string; explanation: string }> => ({
  swap: { name: t("swap"), explanation: t("The two letters trade places.") },
  move: {
    name: t("move|a Jumble operation"),
    explanation: t("The first letter jumps to the second’s place, and the others close the gap."),
  },
  bump: {
    name: t("bump"),
    explanation: t(
      "The whole word slides, wrapping round, until the first letter is in the second’s place.",
    ),
  },
  sort: {
    name: t("sort|a Jumble operation"),
    explanation: t(
      "The stretch is sorted: A to Z when picked forwards, Z to A when picked backwards.",
    ),
  },
});

const STEPS: Record<Operation, (first: string, second: string) => string> = {
  swap: (first, second) => t("Swap {first} and {second}", { first, second }),
  move: (first, second) => t("Move {first} to {second}", { first, second }),
  bump: (first, second) => t("Bump {first} to {second}", { first, second }),
  sort: (first, second) => t("Sort from {first} to {second}", { first, second }),
};

/** A letter as its tile shows it. */
export const capital = (letter: string, language?: string): string =>
  upperLettersIn(letter, language).join("");

/** The letter at a position, with the number under its tile if the word has it twice. */
export function nameLetter(letters: readonly string[], at: number, language?: string): string {
  const letter = letters[at]!;
  const name = capital(letter, language);
  return letters.indexOf(letter) === letters.lastIndexOf(letter) ? name : `${name} (${at})`;
}

/** A move by its letters, which are those before it is made: "Swap O and H". */
export function describeStep(letters: readonly string[], step: Step, language?: string): string {
  return STEPS[step.op](
    nameLetter(letters, step.i, language),
    nameLetter(letters, step.j, language),
  );
}

/** What is new in a game that is still being played. */
export function newsOf(view: JumbleView, scrambled: string): string {
  const { hint, letters, language } = view;
  if (view.status !== "playing") return "";
  if (hint?.kind === "letter")
    return t("Hint: pick the {letter} first.", {
      letter: nameLetter(letters, hint.position, language),
    });
  if (hint) {
    const count = hint.route.length;
    const route = hint.proved
      ? tn(
          "The shortest route from here takes 1 operation.",
          "The shortest route from here takes {count} operations.",
          { count },
        )
      : tn(
          "The best route found from here takes 1 operation.",
          "The best route found from here takes {count} operations.",
          { count },
        );
    return `${t("Hint: {move}.", { move: describeStep(letters, hint.route[0]!, language) })} ${route}`;
  }
  return narration(view, scrambled);
}

/** What the game says of itself, but not that the scramble is a word: the player did not find that. */
export function narration(view: JumbleView, scrambled: string): string {
  const isUntouched =
    view.status === "playing" && !view.hint && view.letters.join("") === scrambled;
  return isUntouched ? "" : say(JUMBLE.narrate(view));
}

/** What to do next. A newcomer is also told one rule at a time. */
export function tip(
  view: JumbleView,
  { picked, operation }: { picked: number | null; operation: Operation },
  teach = false,
): string {
  if (picked !== null) return t("Pick the second letter, or hold it to preview.");
  if (!teach || view.attempts > 1 || operation !== "swap")
    return t("Pick two letters, or drag one.");
  return view.attempts === 0
    ? t("Pick two letters to swap them. Find the word in as few attempts as you can.")
    : t("Pick two letters again. The buttons below can shift many letters in one attempt.");
}
