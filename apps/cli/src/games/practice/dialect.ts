import type { PracticeGame, PracticeMove, PracticeSession, PracticeView } from "@wordtangle/core";
import { type Dialect, type Refusal, unknownCommand } from "../dialect.ts";
import { jumbleDialect } from "../jumble/dialect.ts";
import { spellDialect } from "../spell/dialect.ts";
import { tangleDialect } from "../tangle/dialect.ts";
import { endingLines, endOf, leftOf, STEP_NAMES } from "./summary.ts";

const COMMANDS: Readonly<Record<string, PracticeMove>> = {
  next: { type: "next" },
  known: { type: "known" },
  aside: { type: "set-aside" },
  more: { type: "more" },
};
const ASIDE_HELP = "  aside      set this word aside, so that it is no longer asked";
const MEET_HELP = [
  "Learn the word and its clue. You will put it in order, trace it and then write it.",
  "  next       go on",
  "  known      I know it: only ask me to write it",
  "  quit       leave; the session is kept",
];
const HOW = {
  meet: "Type next, or known if you know it.",
  jumble: "Put the letters in order, as in move 3 0 or swap 0 1.",
  tangle: "Trace each word with n, s, e and w.",
  spell: "Type answer and the word.",
};
const KEEP_GOING = "Type more to keep going, or quit.";

function dialectOf(game: PracticeGame, spoken: boolean): Dialect {
  if (game.kind === "jumble") return jumbleDialect(game, spoken);
  return game.kind === "tangle" ? tangleDialect(game, spoken) : spellDialect(game, spoken);
}

/** A session in lines. A step with a game uses that game's dialect. With `waits`, the end offers more. */
export function practiceDialect(
  session: PracticeSession,
  spoken: boolean,
  waits: boolean,
): Dialect {
  const view = (): PracticeView => session.getView();
  const dialects = new WeakMap<PracticeGame, Dialect>();
  const stepDialect = (): Dialect | undefined => {
    const game = view().playthrough;
    if (!game) return undefined;
    if (!dialects.has(game)) dialects.set(game, dialectOf(game, spoken));
    return dialects.get(game);
  };
  const ended = (): string | null => {
    const game = view().playthrough;
    return game && game.getStatus() !== "playing" ? endOf(game) : null;
  };
  /** How a step is played is said once. */
  const explained = new Set<string>();
  let turnShown = view().turn;

  const position = (): string => {
    const { word } = view();
    if (word) return [word.text, word.clue].filter(Boolean).join(": ");
    return stepDialect()?.position() ?? endingLines(view())[0]!;
  };
  const board = (): string[] => {
    const { step, turn, canGoOn } = view();
    turnShown = turn;
    if (step === "done") return [...endingLines(view()), ...(waits && canGoOn ? [KEEP_GOING] : [])];
    const isFirst = !explained.has(step);
    explained.add(step);
    const lines =
      step === "meet"
        ? [position()]
        : step === "spell"
          ? stepDialect()!.update()
          : stepDialect()!.board();
    return [`${STEP_NAMES[step]} (${leftOf(view())}).${isFirst ? ` ${HOW[step]}` : ""}`, ...lines];
  };
  const run = (command: string, typed: string): Refusal | null => {
    if (!Object.hasOwn(COMMANDS, command)) {
      const example = view().step === "meet" ? "next, known" : "more";
      return stepDialect()
        ? stepDialect()!.run(command, typed)
        : unknownCommand(command, example, false);
    }
    const outcome = session.play(COMMANDS[command]!);
    return outcome.ok ? null : outcome;
  };

  return {
    get help() {
      if (view().step === "done") return [KEEP_GOING];
      return (stepDialect()?.help ?? MEET_HELP).toSpliced(-1, 0, ASIDE_HELP);
    },
    run,
    caution: () => null,
    look: (command) =>
      stepDialect() ? stepDialect()!.look(command) : command === "clue" ? [position()] : null,
    board,
    update() {
      if (view().turn !== turnShown) return board();
      const end = ended();
      return end ? [end] : stepDialect()!.update();
    },
    position,
    goOn: () => ended() !== null && session.play({ type: "next" }).ok,
    json() {
      const { step, due, new: fresh, known, of, word, again, comeBack, canGoOn } = view();
      const met = word && { text: word.text, clue: word.clue };
      const ending = step === "done" && { comeBack, canGoOn, words: view().practised };
      const own = { game: "practice", status: ending ? "won" : "playing", ...met };
      return {
        ...(stepDialect()?.json() ?? own),
        ...(ended() && { message: ended() }),
        ...(again && { again }),
        practice: { step, due, new: fresh, known, of, ...met, ...ending },
      };
    },
  };
}
