import {
  counted,
  DIRECTIONS,
  type Direction,
  formatStars,
  narrate,
  type TangleInput,
  type TanglePlaythrough,
  type TangleView,
} from "@wordtangle/core";
import { answerLines } from "../summary.ts";
import { COMMON_HELP, type Dialect, GIVE_UP, type Refusal, unknownCommand } from "./dialect.ts";

const HELP = [
  "Spell the answer from the start tile, one neighbouring tile at a time.",
  "  n s e w    step north, south, east or west; several at once work too: esswn",
  "  undo       take back the last tile, spending one of its letter's undos",
  "  hint       learn the next step, or how far to go back",
  ...COMMON_HELP,
];

export function tangleDialect(playthrough: TanglePlaythrough): Dialect {
  const offer = (input: TangleInput): Refusal | null => {
    const outcome = playthrough.play(input);
    return outcome.ok ? null : outcome;
  };
  return {
    help: HELP,
    run(command) {
      if (command === "undo") return offer({ type: "undo" });
      if (command === "hint") return offer({ type: "ask-hint" });
      if (GIVE_UP.test(command)) return offer({ type: "give-up" });
      const directions = parseDirections(command);
      if (!directions) return unknownCommand(command, "directions such as e or esswn");
      for (const direction of directions) {
        const outcome = playthrough.play({ type: "step", direction });
        if (!outcome.ok) return outcome;
        if (outcome.view.justSolved || outcome.view.status !== "playing") break;
      }
      return null;
    },
    caution: (command) =>
      command === "undo" && playthrough.getView().undo === "fatal"
        ? "That letter has no undos left, so this loses the game."
        : null,
    board: () => board(playthrough.getView()),
    update: () => update(playthrough.getView()),
    json: () => json(playthrough.getView()),
  };
}

/** Initials run together, as in `esswn`, or whole words, as in `east south`. */
function parseDirections(command: string): Direction[] | null {
  const initials = command.replace(/\b(north|south|east|west)\b/g, (word) => word[0]!);
  if (!/^[nsew][nsew\s,]*$/.test(initials)) return null;
  return [...initials].flatMap((initial) => DIRECTIONS.filter((name) => name[0] === initial));
}

function board(view: TangleView): string[] {
  const { grid } = view;
  const rows = grid.map((letters, row) => `  Row ${row}: ${letters.join(" ")}`);
  const size = `${counted(grid[0]!.length, "column")} by ${counted(grid.length, "row")}`;
  const opening = [`The grid is ${size}, counted from 0.`, ...rows];
  if (view.status !== "playing") return [...opening, ...ending(view)];
  const solved = view.results.map(({ answer }) => answer).join(", ");
  return [
    ...opening,
    `Undos left: ${budget(view)}.`,
    ...(solved ? [`Solved: ${solved}.`] : []),
    clue(view),
    position(view),
  ];
}

function update(view: TangleView): string[] {
  if (view.status !== "playing") return ending(view);
  return [narrate(view), view.justSolved ? clue(view) : "", position(view)].filter(Boolean);
}

function ending(view: TangleView): string[] {
  const stars = view.stars > 0 ? ` ${formatStars(view.stars)}` : "";
  return [narrate(view) + stars, ...answerLines(view)];
}

function clue({ round, rounds, clue: text, slots }: TangleView): string {
  return `Round ${round + 1} of ${rounds}: ${text} (${counted(slots.length, "letter")})`;
}

function position(view: TangleView): string {
  const { column, row } = view.path.at(-1)!;
  const letter = view.grid[row]![column]!;
  const ways = view.options.map((option) => `${option.direction} ${option.letter}`).join(", ");
  const undo = {
    none: "",
    free: "",
    limited: ` ${letter} has ${counted(view.undos[letter]!, "undo")} left.`,
    fatal: ` ${letter} has no undos left: undoing it loses the game.`,
  }[view.undo];
  return `Guess: ${view.guess}, at column ${column}, row ${row}.${ways && ` Next: ${ways}.`}${undo}`;
}

/** The usual count, then the exceptions: quicker to hear than a count for each letter. */
function budget({ undos }: TangleView): string {
  const most = Math.max(...Object.values(undos));
  if (most < 0) return "unlimited (∞) for every letter";
  const fewer = Object.entries(undos).filter(([, count]) => count < most);
  const except = fewer.map(([letter, count]) => `${letter} ${count}`).join(", ");
  return `${most} for each letter${except && `, except ${except}`}`;
}

function json(view: TangleView): object {
  const { status, round, rounds, guess, path, undos, verdict, undosUsed, hintsUsed } = view;
  return {
    ...{ game: "tangle", status, grid: view.grid.map((letters) => letters.join("")) },
    ...{ round, rounds, hint: view.clue, guess, path, undos, verdict, undosUsed, hintsUsed },
    advice: view.hint ?? undefined,
    solved: view.justSolved?.answer,
    message: narrate(view) || undefined,
    ...(status !== "playing" && { stars: view.stars, loss: view.loss, answers: view.results }),
  };
}
