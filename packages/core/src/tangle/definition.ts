import type { ScoredGame } from "../games/kinds.ts";
import { LANTERN_MARK } from "../games/share-text.ts";
import { letterAt, stepFrom } from "../grid/grid.ts";
import { answerText } from "../letters/language.ts";
import { counted, type Message, message } from "../messages.ts";
import { replayed } from "../play/playthrough.ts";
import { MASK } from "../play/strong-words.ts";
import { TanglePlaythrough } from "./tangle-playthrough.ts";
import { answerLetters } from "./tangle-puzzle.ts";
import type { RoundResult, TangleView } from "./tangle-view.ts";

/** WordTangle's entry in the table of games. */
export const TANGLE: ScoredGame<"tangle"> = {
  kind: "tangle",
  name: "WordTangle",
  restore(puzzle, moves, lantern) {
    // A log with a skip in it is of a game that allowed them.
    const skipping = moves.some((move) => Object(move).skip);
    return replayed(new TanglePlaythrough(puzzle).allow({ skipping, lantern }), moves);
  },
  narrate: (view) =>
    narrateSkips(view) ?? narrateEnding(view) ?? narrateHint(view) ?? narrateGuess(view),
  over: (view) => view.undosUsed,
  bars: 6,
  cost: (view) => ({ missed: view.rounds - solvedRounds(view), spent: view.undosUsed }),
  progress: solvedRounds,
  label: (view) => view.clue,
  share(view) {
    const { rounds, undosUsed: undos, hintsUsed: hints } = view;
    const solved = solvedRounds(view);
    const english = `${solved}/${rounds} · ${counted(undos, "undo")} · ${counted(hints, "hint")}`;
    const score = message("tangle.score", { solved, rounds, undos, hints }, english);
    return {
      name: view.lantern ? `WordTangle ${LANTERN_MARK}` : "WordTangle",
      picture: view.results.map(marksOf).join(" "),
      score,
    };
  },
};

function solvedRounds({ results }: TangleView): number {
  return results.filter((result) => result.solved).length;
}

/** A word, then its undos and hints. Shapes differ, for readers who cannot tell colours apart. */
function marksOf({ solved, undosUsed, hintsUsed }: RoundResult): string {
  const tally = (mark: string, count: number): string =>
    count > 3 ? `${mark}×${count}` : mark.repeat(count);
  return (solved ? "🟨" : "❌") + tally("🟣", undosUsed) + tally("💡", hintsUsed);
}

function textOf(word: RoundResult, grid: TangleView["grid"]): string {
  return answerText({ ...word, answer: answerLetters(word.answer, grid) });
}

function narrateSkips(view: TangleView): Message | null {
  const { justSkipped: word, rounds: words, loss, grid } = view;
  const answer = word ? textOf(word, view.light?.lastWord ?? grid) : null;
  const told = word ? `Skipped: the word was ${answer}. ` : "";
  if (loss && (word || view.justSolved)) {
    const found = solvedRounds(view);
    const english = `${told}You found ${found} of ${counted(words, "word")}.`;
    return message("tangle.finished", { answer, found, words }, english);
  }
  if (answer) return message("tangle.skipped", { answer }, told.trim());
  if (!view.canSkip || view.hint || view.undo !== "fatal" || view.options.length > 0) return null;
  return message("tangle.must-skip", {}, "There is no way on and no undo left. Skip this word.");
}

function narrateEnding(view: TangleView): Message | null {
  const { loss, guess, rounds: words, undosUsed: undos, hintsUsed: hints } = view;
  const letter = letterAt(view.grid, view.path.at(-1)!)!;
  if (view.status === "won") {
    const cost = `${counted(undos, "undo")} and ${counted(hints, "hint")}`;
    const english = `You won! ${counted(words, "word")} untangled with ${cost}.`;
    return message("tangle.won", { words, undos, hints }, english);
  }
  if (!loss) return null;
  if (loss === "gave-up") return message("tangle.gave-up", {}, "You gave up, so the game is lost.");
  if (loss === "out-of-undos" || guess.includes(MASK)) {
    return message("tangle.out-of-undos", { letter }, `You lost: ${letter} had no undos left.`);
  }
  const stuck = (cause: string): string => `You lost: ${cause}, and ${letter} has no undos left.`;
  return view.verdict === "incorrect"
    ? message("tangle.stuck-wrong", { guess, letter }, stuck(`${guess} is wrong`))
    : message("tangle.stuck-dead-end", { letter }, stuck("that is a dead end"));
}

function narrateHint({ hint, grid, path }: TangleView): Message | null {
  if (!hint) return null;
  if (hint.kind === "next") {
    const { direction } = hint;
    const letter = letterAt(grid, stepFrom(path.at(-1)!, direction))!;
    return message(
      "tangle.hint-next",
      { direction, letter },
      `Hint: go ${direction}, to ${letter}.`,
    );
  }
  if (hint.kind === "back") {
    const { tiles, affordable } = hint;
    const budget = affordable ? "Your undos allow it." : "You have too few undos for that.";
    const english = `Hint: take back ${counted(tiles, "tile")}. ${budget}`;
    return message("tangle.hint-back", { tiles, affordable }, english);
  }
  return message(
    "tangle.hint-unknown",
    {},
    "No hint: the search gave up before it found a way on.",
  );
}

function narrateGuess(view: TangleView): Message | null {
  const { justSolved, verdict, guess, options, grid, light } = view;
  if (justSolved) {
    const answer = textOf(justSolved, light?.lastWord ?? grid);
    return message("tangle.correct", { answer }, `${answer} is correct!`);
  }
  if (verdict === "incorrect" && guess.includes(MASK)) {
    return message("tangle.wrong-masked", {}, "That is wrong. Undo and try another way.");
  }
  if (verdict === "incorrect") {
    return message("tangle.wrong", { guess }, `${guess} is wrong. Undo and try another way.`);
  }
  if (options.length > 0) return null;
  return message("tangle.dead-end", {}, "That is a dead end. Undo and try another way.");
}
