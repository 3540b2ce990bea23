import {
  formatTarget,
  type JumbleMove,
  type JumblePlaythrough,
  type JumbleReview,
  type JumbleView,
  narrate,
  parseStep,
} from "@wordtangle/core";
import { shownLetters, solutionText } from "@wordtangle/core/internal";
import { COMMON_HELP, type Dialect, GIVE_UP, unknownCommand, verdictOf } from "../dialect.ts";
import { sizeOf } from "../phrases.ts";
import { bestRouteName, EFFECTS, hintMove, reviewedMove, reviewOf } from "./summary.ts";

/** With `spoken`, the lines are worded for a screen reader. */
export function jumbleDialect(playthrough: JumblePlaythrough, spoken: boolean): Dialect {
  const view = (): JumbleView => playthrough.getView();
  const { operations, clue, letters, lengths, blanks, plain } = view();
  const clueLines = clue ? [`Clue: ${clue}`] : [];
  const signs = blanks && /[^_ ]/.test(blanks) ? `: ${blanks}` : "";
  const size = (lengths || signs) && sizeOf(letters.length, lengths) + signs;
  return {
    help: [
      `Restore the word${plain ? "" : " in as few operations as you can"}. Positions count from 0.`,
      ...operations.map((op) => `  ${op} I J   ${EFFECTS[op]("I", "J")}`),
      `  undo       restore the arrangement before${plain ? "" : "; the attempt still counts"}`,
      "  hint       learn which letter to pick; ask again for the whole operation",
      ...COMMON_HELP,
    ],
    run(command) {
      // The whole operation is on show already; logging it again would only swell the save.
      if (command === "hint" && view().hint?.kind === "step") return null;
      const move = parseMove(command, playthrough);
      const op = operations.find((name) => name === command.split(/\s/, 1)[0]);
      if (!move && op) {
        return { reason: "unknown-command", message: `Give two positions, as in ${op} 0 1.` };
      }
      if (!move)
        return unknownCommand(command, [...operations.map((op) => `${op} 0 1`), "undo"].join(", "));
      const outcome = playthrough.play(move);
      return outcome.ok ? null : outcome;
    },
    caution: () => null,
    look: (command) => (command === "clue" ? [clueLines[0] ?? "This Jumble has no clue."] : null),
    board: () => [
      ...clueLines,
      ...(size ? [`The answer is ${size}.`] : []),
      ...update(playthrough, spoken),
    ],
    update: () => update(playthrough, spoken),
    position: () => position(view(), spoken),
    json: () => json(playthrough),
  };
}

function parseMove(command: string, playthrough: JumblePlaythrough): JumbleMove | null {
  if (command === "undo") return { type: "undo" };
  if (command === "hint") return hintMove(playthrough);
  if (GIVE_UP.test(command)) return { type: "give-up" };
  const step = parseStep(command);
  return step && { type: "step", step };
}

/** Scrambled letters run together are only noise to a screen reader. */
function position(view: JumbleView, spoken: boolean): string {
  const cells = view.letters.map((letter, at) => `${at} ${letter}`).join(", ");
  const score = [`Attempts: ${view.attempts}`, formatTarget(view)].filter(Boolean).join(", ");
  const letters = spoken ? `Letters: ${cells}.` : `${shownLetters(view).join("")} (${cells}).`;
  return view.plain ? letters : `${letters} ${score}.`;
}

function update(playthrough: JumblePlaythrough, spoken: boolean): string[] {
  const view = playthrough.getView();
  if (view.status === "playing") return [narrate(view), position(view, spoken)].filter(Boolean);
  if (view.plain) return [verdictOf(view, spoken)];
  const review = reviewOf(playthrough);
  const listed = (title: string, moves: JumbleReview["moves" | "best"]): string[] => {
    const lines = moves.map((move) => {
      const letters = spoken ? [move.letters.join(" ")] : move.letters;
      return `  ${reviewedMove({ ...move, letters })}`;
    });
    return lines.length === 0 ? [] : [`${title}:`, ...lines];
  };
  return [
    verdictOf(view, spoken),
    ...listed("Your moves", review.moves),
    ...listed(bestRouteName(review), review.best),
  ];
}

function json(playthrough: JumblePlaythrough): object {
  const view = playthrough.getView();
  const { status, attempts, par, rules, transformations, hintsUsed, hint } = view;
  return {
    game: "jumble",
    status,
    letters: view.letters.join(""),
    attempts,
    par,
    bestFound: view.bestFound ?? undefined,
    rules,
    transformations,
    hintsUsed,
    plain: view.plain,
    lengths: view.lengths,
    blanks: view.blanks,
    clue: view.clue ?? undefined,
    // A hint holds a whole route, of which the player has asked for one step.
    advice: hint?.kind === "step" ? { kind: "step", ...hint.route[0] } : (hint ?? undefined),
    message: narrate(view) || undefined,
    ...(status !== "playing" && {
      solution: view.solution,
      text: solutionText(view),
      stars: view.stars,
      review: view.plain ? undefined : reviewOf(playthrough),
    }),
  };
}
