import {
  formatStars,
  narrate,
  PULLS,
  sameCell,
  splitLetters,
  type ThreadClue,
  type ThreadView,
  threadRank,
} from "@wordtangle/core";
import { enumeration } from "@wordtangle/core/internal";
import { drawGrid, type Markings, type Room } from "../../output/grid.ts";
import { paint } from "../../output/paint.ts";
import { leftToRight } from "../../output/right-to-left.ts";
import { beside, clipped, widthOf, wrapped } from "../../output/text.ts";
import { fitted, type Part, ROOMY_ROWS } from "../../screen/layout.ts";
import { allowedKeys, closingKeys, type Framing, keyBar, titleBar } from "../../screen/scene.ts";
import type { Draft } from "./draft.ts";
import { answersIn, lettersAt, RULES } from "./summary.ts";

/** What the screen holds besides the game itself. */
interface ThreadExtras extends Framing {
  readonly draft: Draft;
  /** The draft's word, as it may be shown. */
  readonly spelling: string;
  readonly question: readonly string[] | null;
  readonly notice: string;
  readonly chosen: number | null;
  readonly page: number;
  /** How far the last move's tiles have fallen, from 0 to 1. */
  readonly fall: number;
  /** At the end: how many links have been revealed, and the word whose path is shown. */
  readonly links: number;
  readonly reviewed: number;
}

const KEYS = [
  ["Letters", "spell"],
  ["Arrows, Space", "trace"],
  ["Enter", "offer"],
  ["Tab", "pull the thread"],
  ["0", "free nudge"],
  ["?", "hint"],
  ["!", "give up"],
  ["Esc", "clear, leave"],
] as const;
const NARROWEST_LIST = 22;
const FEWEST_GRID_LINES = 4;

export function drawThread(view: ThreadView, room: Room, extras: ThreadExtras): string[] {
  const over = view.status !== "playing";
  const gap = room.rows >= ROOMY_ROWS ? [""] : [];
  const markings = markingsOf(view, extras);
  const grid = over && extras.links > 0 ? view.tangle : view.grid;
  const draw = (rows: number): string[] => drawGrid(grid, markings, { ...room, rows });
  const gridWidth = widthOf(draw(2)[0]!) + 3;
  const listWidth = Math.min(room.columns, 100) - gridWidth;
  const isBeside = listWidth >= NARROWEST_LIST;
  const listBelow = { columns: room.columns, rows: Math.max(1, Math.floor(room.rows / 3)) };
  const idleKeys = view.thread ? ["Tab", "0"] : extras.date ? [] : ["0"];
  const keys = over
    ? [["Arrows", "see each path"] as const, ...closingKeys(extras.more)]
    : allowedKeys(KEYS, view).filter(([key]) => !idleKeys.includes(key));
  const [head = [], ...rest] = fitted(
    [
      ["status", [titleBar(extras.heading, statusOf(view), room), ...gap]],
      ["extra", gap],
      ["clue", isBeside ? [] : clueList(view, extras, listBelow)],
      ["clue", [wordLine(view, extras, room)]],
      messagePart(view, extras, room),
      ["keys", keyBar(keys, room)],
    ],
    room.rows - Math.min(FEWEST_GRID_LINES, grid.length + 1),
  );
  const foot = rest.flat();
  const rows = Math.max(2, room.rows - head.length - foot.length);
  const board = draw(rows);
  const list = isBeside ? clueList(view, extras, { columns: listWidth, rows }, board.length) : [];
  return [...head, ...beside(board, gridWidth, list), ...foot];
}

function statusOf(view: ThreadView): string {
  const { status, stars, starsAtStake, pullsLeft, thread, foundBeforePull } = view;
  const rank =
    foundBeforePull === null || status === "lost" ? "" : `${threadRank(foundBeforePull).message}  `;
  if (status !== "playing") return rank + formatStars(stars);
  const pulls = thread ? rank : `Pulls ${"●".repeat(pullsLeft)}${"○".repeat(PULLS - pullsLeft)}  `;
  return pulls + paint.yellow(formatStars(starsAtStake));
}

