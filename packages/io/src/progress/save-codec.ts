// This file imports no game, so that a page can look through saves and load only the rules it needs.
import { isDate, type Kind, type PlayRecord, refuse } from "@wordtangle/core";
import { takesLantern } from "@wordtangle/core/internal";
import * as v from "valibot";
import { once, parseJson, validate, wholeNumber } from "../formats/fields.ts";
import { NEWEST_VERSION, storedKind } from "../formats/format.ts";
import type { GameFormat } from "../formats/game-format.ts";
import { requireSaveSize, SAVE_FORMAT, versionOf } from "./save-text.ts";

const LAST_TIME = 8.64e15;

/** A save whose outside has been checked, but whose puzzle and moves have not been read. */
export interface OpenedSave extends Omit<PlayRecord, "puzzle" | "moves"> {
  readonly kind: Kind;
  readonly version: number;
  readonly puzzle: unknown;
  readonly moves: readonly unknown[];
}

const shapes = /* @__PURE__ */ once(() => {
  const date = v.custom<string>((value) => typeof value === "string" && isDate(value));
  const envelope = { format: v.literal(SAVE_FORMAT), version: wholeNumber(1, LAST_TIME) };
  return {
    envelope: v.object(envelope),
    // Strict, because a save is written afresh at each move and would lose a field not listed here.
    save: v.strictObject({
      ...envelope,
      // An id becomes a file name, so it must not be able to leave its folder.
      id: v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,64}$/)),
      daily: v.optional(date),
      startedOn: date,
      startedAt: wholeNumber(0, LAST_TIME),
      updatedAt: wholeNumber(0, LAST_TIME),
      lantern: v.optional(v.literal(true)),
      puzzle: v.unknown(),
      moves: v.custom<unknown[]>(Array.isArray),
    }),
  };
});

/** Reads the outside of a save. Throws an `InputError` if it is damaged or from a newer release. */
export function openSave(text: string): OpenedSave {
  requireSaveSize(text);
  const data = parseJson(text);
  const { version } = validate(shapes().envelope, data);
  if (version > NEWEST_VERSION) refuseNewer(version);
  const save = validate(shapes().save, data);
  return Object.assign(save, { kind: storedKind(save.puzzle) });
}

/** Reads an opened save's puzzle and moves, with its game's format. Throws an `InputError`. */
export function readSave<K extends Kind>(opened: OpenedSave, format: GameFormat<K>): PlayRecord<K> {
  const { version, id, daily, startedOn, startedAt, updatedAt } = opened;
  const lantern = opened.lantern && takesLantern(opened);
  const puzzle = format.loadPuzzle(opened.puzzle);
  const moves = opened.moves.map((stored, at) => {
    const number = at + 1;
    const move = format.loadMove(stored);
    return (
      move ?? refuse("save.unknown-move", { number }, `Move ${number} is not a move of this game.`)
    );
  });
  const record = {
    id,
    startedOn,
    startedAt,
    updatedAt,
    puzzle,
    moves,
    ...(daily && { daily }),
    ...(lantern && { lantern }),
  };
  // Its writer needed the higher version for something, and this release cannot see what.
  if (version > versionOf(record, format) || lantern === false) refuseNewer(version);
  return record;
}

function refuseNewer(version: number): never {
  refuse(
    "save.newer",
    { version },
    `It has save version ${version}; update WordTangle to open it.`,
  );
}
