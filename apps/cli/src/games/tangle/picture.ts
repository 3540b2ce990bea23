import {
  type Cell,
  formatStars,
  narrate,
  stepFrom,
  type TangleView,
  UNLIMITED,
} from "@wordtangle/core";
import { drawGrid, type Markings, type Room } from "../../output/grid.ts";
import { paint } from "../../output/paint.ts";
import { leftToRight } from "../../output/right-to-left.ts";
import { beside, clipped, flowed, widthOf, windowStart, wrapped } from "../../output/text.ts";
import { cluePage, fitted, type Part, ROOMY_ROWS } from "../../screen/layout.ts";
import { allowedKeys, closingKeys, type Framing, keyBar, titleBar } from "../../screen/scene.ts";
import { answersIn, budgetOf, slotsOf, undosOnBoard } from "./summary.ts";

/** What the screen holds besides the game itself. */
interface TangleExtras extends Framing {
  /** The lantern may still be taken up or put down. */
  readonly mayChoose: boolean;
  readonly question: readonly string[] | null;
  readonly notice: string;
  readonly choices: readonly Cell[];
  readonly focus: Cell | undefined;
  readonly reviewed: number;
  readonly page: number;
}

const KEYS = [
  ["Arrows/letters", "trace"],
  ["Backspace", "undo"],
  ["?", "hint"],
  [">", "skip"],
  ["!", "give up"],
  ["Esc", "leave"],
] as const;
const NARROWEST_LIST = 16;
const FEWEST_GRID_LINES = 4;

export function drawTangle(view: TangleView, room: Room, extras: TangleExtras): string[] {
  const over = view.status !== "playing";
  const standing = over ? formatStars(view.stars) : `Round ${view.round + 1} of ${view.rounds}`;
  const status = (view.lantern ? paint.yellow("Lantern  ") : "") + standing;
  const gap = room.rows >= ROOMY_ROWS ? [""] : [];
  const markings = markingsOf(view, extras);
  const gridWidth = widthOf(drawGrid(view.grid, markings, { ...room, rows: 2 })[0]!) + 3;
  const listWidth = room.columns - gridWidth;
  const hasList = listWidth >= NARROWEST_LIST;

  const keys = over
    ? [["Arrows", "see each path"] as const, ...closingKeys(extras.more)]
    : allowedKeys(KEYS, view)
        .filter(([key]) => key !== ">" || view.canSkip)
        // Before the first move there is nothing to undo.
        .map((key) => (extras.mayChoose && key[1] === "undo" ? (["*", "lantern"] as const) : key));
  const [head = [], ...rest] = fitted(
    [
      ["status", [titleBar(extras.heading, status, room), ...gap]],
      ["extra", gap],
      ["clue", (over ? reviewedLines : clueLines)(view, extras, room)],
      messagePart(view, extras, room),
      ["status", over ? [] : undoLines(view, room)],
      ["extra", hasList || over ? [] : solvedLine(view, room)],
      ["keys", keyBar(keys, room)],
    ],
    room.rows - Math.min(FEWEST_GRID_LINES, view.grid.length + 1),
  );
  const foot = rest.flat();
  // A spare line keeps the grid from changing shape whenever a clue or a message wraps.
  const rows = Math.max(2, room.rows - head.length - foot.length - gap.length);
  const grid = drawGrid(view.grid, { ...markings, focus: extras.focus }, { ...room, rows });
  const listRoom = { columns: listWidth, rows: Math.min(rows, Math.max(grid.length, view.rounds)) };
  const list = hasList ? roundList(view, over ? extras.reviewed : view.round, listRoom) : [];
  return [...head, ...beside(grid, gridWidth, list), ...foot];
}

function markingsOf(view: TangleView, { choices, reviewed }: TangleExtras): Markings {
  const faint = view.results.flatMap(({ solved, path }) => (solved && path ? [path] : []));
  if (view.status !== "playing") return { path: view.results[reviewed]!.path ?? [], faint };
  const { hint, path } = view;
  const hinted = hint?.kind === "next" ? [stepFrom(path.at(-1)!, hint.direction)] : [];
  const pointed = choices.length > 0 ? choices : hinted;
  return view.light ? { path, pointed, lit: view.light.lit } : { path, pointed, faint };
}

/** The guess stands beside the clue where both fit, and under it otherwise. */
function withGuess(clue: readonly string[], guess: readonly string[], { columns }: Room): string[] {
  return [...clue.slice(0, -1), ...flowed([clue.at(-1)!, ...guess], columns, "  ")];
}