/** How many of the thread's tiles have left the board, while it is being drawn out. */
function drawnOut(view: ThreadView, { fall }: ThreadExtras): number | null {
  const isDrawing = fall < 1 && view.status === "playing" && view.events.at(-1)?.type === "pulled";
  return isDrawing ? Math.floor(fall * (view.threadPath!.length + 1)) : null;
}

function markingsOf(view: ThreadView, extras: ThreadExtras): Markings {
  const { draft, fall, links, reviewed } = extras;
  const drawn = drawnOut(view, extras);
  if (drawn !== null) {
    const path = view.threadPath!.slice(drawn);
    const face: Markings["face"] = (cell) =>
      path.some((other) => sameCell(other, cell))
        ? paint.lit(`(${view.tangle[cell.row]![cell.column]})`)
        : undefined;
    return { path, face, loose: true };
  }
  const paths = [...view.clues.map(({ path }) => path!), view.threadPath!];
  if (view.status !== "playing" && links > 0) {
    return { path: paths[reviewed]!, faint: paths.slice(0, links), loose: true };
  }
  const event = view.events.at(-1);
  const falling = fall < 1 && event && "fallen" in event ? event.fallen : [];
  const open = view.clues.filter(({ state }) => state === "open");
  const playing = view.status === "playing";
  return {
    path: playing ? draft.path : [],
    pointed: [...open.flatMap(({ marked }) => marked), ...(view.thread ? [] : view.threadMarked)],
    focus: draft.cursor,
    loose: true,
    face(cell, letter) {
      const at = falling.findIndex((other) => sameCell(other, cell));
      // The tiles go in the order of the word: each is green, then a bare letter, then a speck.
      const stage = Math.floor(4 * fall - at / falling.length);
      if (at >= 0 && stage < 3) {
        const old = view.tangle[cell.row]![cell.column]!;
        return stage < 1 ? paint.right(` ${old} `) : paint.dim(` ${stage < 2 ? old : "·"} `);
      }
      const showsCursor = playing && draft.hasCursor && draft.word() === "";
      return showsCursor && sameCell(draft.cursor, cell) ? paint.cursor(`{${letter}}`) : undefined;
    },
  };
}

/** The clues, spaced out to the board's height. With less room, the open ones, in pages. */
function clueList(view: ThreadView, extras: ThreadExtras, room: Room, height = 0): string[] {
  const entries = view.clues.map((clue, at) => clueEntry(view, clue, at, extras, room.columns));
  const all = entries.flat();
  if (all.length + entries.length - 1 <= height) {
    return entries.flatMap((entry) => ["", ...entry]).slice(1);
  }
  if (all.length <= room.rows) return all;
  const playing = view.status === "playing";
  const lines = entries.filter((_, at) => !playing || view.clues[at]!.state === "open").flat();
  if (lines.length <= room.rows) return lines;
  const rows = Math.max(1, room.rows - 1);
  const start = playing ? 0 : entries.slice(0, Math.max(0, extras.reviewed)).flat().length;
  const first = Math.min(start, lines.length - rows);
  const turned = (((first + extras.page * rows) % lines.length) + lines.length) % lines.length;
  const shown = [...lines, ...lines].slice(turned, turned + rows);
  return room.rows > 1 ? [...shown, paint.dim("…PgDn")] : shown;
}

