import type { ScoredGame } from "../games/kinds.ts";
import { answerText } from "../letters/language.ts";
import { splitLike } from "../letters/letters.ts";
import { counted, type Message, message } from "../messages.ts";
import { replayed } from "../play/playthrough.ts";
import { JumblePlaythrough, type JumbleView } from "./jumble-playthrough.ts";
import { formatStep } from "./operations.ts";
import { shownLetters } from "./shown-letters.ts";

const MOST_MARKS = 12;

/** Jumble's entry in the table of games. */
export const JUMBLE: ScoredGame<"jumble"> = {
  kind: "jumble",
  name: "Jumble",
  restore: (puzzle, moves) => replayed(new JumblePlaythrough(puzzle), moves),
  narrate: (view) => (view.status === "playing" ? narratePlay(view) : narrateEnding(view)),
  over: ({ attempts, par }) => (par === null ? null : Math.max(0, attempts - par)),
  bars: 6,
  cost: ({ status, attempts, plain }) => ({
    missed: Number(status !== "won"),
    spent: plain ? 0 : attempts,
  }),
  // A Jumble has one word, so nothing is solved until all is.
  progress: (view) => Number(view.status === "won"),
  label: (view) => view.clue ?? shownLetters(view).join(""),
  share(view) {
    const { attempts, par, bestFound, hintsUsed: hints } = view;
    const won = view.status === "won";
    const result = won ? counted(attempts, "attempt") : "not solved";
    const english = [result, formatTarget(view), counted(hints, "hint")]
      .filter(Boolean)
      .join(" · ");
    const score = message("jumble.score", { won, attempts, par, bestFound, hints }, english);
    return { name: "WordTangle Jumble", picture: pictureOf(view), score };
  },
};

/** The word of a Jumble that is over, as it is shown. */
export function solutionText(view: JumbleView): string {
  return answerText({ ...view, answer: splitLike(view.solution!, () => view.letters) });
}

/** What a Jumble's attempts are measured against: "par 3", "best found 9", or nothing. */
export function formatTarget({ par, bestFound }: Pick<JumbleView, "par" | "bestFound">): string {
  if (par !== null) return `par ${par}`;
  return bestFound === null ? "" : `best found ${bestFound}`;
}

/** A mark for each attempt, round once past the target, and one for each hint. */
function pictureOf({ attempts, par, bestFound, hintsUsed, status }: JumbleView): string {
  const shown = Math.min(attempts, MOST_MARKS);
  const within = Math.min(shown, par ?? bestFound ?? shown);
  const hints = "💡".repeat(Math.min(hintsUsed, MOST_MARKS));
  return (
    "🟨".repeat(within) + "🟣".repeat(shown - within) + hints + (status === "lost" ? "❌" : "")
  );
}

function narrateEnding(view: JumbleView): Message {
  const { attempts, par, bestFound, transformations, hintsUsed: hints } = view;
  const solution = solutionText(view);
  if (view.plain) {
    return view.status === "won"
      ? message("jumble.plain-won", { solution }, `Solved: ${solution}`)
      : message("jumble.plain-lost", { solution }, `The word was: ${solution}`);
  }
  const values = { solution, attempts, hints, par, bestFound, transformations };
  const target = formatTarget(view);
  const help = hints === 0 ? "" : `, with ${counted(hints, "hint")}`;
  const score = counted(attempts, "attempt") + (target && ` (${target})`) + help;
  const scramble =
    transformations === null
      ? ""
      : ` It was scrambled with ${counted(transformations, "transformation")}.`;
  return view.status === "won"
    ? message("jumble.won", values, `Solved "${solution}" in ${score}!${scramble}`)
    : message(
        "jumble.lost",
        values,
        `Not solved after ${score}. The word was "${solution}".${scramble}`,
      );
}

function narratePlay({ hint, letters, otherWord, plain }: JumbleView): Message | null {
  if (hint && plain) {
    const { i, j } = hint.kind === "step" ? hint.route[0]! : { i: hint.position, j: null };
    const letter = letters[i]!;
    if (j === null)
      return message("jumble.plain-letter", { letter }, `Hint: move the "${letter}".`);
    const begins = letters.slice(0, j).join("") + letter;
    return message("jumble.plain-step", { begins }, `Hint: it begins "${begins}".`);
  }
  if (hint?.kind === "letter") {
    const { position } = hint;
    const letter = letters[position]!;
    const english = `Hint: pick the "${letter}" at position ${position} first.`;
    return message("jumble.hint-letter", { letter, position }, english);
  }
  if (hint) {
    const { proved } = hint;
    const [step, operations] = [hint.route[0]!, hint.route.length];
    const route = proved ? "The shortest route" : "The best route found";
    const english = `Hint: ${formatStep(step)}. ${route} from here takes ${counted(operations, "operation")}.`;
    return message("jumble.hint-step", { step, operations, proved }, english);
  }
  if (!otherWord) return null;
  const word = letters.join("");
  const english = `Nice find: "${word}" is a real word, but not the one hiding here.`;
  return message("jumble.other-word", { word }, english);
}
