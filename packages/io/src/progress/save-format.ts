import {
  DIRECTIONS,
  formatStep,
  type GameRecord,
  InputError,
  isDate,
  LIMITS,
  parseStep,
} from "@wordtangle/core";
import * as v from "valibot";
import { loadPuzzle, parseJson, storePuzzle, validate, wholeNumber } from "../stored-puzzle.ts";

type Move = GameRecord["moves"][number];

const FORMAT = "wordtangle-save";
const VERSION = 1;
const LAST_TIME = 8.64e15;
/** Room for the largest puzzle and a few hundred thousand moves. */
const LONGEST_SAVE = 4 * 2 ** 20;

/** Moves are stored as a player would type them; a hint is stored as what it revealed. */
function storeMove(move: Move): unknown {
  if (move.type === "hint") return move.hint;
  if (move.type !== "step") return move.type;
  return "step" in move ? formatStep(move.step) : move.direction[0];
}

function loadMove(stored: unknown, kind: "tangle" | "jumble", index: number): Move {
  if (stored === "undo" || stored === "give-up") return { type: stored };
  if (typeof stored !== "string")
    return { type: "hint", hint: validate(shapes()[kind], stored) } as Move;
  const direction = DIRECTIONS.find((name) => name[0] === stored);
  if (kind === "tangle" && direction) return { type: "step", direction };
  const step = kind === "jumble" && parseStep(stored);
  if (step) return { type: "step", step };
  throw new InputError(`Move ${index + 1} is not a move of this game.`);
}

function buildShapes() {
  const date = v.pipe(v.string(), v.check(isDate, "expected a date"));
  const position = wholeNumber(0, LIMITS.jumbleLetters);
  const step = v.object({
    op: v.picklist(["swap", "move", "bump", "sort"]),
    i: position,
    j: position,
  });
  const tangle: v.GenericSchema<unknown, unknown> = v.variant("kind", [
    v.object({ kind: v.literal("next"), direction: v.picklist(DIRECTIONS) }),
    v.object({
      kind: v.literal("back"),
      tiles: wholeNumber(1, LIMITS.answerLetters),
      affordable: v.boolean(),
    }),
    v.object({ kind: v.literal("unknown") }),
  ]);
  const jumble: v.GenericSchema<unknown, unknown> = v.variant("kind", [
    v.object({ kind: v.literal("letter"), position }),
    v.object({ kind: v.literal("step"), route: v.array(step), proved: v.boolean() }),
  ]);
  return {
    tangle,
    jumble,
    envelope: v.object({ format: v.literal(FORMAT), version: wholeNumber(1, LAST_TIME) }),
    save: v.object({
      // An id becomes a file name, so it must not be able to leave its folder.
      id: v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,64}$/)),
      daily: v.optional(date),
      startedOn: date,
      startedAt: wholeNumber(0, LAST_TIME),
      updatedAt: wholeNumber(0, LAST_TIME),
      puzzle: v.unknown(),
      moves: v.array(v.unknown()),
    }),
  };
}

let built: ReturnType<typeof buildShapes> | undefined;

function shapes(): ReturnType<typeof buildShapes> {
  built ??= buildShapes();
  return built;
}

/** A record as one line of JSON in the save format. */
export function writeSave(record: GameRecord): string {
  const { id, daily, startedOn, startedAt, updatedAt } = record;
  return JSON.stringify({
    ...{ format: FORMAT, version: VERSION, id, daily, startedOn, startedAt, updatedAt },
    puzzle: storePuzzle(record.puzzle),
    moves: record.moves.map(storeMove),
  });
}

/** Throws an `InputError` for a save that is too long to be read. */
export function requireSaveSize(text: string): void {
  if (text.length > LONGEST_SAVE) throw new InputError("It is past the limit of 4 MB for a save.");
}

/** Reads a save. Throws an `InputError` for one that is damaged or from a newer release. */
export function parseSave(text: string): GameRecord {
  requireSaveSize(text);
  const data = parseJson(text);
  const { version } = validate(shapes().envelope, data);
  if (version > VERSION) {
    throw new InputError(`It has save version ${version}; update WordTangle to open it.`);
  }
  const save = validate(shapes().save, data);
  const puzzle = loadPuzzle(save.puzzle);
  return { ...save, puzzle, moves: save.moves.map((move, at) => loadMove(move, puzzle.kind, at)) };
}

/** Whether `later` is the same sitting as `earlier` and holds every one of its moves. */
export function supersedes(later: GameRecord, earlier: GameRecord): boolean {
  const opening = (record: GameRecord): string =>
    writeSave({ ...record, updatedAt: 0, moves: record.moves.slice(0, earlier.moves.length) });
  return later.startedAt === earlier.startedAt && opening(later) === opening(earlier);
}
