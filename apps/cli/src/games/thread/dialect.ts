import {
  answerText,
  counted,
  EMPTY_CELL,
  matchTyped,
  narrate,
  type ThreadClue,
  type ThreadInput,
  type ThreadPlaythrough,
  type ThreadView,
  threadRank,
  tileCells,
} from "@wordtangle/core";
import type { Framing } from "../../screen/scene.ts";
import {
  COMMON_HELP,
  type Dialect,
  GIVE_UP,
  readAxis,
  unknownCommand,
  verdictOf,
} from "../dialect.ts";
import { sizeOf } from "../phrases.ts";
import { answerLines, answersIn, lettersAt, nudgeFor, progressOf, RULES } from "./summary.ts";

const PATHS = "A word runs up, down, left and right from any tile, and uses no tile twice.";
const HELP = [
  RULES,
  PATHS,
  "Tiles fall away as words are found. Pull the thread early for more stars, and clear the board.",
  "  trace WORD offer a clue's answer; a wrong one costs nothing",
  "  pull WORD  name the thread; the third wrong pull loses",
  "  hint       learn the next tile of an open clue; hint 2 chooses the clue",
  "  nudge      learn a daily's kind of link, for free",
  "  row N      read one row of the board; column N reads one column",
  "  find L     learn where a letter is, and what is next to it",
  ...COMMON_HELP,
];
const NEIGHBOURS = [
  ["above", 0, -1],
  ["right", 1, 0],
  ["below", 0, 1],
  ["left", -1, 0],
] as const;

/** With `spoken`, the lines are worded for a screen reader. Rows and columns count from 1. */
export function threadDialect(
  playthrough: ThreadPlaythrough,
  spoken: boolean,
  framing?: Framing,
): Dialect {
  const view = (): ThreadView => playthrough.getView();
  return {
    help: HELP,
    run(command) {
      const input = parseInput(command);
      if (!input) return unknownCommand(command, "trace WORD, pull WORD");
      const outcome = playthrough.play(input);
      return outcome.ok ? null : { ...outcome, isNews: outcome.reason === "not-an-answer" };
    },
    caution(command) {
      const input = parseInput(command);
      const isBet =
        input?.type === "pull" && "word" in input && !playthrough.whyPullIsFree(input.word);
      return isBet && view().pullsLeft === 1 && !view().thread
        ? "This is your last pull: a wrong one loses the game."
        : null;
    },
    look: (command) =>
      command === "nudge" ? [nudgeFor(framing?.date)] : look(view(), command, spoken),
    board: () => board(view(), spoken),
    update: () => update(view(), spoken),
    position: () => position(view()),
    json: () => json(view()),
  };
}

function parseInput(command: string): ThreadInput | null {
  if (GIVE_UP.test(command)) return { type: "give-up" };
  if (command === "hint") return { type: "ask-hint" };
  const [, number] = /^hint\s+(\d{1,3})$/.exec(command) ?? [];
  if (number) return { type: "hint", clue: Number(number) - 1 };
  const [, type, word] = /^(trace|pull)\s+([^\p{C}]{1,200})$/u.exec(command) ?? [];
  return word ? { type: type === "pull" ? "pull" : "trace", word } : null;
}

function look(view: ThreadView, command: string, spoken: boolean): string[] | null {
  if (command === "clue" || command === "clues") return openClues(view);
  const [, letter] = /^find\s+(\p{L}\p{M}*)$/u.exec(command) ?? [];
  if (letter) return placesOf(view, letter);
  return readAxis(view.grid, command, 1, (tiles) => tilesOf(tiles, spoken));
}

/** Every tile with a letter, and its neighbours, for a player who cannot see the board. */
function placesOf({ grid, language }: ThreadView, typed: string): string[] {
  const tiles = tileCells(grid).map((cell) => ({ ...cell, letter: grid[cell.row]![cell.column]! }));
  const lines = matchTyped(typed, tiles, language).map(({ column, row, letter }) => {
    const ways = NEIGHBOURS.flatMap(([way, across, down]) => {
      const next = grid[row + down]?.[column + across] ?? EMPTY_CELL;
      return next === EMPTY_CELL ? [] : [`${way} ${next}`];
    });
    return `${letter} in row ${row + 1}, column ${column + 1}: ${ways.join(", ")}.`;
  });
  return lines.length > 0 ? lines : [`No ${typed.toUpperCase()} is on the board.`];
}

