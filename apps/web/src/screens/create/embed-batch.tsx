import { encodeShareCode } from "@wordtangle/io";
import { encodeSetCode } from "@wordtangle/io/sets";
import type { JSX } from "preact";
import EmbedDialog from "../share/embed-dialog.tsx";
import { type BatchDialogProps, requireFewEnough } from "./batch.ts";
import { noteHandedOut, setOfBatch } from "./outputs.ts";

/** HTML for a batch: one game as it is, and several as a set, whose results come back to the list. */
export default function EmbedBatch({ batch, onClose }: BatchDialogProps): JSX.Element {
  const code = (): string => {
    if (batch.puzzles.length === 1) return encodeShareCode(batch.puzzles[0]!);
    requireFewEnough(batch);
    const set = setOfBatch(batch);
    const setCode = encodeSetCode(set);
    noteHandedOut(set);
    return setCode;
  };
  return <EmbedDialog puzzle={code} title={batch.title} onClose={onClose} />;
}
