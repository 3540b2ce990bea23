import { formatStep } from "../jumble/operations.ts";
import { letterAt, stepFrom } from "../tangle/grid.ts";
import type { JumbleView } from "./jumble-playthrough.ts";
import type { TangleView } from "./tangle-view.ts";

/** A count with its noun: "1 undo", "3 undos". */
export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** A rating as three stars, filled or hollow. */
export function formatStars(stars: number): string {
  return "★".repeat(stars) + "☆".repeat(3 - stars);
}

/** What a Jumble's attempts are measured against: "par 3", "best found 9", or nothing. */
export function formatTarget({ par, bestFound }: Pick<JumbleView, "par" | "bestFound">): string {
  if (par !== null) return `par ${par}`;
  return bestFound === null ? "" : `best found ${bestFound}`;
}

/** What the player should be told of the present state, in English; empty when nothing is new. */
export function narrate(view: TangleView | JumbleView): string {
  return view.kind === "tangle" ? narrateTangle(view) : narrateJumble(view);
}

function narrateTangle(view: TangleView): string {
  const last = view.path.at(-1)!;
  const letter = letterAt(view.grid, last);
  const { hint } = view;
  if (view.status === "won") {
    const cost = `${counted(view.undosUsed, "undo")} and ${counted(view.hintsUsed, "hint")}`;
    return `You won! ${counted(view.rounds, "word")} untangled with ${cost}.`;
  }
  if (view.loss === "gave-up") return "You gave up, so the game is lost.";
  if (view.loss === "out-of-undos") return `You lost: ${letter} had no undos left.`;
  if (view.loss === "stuck") {
    const cause = view.verdict === "incorrect" ? `${view.guess} is wrong` : "that is a dead end";
    return `You lost: ${cause}, and ${letter} has no undos left.`;
  }
  if (hint?.kind === "next") {
    return `Hint: go ${hint.direction}, to ${letterAt(view.grid, stepFrom(last, hint.direction))}.`;
  }
  if (hint?.kind === "back") {
    const budget = hint.affordable ? "Your undos allow it." : "You have too few undos for that.";
    return `Hint: take back ${counted(hint.tiles, "tile")}. ${budget}`;
  }
  if (hint) return "No hint: the search gave up before it found a way on.";
  if (view.justSolved) return `${view.justSolved.answer} is correct!`;
  if (view.verdict === "incorrect") return `${view.guess} is wrong. Undo and try another way.`;
  return view.options.length === 0 ? "That is a dead end. Undo and try another way." : "";
}

function narrateJumble(view: JumbleView): string {
  const { hint, letters, transformations } = view;
  if (view.status !== "playing") {
    const target = formatTarget(view);
    const score = counted(view.attempts, "attempt") + (target && ` (${target})`);
    const hints = view.hintsUsed === 0 ? "" : `, with ${counted(view.hintsUsed, "hint")}`;
    const scramble =
      transformations === null
        ? ""
        : ` It was scrambled with ${counted(transformations, "transformation")}.`;
    return view.status === "won"
      ? `Solved "${view.solution}" in ${score}${hints}!${scramble}`
      : `Not solved after ${score}${hints}. The word was "${view.solution}".${scramble}`;
  }
  if (hint?.kind === "letter") {
    return `Hint: pick the "${letters[hint.position]}" at position ${hint.position} first.`;
  }
  if (hint) {
    const route = hint.proved ? "The shortest route" : "The best route found";
    return `Hint: ${formatStep(hint.route[0]!)}. ${route} from here takes ${counted(hint.route.length, "operation")}.`;
  }
  return view.otherWord
    ? `Nice find: "${letters.join("")}" is a real word, but not the one hiding here.`
    : "";
}

/** A finished game's result as text to share. It gives no letter or clue away. */
export function shareResult(view: TangleView | JumbleView, label = ""): string {
  const name = view.kind === "tangle" ? "WordTangle" : "WordTangle Jumble";
  const heading = [name, label, formatStars(view.stars)].filter(Boolean).join(" ");
  const hints = counted(view.hintsUsed, "hint");
  if (view.kind === "jumble") {
    const score = view.status === "won" ? counted(view.attempts, "attempt") : "not solved";
    return `${heading}\n${[score, formatTarget(view), hints].filter(Boolean).join(" · ")}`;
  }
  // Shapes differ as well as colours, for readers who cannot tell the colours apart.
  const marks = view.results.map(({ solved, undosUsed, hintsUsed }) => {
    if (!solved) return "❌";
    if (hintsUsed > 0) return "💡";
    return undosUsed > 0 ? "🟣" : "🟨";
  });
  const score = `${view.results.filter((result) => result.solved).length}/${view.rounds}`;
  return `${heading}\n${marks.join("")}\n${score} · ${counted(view.undosUsed, "undo")} · ${hints}`;
}
