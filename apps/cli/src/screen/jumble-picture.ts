import {
  applyStep,
  formatStars,
  formatStep,
  formatTarget,
  type JumbleReview,
  type JumbleView,
  narrate,
  type Operation,
  splitLetters,
  upperLetters,
} from "@wordtangle/core";
import type { Room } from "../draw/grid.ts";
import { paint } from "../draw/paint.ts";
import { beside, clipped, flowed, padded, widthOf, windowStart, wrapped } from "../draw/text.ts";
import { EFFECTS } from "../jumble-help.ts";
import { bestRouteName, reviewedMove } from "../summary.ts";
import { closingKeys, keyBar, type Question, questionLines, titleBar } from "./scene.ts";

/** What the screen holds besides the game itself. */
export interface JumbleExtras {
  readonly heading: string;
  readonly cursor: number;
  readonly picked: number | null;
  readonly op: Operation;
  readonly question: Question | null;
  readonly notice: string;
}

/** What the review screen shows. */
export interface ReviewExtras {
  readonly heading: string;
  readonly more: boolean;
  readonly scrambled: string;
  readonly review: JumbleReview;
  /** How many moves in the player has stepped. */
  readonly at: number;
}

const KEYS = [
  ["←→", "cursor"],
  ["Enter", "pick"],
  ["Tab", "operation"],
  ["u", "undo"],
  ["?", "hint"],
  ["!", "give up"],
  ["Esc", "leave"],
] as const;

const capitals = (letters: readonly string[]): string[] => letters.flatMap(upperLetters);

export function drawJumble(view: JumbleView, room: Room, extras: JumbleExtras): string[] {
  const { cursor, picked, op, question, notice } = extras;
  const score = [`Attempts ${view.attempts}`, formatTarget(view)].filter(Boolean).join(" · ");
  const gap = room.rows >= 20 ? [""] : [];
  const choices = view.operations.map((name) =>
    name === op ? paint.lit(` (•) ${name} `) : ` ( ) ${name} `,
  );
  const step = picked === null || picked === cursor ? null : { op, i: picked, j: cursor };
  const preview = step
    ? `${formatStep(step)} gives ${capitals(applyStep(view.letters, step)).join(" ")}`
    : `Pick ${picked === null ? "a letter (I)" : "a second position (J)"}.`;
  return [
    titleBar(extras.heading, score, room),
    ...gap,
    ...(view.clue ? [...wrapped(view.clue, room.columns).slice(0, room.rows / 3), ...gap] : []),
    ...cells(view.letters, room, extras),
    ...wrapped(preview, room.columns).map(step ? paint.bold : paint.dim),
    ...gap,
    ...flowed(choices, room.columns, " "),
    ...wrapped(`${op}: ${EFFECTS[op]}`, room.columns).map(paint.dim),
    ...gap,
    ...(question
      ? questionLines(question, room)
      : wrapped(notice || narrate(view), room.columns).map(paint.yellow)),
    ...keyBar(KEYS, room),
  ];
}

/** Numbered cells, as tall tiles where there is room: `[A]` is picked, and ▲ is the cursor. */
function cells(letters: readonly string[], room: Room, { cursor, picked }: JumbleExtras): string[] {
  const shown = capitals(letters);
  const letterWidth = Math.max(...shown.map(widthOf));
  const tall = room.rows >= 20 && shown.length * (letterWidth + 5) <= room.columns;
  const margin = tall ? " " : "";
  const width = letterWidth + 2 + 2 * margin.length;
  const perLine = Math.max(1, Math.floor((room.columns + 1) / (width + 1)));
  const drawn = shown.map((letter, at) => {
    const fill = at === picked ? paint.lit : paint.tile;
    const inner = padded(letter, letterWidth);
    const face = fill(margin + (at === picked ? `[${inner}]` : ` ${inner} `) + margin);
    const edge = tall ? [fill(" ".repeat(width))] : [];
    const label = (text: string): string => padded(`${margin} ${text}`, width);
    return [paint.dim(label(String(at))), ...edge, face, ...edge, label(at === cursor ? "▲" : "")];
  });
  const lines: string[] = [];
  for (let from = 0; from < drawn.length; from += perLine) {
    const group = drawn.slice(from, from + perLine);
    lines.push(...group[0]!.map((_, line) => group.map((cell) => cell[line]).join(" ")));
  }
  return lines;
}

export function drawReview(view: JumbleView, room: Room, extras: ReviewExtras): string[] {
  const { review, at, scrambled } = extras;
  const head = [
    titleBar(extras.heading, formatStars(view.stars), room),
    "",
    ...wrapped(narrate(view), room.columns).map(view.status === "won" ? paint.green : paint.red),
    "",
  ];
  const foot = ["", ...keyBar([["Arrows", "step through"], ...closingKeys(extras.more)], room)];
  const width = Math.min(44, Math.floor(room.columns / 2));
  const rows = Math.max(1, room.rows - head.length - foot.length - 3);
  const column = (
    title: string,
    moves: readonly { letters: readonly string[] }[],
    texts: string[],
  ): string[] => {
    const present = Math.min(at, moves.length);
    const letters = moves[present - 1]?.letters ?? splitLetters(scrambled);
    const lines = [`start: ${scrambled}`, ...texts].map((text, index) => {
      const line = clipped(`${index === present ? "▸" : " "} ${text}`, width - 2);
      return index === present ? paint.bold(line) : line;
    });
    const first = windowStart(present, rows, lines.length);
    const tiles = capitals(letters).join(letters.length * 2 + 3 <= width ? " " : "");
    const face = paint.lit(` ${clipped(tiles, width - 4)} `);
    return [paint.bold(clipped(title, width - 2)), face, "", ...lines.slice(first, first + rows)];
  };
  const yours = column("Your moves", review.moves, review.moves.map(reviewedMove));
  const best = column(bestRouteName(review), review.best, review.best.map(reviewedMove));
  return [...head, ...beside(yours, width, best), ...foot];
}
