import {
  formatStars,
  formatTarget,
  type JumbleMove,
  type JumbleView,
  narrate,
  parseStep,
} from "@wordtangle/core";
import { EFFECTS, hintMove, type JumbleGame, reviewOf } from "../jumble-help.ts";
import { bestRouteName, reviewedMove } from "../summary.ts";
import { COMMON_HELP, type Dialect, GIVE_UP, unknownCommand } from "./dialect.ts";

export function jumbleDialect(game: JumbleGame): Dialect {
  const view = (): JumbleView => game.playthrough.getView();
  const { operations } = view();
  return {
    help: [
      "Restore the word in as few operations as you can. Positions count from 0.",
      ...operations.map((op) => `  ${op} I J   ${EFFECTS[op]}`),
      "  undo       restore the arrangement before; the attempt still counts",
      "  hint       learn which letter to pick; ask again for the whole operation",
      ...COMMON_HELP,
    ],
    run(command) {
      // The whole operation is on show already; logging it again would only swell the save.
      if (command === "hint" && view().hint?.kind === "step") return null;
      const move = parseMove(command, game);
      if (!move) return unknownCommand(command, operations.map((op) => `${op} 0 1`).join(", "));
      const outcome = game.playthrough.play(move);
      return outcome.ok ? null : outcome;
    },
    caution: () => null,
    board: () => [...(view().clue ? [`Clue: ${view().clue}`] : []), ...update(game)],
    update: () => update(game),
    json: () => json(game),
  };
}

function parseMove(command: string, game: JumbleGame): JumbleMove | null {
  if (command === "undo") return { type: "undo" };
  if (command === "hint") return hintMove(game);
  if (GIVE_UP.test(command)) return { type: "give-up" };
  const step = parseStep(command);
  return step && { type: "step", step };
}

function update(game: JumbleGame): string[] {
  const view = game.playthrough.getView();
  if (view.status === "playing") {
    const cells = view.letters.map((letter, at) => `${at} ${letter}`).join(", ");
    const score = [`Attempts: ${view.attempts}`, formatTarget(view)].filter(Boolean).join(", ");
    return [narrate(view), `${view.letters.join("")} (${cells}). ${score}.`].filter(Boolean);
  }
  const review = reviewOf(game);
  const listed = (title: string, lines: string[]): string[] =>
    lines.length === 0 ? [] : [`${title}:`, ...lines.map((line) => `  ${line}`)];
  return [
    narrate(view) + (view.stars > 0 ? ` ${formatStars(view.stars)}` : ""),
    ...listed("Your moves", review.moves.map(reviewedMove)),
    ...listed(bestRouteName(review), review.best.map(reviewedMove)),
  ];
}

function json(game: JumbleGame): object {
  const view = game.playthrough.getView();
  const { status, attempts, par, rules, transformations, hintsUsed, hint } = view;
  return {
    ...{ game: "jumble", status, letters: view.letters.join(""), attempts, par },
    ...{ bestFound: view.bestFound ?? undefined, rules, transformations, hintsUsed },
    clue: view.clue ?? undefined,
    // A hint holds a whole route, of which the player has asked for one step.
    advice: hint?.kind === "step" ? { kind: "step", ...hint.route[0] } : (hint ?? undefined),
    message: narrate(view) || undefined,
    ...(status !== "playing" && {
      solution: view.solution,
      stars: view.stars,
      review: reviewOf(game),
    }),
  };
}