/** A screen reader would pass over a dot, and the columns would no longer line up. */
function tilesOf(tiles: readonly string[], spoken: boolean): string {
  if (!spoken) return tiles.join(" ");
  if (tiles.every((tile) => tile === EMPTY_CELL)) return "empty";
  return tiles.map((tile) => (tile === EMPTY_CELL ? "gap" : tile)).join(" ");
}

function rows(grid: ThreadView["grid"], spoken: boolean): string[] {
  return grid.map((tiles, row) => `  Row ${row + 1}: ${tilesOf(tiles, spoken)}`);
}

function openClues(view: ThreadView): string[] {
  const begins = (cells: ThreadView["threadMarked"]): string =>
    cells.length > 0 ? ` It begins ${lettersAt(view, cells).join(" ")}.` : "";
  if (view.onlyThreadLeft) return [`Every tile left is in the thread.${begins(view.threadMarked)}`];
  return view.clues.flatMap(({ state, clue, length, lengths, marked }, at) =>
    state === "open"
      ? [`Clue ${at + 1}: ${clue} (${sizeOf(length!, lengths)})${begins(marked)}`]
      : [],
  );
}

function board(view: ThreadView, spoken: boolean): string[] {
  if (view.status !== "playing") return ending(view, spoken);
  const { grid, events } = view;
  return [
    ...(events.length === 0
      ? [RULES, PATHS, "Type trace and an answer, or pull and the thread."]
      : []),
    `The board is ${counted(grid[0]!.length, "column")} by ${counted(grid.length, "row")}, counted from 1.`,
    ...rows(grid, spoken),
    ...openClues(view),
    position(view),
  ];
}

function update(view: ThreadView, spoken: boolean): string[] {
  if (view.status !== "playing") return ending(view, spoken);
  const event = view.events.at(-1);
  if (!event || !("fallen" in event)) return [narrate(view), position(view)].filter(Boolean);
  // By ear the whole board is slow to hear again, and `board` reads it on request.
  const fallen = `${counted(event.fallen.length, "tile")} fell away.`;
  const change = spoken ? [fallen] : rows(view.grid, spoken);
  const links = event.type === "pulled" ? linkLines(view) : [];
  return [narrate(view), ...links, ...change, ...openClues(view), position(view)];
}

function linkLines(view: ThreadView): string[] {
  const answers = answersIn(view);
  return view.clues.flatMap(({ link }, at) => (link ? [`  ${answers[at]}: ${link}`] : []));
}

function ending(view: ThreadView, spoken: boolean): string[] {
  const tangle = spoken ? [] : rows(view.tangle, spoken);
  return [verdictOf(view, spoken), ...answerLines(view), ...tangle];
}

function position(view: ThreadView): string {
  const found = answersIn(view).filter((_, at) => view.clues[at]!.state === "found");
  const words = `${progressOf(view)}${found.length > 0 ? `: ${found.join(", ")}` : ""}.`;
  if (view.thread) return `${words} The thread is ${view.threadWritten ?? view.thread}.`;
  const wrong = view.wrongPulls.length > 0 ? ` Not the thread: ${view.wrongPulls.join(", ")}.` : "";
  return `${words}${wrong} ${counted(view.pullsLeft, "pull")} left, for ${counted(view.starsAtStake, "star")}.`;
}

function json(view: ThreadView): object {
  const { status, thread, pullsLeft, hintsUsed, clues, foundBeforePull, wrongPulls } = view;
  const event = view.events.at(-1);
  const given = (word: ThreadClue): object => ({
    answer: word.answer,
    text: answerText({ ...word, answer: word.answer! }),
  });
  return {
    game: "thread",
    status,
    grid: view.grid.map((letters) => letters.join("")),
    clues: clues.map((word) => {
      const { state, clue, length, lengths, blanks, marked } = word;
      return {
        clue,
        length,
        lengths,
        blanks,
        ...(state === "found"
          ? { ...given(word), link: word.link ?? undefined }
          : { answer: null }),
        marked: marked.length > 0 ? marked : undefined,
      };
    }),
    thread,
    threadText: view.threadWritten ?? thread ?? undefined,
    pullsLeft,
    hintsUsed,
    ...(foundBeforePull !== null && { foundBeforePull, rank: threadRank(foundBeforePull).message }),
    wrongPulls: wrongPulls.length > 0 ? wrongPulls : undefined,
    advice: event?.type === "hint" ? { clue: event.clue, ...event.cell } : undefined,
    message: narrate(view) || undefined,
    ...(status !== "playing" && {
      stars: view.stars,
      loss: view.loss,
      answers: clues.map((word) => ({ ...given(word), clue: word.clue, link: word.link })),
    }),
  };
}
