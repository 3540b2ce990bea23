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
  splitWords,
  upperLettersIn,
} from "@wordtangle/core";
import { shownLetters } from "@wordtangle/core/internal";
import type { Room } from "../../output/grid.ts";
import { paint } from "../../output/paint.ts";
import { leftToRight } from "../../output/right-to-left.ts";
import {
  beside,
  clipped,
  flowed,
  padded,
  widthOf,
  windowStart,
  wrapped,
} from "../../output/text.ts";
import { cluePage, fitted, ROOMY_ROWS } from "../../screen/layout.ts";
import { allowedKeys, closingKeys, type Framing, keyBar, titleBar } from "../../screen/scene.ts";
import { withMarks } from "../phrases.ts";
import { bestRouteName, EFFECTS, reviewedMove } from "./summary.ts";

/** What the screen holds besides the game itself. */
interface JumbleExtras {
  readonly heading: string;
  readonly cursor: number;
  readonly picked: number | null;
  readonly op: Operation;
  readonly question: readonly string[] | null;
  readonly notice: string;
  readonly page: number;
}

/** What the review screen shows. */
interface ReviewExtras extends Framing {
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

function capitals(letters: readonly string[], { language }: JumbleView): string[] {
  return letters.map((letter) => upperLettersIn(letter, language).join(""));
}

/** An arrangement on one line, as it is read. */
function spelled(letters: readonly string[], view: JumbleView): string {
  const tiles = withMarks(capitals(letters, view), { lengths: view.lengths }, "/");
  return leftToRight(tiles, view.direction).join(" ");
}

export function drawJumble(view: JumbleView, room: Room, extras: JumbleExtras): string[] {
  const { cursor, picked, op, question, notice } = extras;
  const score = [`Attempts ${view.attempts}`, formatTarget(view)].filter(Boolean).join(" · ");
  const gap = room.rows >= ROOMY_ROWS ? [""] : [];
  const choices = view.operations.map((name) =>
    name === op ? paint.lit(` (•) ${name} `) : ` ( ) ${name} `,
  );
  const step = picked === null || picked === cursor ? null : { op, i: picked, j: cursor };
  const preview = step
    ? `${formatStep(step)} gives ${spelled(shownLetters(view, applyStep(view.letters, step)), view)}`
    : picked === null
      ? "Unscramble the word: pick a letter, then where it should go."
      : `Now pick a second position for the ${op}.`;
  const news = wrapped(notice || narrate(view), room.columns);
  return fitted(
    [
      ["status", [titleBar(extras.heading, score, room)]],
      ["extra", gap],
      ["status", view.clue ? [...cluePage(view.clue, extras.page, room), ...gap] : []],
      ["vital", cells(view, room, extras)],
      [
        step ? "status" : "extra",
        wrapped(preview, room.columns).map(step ? paint.bold : paint.dim),
      ],
      ["extra", gap],
      ["news", flowed(choices, room.columns, " ")],
      ["extra", wrapped(effectOf(op, picked, cursor), room.columns).map(paint.dim)],
      ["extra", gap],
      question ? ["vital", question] : [news[0] ? "vital" : "extra", news.map(paint.yellow)],
      ["keys", keyBar(allowedKeys(KEYS, view), room)],
    ],
    room.rows,
  ).flat();
}

/** What the operation does, with the positions filled in as far as they are known. */
function effectOf(op: Operation, picked: number | null, cursor: number): string {
  const known = picked !== null && picked !== cursor;
  const [i, j] = known ? [String(picked), String(cursor)] : ["I", "J"];
  return `${op} ${i} ${j}: ${EFFECTS[op](i, j)}`;
}

/** Numbered cells, as tall tiles where there is room: `[A]` is picked, and ▲ or ▼ is the cursor. */
export function cells(
  view: JumbleView,
  room: Room,
  { cursor, picked }: Pick<JumbleExtras, "cursor" | "picked">,
): string[] {
  const shown = capitals(view.letters, view);
  const breaks = (view.lengths?.length ?? 1) - 1;
  const columns = room.columns - 2 * breaks;
  const letterWidth = Math.max(...shown.map(widthOf));
  const tall = room.rows >= ROOMY_ROWS && shown.length * (letterWidth + 5) <= columns;
  const margin = tall ? " " : "";
  const width = letterWidth + 2 + 2 * margin.length;
  const lineCount = Math.ceil(shown.length / Math.max(1, Math.floor((columns + 1) / (width + 1))));
  const perLine = Math.ceil(shown.length / lineCount);
  const low = room.rows < ROOMY_ROWS;
  const drawn = shown.map((letter, at) => {
    const fill = at === picked ? paint.lit : paint.tile;
    const inner = padded(letter, letterWidth);
    const face = fill(margin + (at === picked ? `[${inner}]` : ` ${inner} `) + margin);
    const edge = tall ? [fill(" ".repeat(width))] : [];
    const label = (text: string): string => padded(`${margin} ${text}`, width);
    const number = view.plain ? "" : String(at);
    if (low) return [at === cursor ? padded(`▼${number}`, width) : paint.dim(label(number)), face];
    return [paint.dim(label(number)), ...edge, face, ...edge, label(at === cursor ? "▲" : "")];
  });
  const wordEnds = new Set(splitWords(drawn, view.lengths).map((word) => word.at(-1)));
  const lines: string[] = [];
  const most = Math.min(lineCount, Math.max(1, Math.floor((room.rows - 4) / drawn[0]!.length)));
  const first = windowStart(Math.floor(cursor / perLine), most, lineCount);
  for (let at = first; at < first + most; at++) {
    const group = drawn.slice(at * perLine, (at + 1) * perLine);
    lines.push(
      ...group[0]!.map((_, line) => {
        const parts = group.flatMap((cell) => [cell[line], wordEnds.has(cell) ? "   " : " "]);
        return leftToRight(parts.slice(0, -1), view.direction).join("");
      }),
    );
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
  const column = (title: string, moves: JumbleReview["moves" | "best"]): string[] => {
    const texts = moves.map((move) => reviewedMove(move, width - 4));
    const present = Math.min(at, moves.length);
    const letters = moves[present - 1]?.letters ?? splitLetters(scrambled);
    const lines = [`start: ${scrambled}`, ...texts].map((text, index) => {
      const line = clipped(`${index === present ? "▸" : " "} ${text}`, width - 2);
      return index === present ? paint.bold(line) : line;
    });
    const first = windowStart(present, rows, lines.length);
    const spaced = spelled(letters, view);
    const tiles = widthOf(spaced) + 4 <= width ? spaced : capitals(letters, view).join("");
    const face = paint.lit(` ${clipped(tiles, width - 4)} `);
    return [paint.bold(clipped(title, width - 2)), face, "", ...lines.slice(first, first + rows)];
  };
  const yours = column("Your moves", review.moves);
  const best = column(bestRouteName(review), review.best);
  return [...head, ...beside(yours, width, best), ...foot];
}