function clueEntry(
  view: ThreadView,
  word: ThreadClue,
  at: number,
  extras: ThreadExtras,
  columns: number,
): string[] {
  const { chosen, links, reviewed, fall } = extras;
  const isPresent = at === (view.status === "playing" ? chosen : reviewed);
  const label = `${isPresent ? "▸" : " "}${String(at + 1).padStart(view.clues.length > 9 ? 2 : 1)}. `;
  const width = Math.max(1, columns - label.length);
  if (word.state === "closed") return [paint.dim(`${label}…`)];
  if (word.state === "open") {
    const given = word.marked.length > 0 ? `  ${lettersAt(view, word.marked).join("")}…` : "";
    const text = `${word.clue} (${enumeration(word.length!, word)})${given}`;
    return beside([label], label.length, wrapped(text, width).map(paint.bold));
  }
  const isFound = word.state === "found";
  const answer = clipped(`${isFound ? "✓" : "✗"} ${answersIn(view)[at]}`, width);
  const hasTurned = drawnOut(view, extras) === null || at < fall * view.clues.length - 1;
  const link =
    (view.status === "playing" ? hasTurned : at < links || wasLinked(view, word)) && word.link;
  const aside = link ? `→ ${link}` : word.clue!;
  const spare = width - widthOf(answer) - 2;
  const first = label + (isFound ? paint.green : paint.red)(answer);
  if (link && widthOf(aside) > spare) {
    return [first, ...beside([], label.length, wrapped(aside, width).map(paint.yellow))];
  }
  if (!link && spare < 8) return [first];
  return [`${first}  ${(link ? paint.yellow : paint.dim)(clipped(aside, spare))}`];
}

/** Whether a word's link was shown before the last move, so that the ending need not reveal it. */
function wasLinked({ events, foundBeforePull }: ThreadView, { state }: ThreadClue): boolean {
  return state === "found" && foundBeforePull !== null && events.at(-1)!.type !== "pulled";
}

/** The word being put together or, when there is none, what is known of the thread. */
function wordLine(view: ThreadView, extras: ThreadExtras, { columns }: Room): string {
  const { draft, spelling, reviewed } = extras;
  const spaced = (word: string, most = Math.floor(columns / 2) - 6): string =>
    leftToRight(splitLetters(word).slice(-Math.max(1, most)), view.direction).join(" ");
  const word = view.status === "playing" ? spelling : "";
  if (word && draft.path.length > 0) return paint.lit(` ${spaced(word)} `);
  if (word) return paint.wrong(` ${spaced(word)} ✗ `);
  const drawn = drawnOut(view, extras);
  if (drawn !== null) {
    const letters = lettersAt(view, view.threadPath!.slice(0, drawn)).join("");
    return `${paint.dim("Thread")} ${paint.lit(` ${spaced(letters)} `)}${paint.yellow("~~")}`;
  }
  const known = view.thread && paint.lit(` ${view.threadWritten ?? spaced(view.thread)} `);
  const hinted = `${lettersAt(view, view.threadMarked).join("")}…?`;
  const clue = view.status !== "playing" && view.clues[reviewed]?.clue;
  if (clue) return clipped(`${reviewed + 1}. ${clue}`, columns);
  const wrong = !known && view.wrongPulls.length > 0 ? `  not ${view.wrongPulls.join(", ")}` : "";
  const spare = Math.max(0, columns - 7 - widthOf(hinted));
  return `${paint.dim("Thread")} ${known ?? hinted}${paint.red(clipped(wrong, spare))}`;
}

function messagePart(view: ThreadView, { question, notice }: ThreadExtras, room: Room): Part {
  const painted = (text: string, colour: (line: string) => string): string[] =>
    wrapped(text, room.columns).map(colour);
  if (question) return ["vital", question];
  if (notice) return ["vital", painted(notice, paint.yellow)];
  const event = view.events.at(-1);
  if (view.status === "lost" || event?.type === "wrong-pull") {
    return ["news", painted(narrate(view), paint.red)];
  }
  const news = event ? painted(narrate(view), "fallen" in event ? paint.green : paint.yellow) : [];
  const tips = room.rows >= ROOMY_ROWS ? lesson(view) : [];
  return ["news", [...news, ...tips.flatMap((text) => painted(text, paint.dim))]];
}

/** How to play, shown before the first move and after the first found word. */
function lesson({ events, thread }: ThreadView): string[] {
  if (events.length === 0) {
    return [RULES, "Type a clue's answer and press Enter. Words run up, down, left and right."];
  }
  const isEarly = !thread && events.length === 1 && events[0]!.type === "found";
  return isEarly ? ["When you see the link, spell it and press Tab. Sooner earns more stars."] : [];
}
