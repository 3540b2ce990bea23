import type { PlayRecord } from "@wordtangle/core";
import { formatOf } from "../stored-puzzle.ts";
import { saveText } from "./save-text.ts";

/** A record of any game as one line of JSON in the save format. */
export function writeSave(record: PlayRecord): string {
  return saveText(record, formatOf(record.puzzle.kind));
}

/** Whether `later` is the same sitting as `earlier` and holds every one of its moves. */
export function supersedes(later: PlayRecord, earlier: PlayRecord): boolean {
  const opening = (record: PlayRecord): string => {
    const moves = record.moves.slice(0, earlier.moves.length);
    // Until the first move, the lantern may be taken up or put down.
    const lantern = moves.length > 0 ? record.lantern : undefined;
    return writeSave({ ...record, updatedAt: 0, moves, lantern });
  };
  return later.startedAt === earlier.startedAt && opening(later) === opening(earlier);
}
