import {
  JUMBLE,
  type JumbleView,
  type Operation,
  type Step,
  upperLettersIn,
} from "@wordtangle/core";
import { say } from "../../ui/say.ts";

/** Each operation's name, and what it does. */
export const OPERATIONS: Record<Operation, { name: string; explanation: string }> = {
  swap: { name: "swap", explanation: "The two letters trade places." },
  move: {
    name: "move",
    explanation: "The first letter jumps to the second’s place, and the others close the gap.",
  },
  bump: {
    name: "bump",
    explanation:
      "The whole word slides, wrapping round, until the first letter is in the second’s place.",
  },
  sort: {
    name: "sort",
    explanation:
      "The stretch is sorted: A to Z when picked forwards, Z to A when picked backwards.",
  },
};

const STEPS: Record<Operation, (first: string, second: string) => string> = {
  swap: (first, second) => `Swap ${first} and ${second}`,
  move: (first, second) => `Move ${first} to ${second}`,
  bump: (first, second) => `Bump ${first} to ${second}`,
  sort: (first, second) => `Sort from ${first} to ${second}`,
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
    return `Hint: pick the ${nameLetter(letters, hint.position, language)} first.`;
  if (hint) {
    const { length } = hint.route;
    const left = length === 1 ? "1 operation" : `${length} operations`;
    const route = hint.proved
      ? `The shortest route from here takes ${left}.`
      : `The best route found from here takes ${left}.`;
    return `Hint: ${describeStep(letters, hint.route[0]!, language)}. ${route}`;
  }
  // A scramble that happens to be a word is no find of the player's.
  return letters.join("") === scrambled ? "" : say(JUMBLE.narrate(view));
}

/** What to do next. A newcomer is also told one rule at a time. */
export function tip(view: JumbleView, picking: boolean, teach = false): string {
  if (picking) return "Pick the second letter, or hold it to preview.";
  if (!teach || view.attempts > 1) return "Pick two letters, or drag one.";
  return view.attempts === 0
    ? "Pick two letters to swap them. Find the word in as few attempts as you can."
    : "Pick two letters again. The buttons below can shift many letters in one attempt.";
}