function clueLines(view: TangleView, { page }: TangleExtras, room: Room): string[] {
  const wrong = view.verdict === "incorrect";
  const slots = [...slotsOf(view, "/"), ...(wrong ? ["✗"] : [])];
  const lines = flowed(slots, room.columns - 2, " ");
  // In a small window, a long guess shows only the line that is being filled.
  const filled = wrong ? slots : slots.slice(0, slots.indexOf("_"));
  const filling = flowed(filled, room.columns - 2, " ").length - 1;
  const guess = (lines.length > room.rows / 6 ? [lines[filling]!] : lines).map(
    (line) => ` ${leftToRight(line.split(" "), view.direction).join(" ")} `,
  );
  return withGuess(
    cluePage(view.clue, page, room),
    guess.map(wrong ? paint.wrong : paint.lit),
    room,
  );
}

function reviewedLines(view: TangleView, { reviewed, page }: TangleExtras, room: Room): string[] {
  const { hint, solved, path } = view.results[reviewed]!;
  const answer = answersIn(view)[reviewed];
  const word = solved ? paint.right(` ${answer} ✓ `) : paint.wrong(` ${answer} ✗ `);
  const words = path ? [word] : [word, "(the search for its path gave up)"];
  return withGuess(cluePage(hint, page, room), words, room);
}

function messagePart(view: TangleView, { question, notice }: TangleExtras, room: Room): Part {
  if (question) return ["vital", question];
  if (notice) return ["vital", wrapped(notice, room.columns).map(paint.yellow)];
  if (narrate(view) === "") {
    const isNew = view.round === 0 && view.path.length === 1 && room.rows >= ROOMY_ROWS;
    const start =
      view.light && view.light.otherUndos !== UNLIMITED
        ? `Each step from [${view.slots[0]}] lights more. A wrong one costs an undo.`
        : `Spell the answer from [${view.slots[0]}], one neighbouring tile at a time.`;
    return ["extra", isNew ? wrapped(start, room.columns).map(paint.dim) : [""]];
  }
  const right = view.status === "playing" ? view.justSolved !== null : view.status === "won";
  const wrong = view.status === "lost" || (view.options.length === 0 && !view.hint);
  const lines = wrapped((right ? "✓ " : "") + narrate(view), room.columns);
  return ["news", lines.map(right ? paint.green : wrong ? paint.red : paint.yellow)];
}

/**
 * A count for each letter, or the same in fewer words where those would crowd out the grid. Undos
 * that have no limit are not mentioned.
 */
function undoLines(view: TangleView, { columns, rows }: Room): string[] {
  if (Object.values(view.undos).includes(UNLIMITED)) return [];
  const { column, row } = view.path.at(-1)!;
  const last = view.undo === "none" ? null : view.grid[row]![column];
  const counts = undosOnBoard(view).map(([letter, count]) => {
    const text = `${letter}${/\d/.test(letter) ? ":" : ""}${count}`;
    if (letter === last) return paint.lit(text);
    return count === 0 ? paint.red(text) : text;
  });
  const half = Math.ceil(counts.length / 2);
  const halves = [counts.slice(0, half).join("  "), counts.slice(half).join("  ")];
  const loose = [[counts.join("  ")], halves].find(([first]) => widthOf(first!) <= columns - 7);
  const lines = loose ?? flowed(counts, columns - 7, " ");
  const areEqual = new Set(undosOnBoard(view).map(([, count]) => count)).size === 1;
  const brief = wrapped(budgetOf(view), Math.max(1, columns - 7));
  const crowded = (areEqual || lines.length > rows / 7) && brief.length < lines.length;
  return beside([paint.dim("Undos")], 7, crowded || view.light ? brief : lines);
}

function solvedLine(view: TangleView, { columns }: Room): string[] {
  const answers = answersIn(view)
    .map((text, at) => `${view.results[at]!.solved ? "✓" : "✗"} ${text}`)
    .reverse();
  return answers.length === 0 ? [] : [paint.green(clipped(answers.join("  "), columns))];
}

function roundList(view: TangleView, present: number, { columns, rows }: Room): string[] {
  const first = windowStart(present, rows, view.rounds);
  const answers = answersIn(view);
  return Array.from({ length: Math.min(rows, view.rounds) }, (_, at) => {
    const round = first + at;
    const result = view.results[round];
    const label = `${round === present ? "▸" : " "} ${round + 1}.`;
    if (!result && round !== present) return paint.dim(`${label} …`);
    if (!result) {
      return `${label} ${clipped(view.direction ? "…" : slotsOf(view, " ").join(""), columns - 7)}`;
    }
    const text = clipped(`${label} ${result.solved ? "✓" : "✗"} ${answers[round]}`, columns);
    const room = columns - widthOf(text) - 2;
    const clue = room >= 20 ? `  ${paint.dim(clipped(result.hint, room))}` : "";
    return (result.solved ? paint.green : paint.red)(text) + clue;
  });
}
