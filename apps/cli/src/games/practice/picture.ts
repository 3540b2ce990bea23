import { directionOf, type PracticeView, splitLetters } from "@wordtangle/core";
import { spelledForm } from "@wordtangle/core/internal";
import type { Room } from "../../output/grid.ts";
import { paint } from "../../output/paint.ts";
import { leftToRight } from "../../output/right-to-left.ts";
import { clipped, flowed, widthOf, wrapped } from "../../output/text.ts";
import { fitted, GAP, type Part } from "../../screen/layout.ts";
import { closingKeys, keyBar, titleBar } from "../../screen/scene.ts";
import { endingLines, leftOf } from "./summary.ts";

/** How a step ended. */
export interface News {
  readonly text: string;
  readonly isRight: boolean;
}

const MEET_KEYS = [
  ["Enter", "next"],
  ["Tab", "I know it"],
  ["Ctrl-X", "set aside"],
  ["Esc", "leave"],
] as const;
/** Below these, the game needs every row. */
const ROWS_FOR = { news: 10, progress: 14 };

/** The lines above every step: how far on the session is, and how the last step ended. */
export function drawProgress(view: PracticeView, news: News | null, room: Room): string[] {
  const left = leftOf(view);
  const width = Math.max(0, Math.min(room.columns, 78) - widthOf(left) - 2);
  const filled = Math.round(view.progress * width);
  const bar = `${paint.green("━".repeat(filled))}${paint.dim("─".repeat(width - filled))}  ${left}`;
  const told = news && clipped(`${news.isRight ? "✓ " : ""}${news.text}`, room.columns);
  return [
    ...(room.rows >= ROWS_FOR.progress ? [bar] : []),
    ...(room.rows >= ROWS_FOR.news
      ? [(news?.isRight ? paint.green : paint.yellow)(told ?? "")]
      : []),
  ];
}

export function drawMeet({ word }: PracticeView, room: Room, heading: string): string[] {
  const { text, clue } = word!;
  const tiles = splitLetters(spelledForm(text)).map((letter) =>
    letter === " " ? "  " : paint.lit(` ${letter} `),
  );
  const ordered = leftToRight(tiles, directionOf(text) === "rtl" ? "rtl" : undefined);
  return fitted(
    [
      ["status", [titleBar(heading, "", room)]],
      GAP,
      ["extra", [...flowed(ordered, room.columns, ""), ""]],
      ["vital", wrapped(text, room.columns).map(paint.bold)],
      ["clue", wrapped(clue, room.columns).slice(0, room.rows >> 1)],
      GAP,
      ["keys", keyBar(MEET_KEYS, room)],
    ],
    room.rows,
  ).flat();
}

export function drawEnding(view: PracticeView, room: Room, heading: string): string[] {
  const [first, ...lists] = endingLines(view).map((line) => wrapped(line, room.columns));
  const keys = closingKeys(false);
  if (view.canGoOn) keys.push(["Tab", "keep going"]);
  return fitted(
    [
      ["status", [titleBar(heading, "", room)]],
      GAP,
      ["vital", first!.map(paint.bold)],
      GAP,
      ...lists.map((lines): Part => ["extra", [...lines, ""]]),
      ["keys", keyBar(keys, room)],
    ],
    room.rows,
  ).flat();
}
