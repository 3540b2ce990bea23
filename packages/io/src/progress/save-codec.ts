// This file imports no game, so that a page can look through saves and load only the rules it needs.
import { isDate, type Kind, type PlayRecord, refuse } from "@wordtangle/core";
import { takesLantern } from "@wordtangle/core/internal";
import * as v from "valibot";
import { moment, once, parseJson, safeId, validate, wholeNumber } from "../formats/fields.ts";
import { loadMoves, NEWEST_VERSION, storedKind } from "../formats/format.ts";
import type { GameFormat } from "../formats/game-format.ts";
import { requireSaveSize, SAVE_FORMAT, versionOf } from "./save-text.ts";

/** A save whose outside has been checked, but whose puzzle and moves have not been read. */
interface OpenedSave extends Omit<PlayRecord, "puzzle" | "moves"> {
  readonly kind: Kind;
  readonly version: number;
  readonly puzzle: unknown;
  readonly moves: readonly unknown[];
}

const shapes = /* @__PURE__ */ once(() => {
  const date = v.custom<string>((value) => typeof value === "string" && isDate(value));
  const envelope = {
    format: v.literal(SAVE_FORMAT),
    version: wholeNumber(1, Number.MAX_SAFE_INTEGER),
  };
  return {
    envelope: v.object(envelope),
    // Strict, because a save is written afresh at each move and would lose a field not listed here.
    save: v.strictObject({
      ...envelope,
      id: safeId(),
      daily: v.optional(date),
      startedOn: date,
      startedAt: moment(),
      updatedAt: moment(),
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
  const moves = loadMoves(format, opened.moves);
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
