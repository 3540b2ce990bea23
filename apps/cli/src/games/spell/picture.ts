import type { ComparedLetter, SpellView } from "@wordtangle/core";
import { differenceOf, narrateMove } from "@wordtangle/core/internal";
import { printable } from "@wordtangle/io";
import type { Room } from "../../output/grid.ts";
import { paint } from "../../output/paint.ts";
import { leftToRight } from "../../output/right-to-left.ts";
import { flowed, wrapped } from "../../output/text.ts";
import { cluePage, fitted, GAP, pageOf } from "../../screen/layout.ts";
import { closingKeys, type Framing, keyBar, titleBar } from "../../screen/scene.ts";
import { verdictOf } from "../dialect.ts";
import { answerLines, placeOf } from "./summary.ts";

/** What the screen shows beside the view. */
interface Shown extends Framing {
  readonly draft: string;
  /** A word that has no clue, while it is uncovered. */
  readonly looking: string | undefined;
  readonly question: readonly string[] | null;
  readonly notice: string;
  readonly page: number;
}

const BEADS = { found: paint.green("●"), hinted: paint.yellow("◐"), missed: paint.red("×") };

export function drawSpell(view: SpellView, room: Room, shown: Shown): string[] {
  if (view.status !== "playing") return drawEnding(view, room, shown);
  const run = view.run > 1 ? `${view.run} in a row · ` : "";
  const news = shown.notice || (narrateMove(view)?.message ?? "");
  const typed = wrapped(`${printable(shown.draft)}▏`, room.columns - 2).slice(-2);
  return fitted(
    [
      ["status", [titleBar(shown.heading, view.of > 1 ? run + placeOf(view) : "", room)]],
      ["extra", view.of > 1 ? [beads(view, room)] : []],
      GAP,
      ["clue", prompt(view, room, shown)],
      GAP,
      ["vital", typed.map((line, at) => `${at === 0 ? paint.yellow("›") : " "} ${line}`)],
      GAP,
      [shown.question ? "vital" : "news", shown.question ?? wrapped(news, room.columns)],
      [view.retype ? "news" : "extra", lastAttempt(view, room)],
      GAP,
      ["keys", keyBar(keysOf(view), room)],
    ],
    room.rows,
  ).flat();
}

function beads({ outcomes, of }: SpellView, { columns }: Room): string {
  const all = Array.from({ length: of }, (_, at) => (outcomes[at] ? BEADS[outcomes[at]] : "·"));
  const most = Math.floor(Math.min(columns, 78) / 2);
  const first = Math.floor(Math.min(outcomes.length, of - 1) / most) * most;
  return all.slice(first, first + most).join(" ");
}

function prompt({ clue, retype }: SpellView, room: Room, { looking, page }: Shown): string[] {
  if (clue) return cluePage(clue, page, room).map(paint.bold);
  if (looking) return wrapped(`Look: ${looking}`, room.columns).map(paint.bold);
  return [retype ? "" : paint.dim("Now write the word.")];
}

/** A letter that differs is in brackets, and not only in another colour. */
function tiles(
  letters: readonly ComparedLetter[],
  [same, other]: readonly (typeof paint.tile)[],
  { direction }: SpellView,
  { columns }: Room,
): string[] {
  const drawn = letters.map((each) => {
    const letter = printable(each.letter);
    return each.same ? same!(` ${letter} `) : other!(`[${letter}]`);
  });
  return flowed(leftToRight(drawn, direction), columns, "");
}

function lastAttempt(view: SpellView, room: Room): string[] {
  if (!view.marked || view.sameAgain) return [""];
  const { wrote, word } = view.difference ?? differenceOf(view.marked, view.language);
  if (!view.retype) return tiles(word, [paint.lit, paint.cursor], view, room);
  return [
    ...tiles(wrote, [paint.dim, paint.wrong], view, room),
    ...tiles(word, [paint.tile, paint.lit], view, room),
  ];
}

function keysOf(view: SpellView): [string, string][] {
  const keys: [string, string][] = [["Enter", "check"]];
  if (!view.retype && !view.hintsOff) keys.push(["Tab", "hint"]);
  if (!view.retype && !view.clue) keys.push(["↑", "look again"]);
  if (view.canSkip) keys.push(["↓", "skip"]);
  return [...keys, ["Esc", "clear or leave"]];
}

function drawEnding(view: SpellView, room: Room, shown: Shown): string[] {
  const run = view.bestRun > 1 ? `Best run: ${view.bestRun}` : "";
  const head = [titleBar(shown.heading, run, room), beads(view, room), ""];
  const verdict = wrapped(verdictOf(view, false), room.columns).map(paint.bold);
  const words = answerLines(view).flatMap((line) => wrapped(line.trim(), room.columns));
  const size = Math.max(1, room.rows - head.length - verdict.length - 3);
  const keys = closingKeys(shown.more);
  if (words.length > size) keys.push(["PgDn", "more"]);
  return fitted(
    [
      ["status", head],
      ["vital", verdict],
      GAP,
      ["extra", pageOf(words, shown.page, size)],
      GAP,
      ["keys", keyBar(keys, room)],
    ],
    room.rows,
  ).flat();
}
