import {
  answerText,
  counted,
  DIRECTIONS,
  type Direction,
  narrate,
  sameCell,
  type TangleInput,
  type TanglePlaythrough,
  type TangleSkip,
  type TangleView,
} from "@wordtangle/core";
import type { Framing } from "../../screen/scene.ts";
import {
  COMMON_HELP,
  type Dialect,
  GIVE_UP,
  type Refusal,
  readAxis,
  unknownCommand,
  verdictOf,
} from "../dialect.ts";
import { sizeOf, withText } from "../phrases.ts";
import { answerLines, budgetOf, slotsOf } from "./summary.ts";

const HELP = [
  "Spell the answer from the start tile, one neighbouring tile at a time.",
  "  n s e w    step north, south, east or west; several at once work too: esswn",
  "  undo       take back the last tile, spending one of its letter's undos",
  "  hint       learn the next step, or how far to go back",
  "  lantern    before the first move, darken the grid or light it again",
  "  row N      read one row of the grid; column N reads one column",
  ...COMMON_HELP,
];
const DARK = "#";
const SKIP_HELP = "  skip       see this word, count it as missed, and go on to the next";

/** With `spoken`, the lines are worded for a screen reader. */
export function tangleDialect(
  playthrough: TanglePlaythrough,
  spoken: boolean,
  framing?: Framing,
): Dialect {
  const offer = (input: TangleInput | TangleSkip): Refusal | null => {
    const outcome = playthrough.play(input);
    return outcome.ok ? null : outcome;
  };
  const switchLantern = (): Refusal | null => {
    if (!framing?.switchLantern || playthrough.getMoves().length > 0) {
      const message = "The lantern is chosen before the first move, and a set decides for itself.";
      return { reason: "not-allowed", message };
    }
    framing.switchLantern();
    return null;
  };
  return {
    help: playthrough.getView().canSkip ? HELP.toSpliced(4, 0, SKIP_HELP) : HELP,
    run(command) {
      if (command === "undo") return offer({ type: "undo" });
      if (command === "hint") return offer({ type: "ask-hint" });
      if (command === "lantern") return switchLantern();
      if (command === "skip") return offer({ type: "skip" });
      if (GIVE_UP.test(command)) return offer({ type: "give-up" });
      const directions = parseDirections(command);
      if (!directions) return unknownCommand(command, "directions such as e or esswn, undo");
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
    look: (command) => look(playthrough.getView(), command, spoken),
    board: () => board(playthrough.getView(), spoken),
    // Only the lantern changes anything before the first move.
    update: () =>
      (playthrough.getMoves().length > 0 ? update : board)(playthrough.getView(), spoken),
    position: () => position(playthrough.getView(), spoken),
    json: () => json(playthrough.getView()),
  };
}

/** Initials run together, as in `esswn`, or whole words, as in `east south`. */
function parseDirections(command: string): Direction[] | null {
  const initials = command.replace(/\b(north|south|east|west)\b/g, (word) => word[0]!);
  if (!/^[nsew][nsew\s,]*$/.test(initials)) return null;
  return [...initials].flatMap((initial) => DIRECTIONS.filter((name) => name[0] === initial));
}

function look(view: TangleView, command: string, spoken: boolean): string[] | null {
  if (command === "clue") return [clue(view)];
  return readAxis(view.grid, command, 0, (tiles) => tilesOf(tiles, spoken));
}

/** A screen reader would call a dark tile's `#` "number". */
function tilesOf(letters: readonly string[], spoken: boolean): string {
  if (spoken && !letters.some(Boolean)) return "all dark";
  return letters.map((letter) => letter || (spoken ? "dark" : DARK)).join(" ");
}

function rowsOf({ grid }: TangleView, spoken: boolean): string[] {
  return grid.map((letters, row) => `  Row ${row}: ${tilesOf(letters, spoken)}`);
}

/** What the light shows besides the tiles that can be added, which the position names. */
function furtherLight({ grid, light, path, options }: TangleView): string {
  const further = light?.lit.filter(
    (cell) => ![...path, ...options].some((near) => sameCell(near, cell)),
  );
  const places = further?.map(
    ({ column, row }) => `${grid[row]![column]} at column ${column}, row ${row}`,
  );
  return places?.length ? `The light runs on to ${places.join("; ")}.` : "";
}

function board(view: TangleView, spoken: boolean): string[] {
  const { grid } = view;
  const size = `${counted(grid[0]!.length, "column")} by ${counted(grid.length, "row")}`;
  const opening = [`The grid is ${size}, counted from 0.`, ...rowsOf(view, spoken)];
  if (view.light) opening.unshift("By lantern: each step lights the tiles around it.");
  if (view.status !== "playing") return [...opening, ...ending(view, spoken)];
  const solved = view.results
    .filter((result) => result.solved)
    .map(answerText)
    .join(", ");
  return [
    ...opening,
    `Undos left: ${budgetOf(view)}.`,
    ...(solved ? [`Solved: ${solved}.`] : []),
    clue(view),
    position(view, spoken),
  ];
}

function update(view: TangleView, spoken: boolean): string[] {
  if (view.status !== "playing") return ending(view, spoken);
  const isNewRound = view.justSolved ?? view.justSkipped;
  // By ear the whole grid is slow to hear again, and `board` reads it on request.
  const light = spoken ? [furtherLight(view)] : view.light ? rowsOf(view, spoken) : [];
  return [narrate(view), isNewRound ? clue(view) : "", ...light, position(view, spoken)].filter(
    Boolean,
  );
}

function ending(view: TangleView, spoken: boolean): string[] {
  return [verdictOf(view, spoken), ...answerLines(view, spoken)];
}

function clue({ round, rounds, clue: text, slots, lengths }: TangleView): string {
  return `Round ${round + 1} of ${rounds}: ${text} (${sizeOf(slots.length, lengths)})`;
}

/** A screen reader would say `TO__` as "to", so the letters stand apart and the blanks are counted. */
function spelled(view: TangleView): string {
  const blanks = view.slots.length - view.path.length;
  const marked = slotsOf(view, "space");
  if (blanks <= 0) return marked.join(" ");
  return `${marked.slice(0, marked.indexOf("_")).join(" ")}, ${blanks} to go`;
}

function position(view: TangleView, spoken: boolean): string {
  const { column, row } = view.path.at(-1)!;
  const letter = view.grid[row]![column]!;
  const ways = view.options.map((option) => `${option.direction} ${option.letter}`).join(", ");
  const undo = {
    none: "",
    free: "",
    limited: ` ${letter} has ${counted(view.undos[letter]!, "undo")} left.`,
    fatal: ` ${letter} has no undos left: undoing it loses the game.`,
  }[view.undo];
  const guess = spoken ? spelled(view) : slotsOf(view, " ").join("");
  return `Guess: ${guess}, at column ${column}, row ${row}.${ways && ` Next: ${ways}.`}${undo}`;
}

function json(view: TangleView): object {
  const { status, round, rounds, guess, path, undos, verdict, undosUsed, hintsUsed } = view;
  const closed = view.justSolved ?? view.justSkipped;
  return {
    game: "tangle",
    status,
    lantern: view.lantern,
    lit: view.light?.lit,
    grid: view.grid.map((letters) => letters.map((letter) => letter || DARK).join("")),
    round,
    rounds,
    hint: view.clue,
    guess,
    path,
    undos,
    verdict,
    undosUsed,
    hintsUsed,
    lengths: view.lengths,
    blanks: view.blanks,
    advice: view.hint ?? undefined,
    solved: view.justSolved?.answer,
    skipped: view.justSkipped?.answer,
    text: closed && answerText(closed),
    message: narrate(view) || undefined,
    ...(status !== "playing" && {
      stars: view.stars,
      loss: view.loss,
      answers: view.results.map(withText),
    }),
  };
}
