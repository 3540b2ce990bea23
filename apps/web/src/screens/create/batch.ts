import { InputError } from "@wordtangle/core";
import type { Batch } from "@wordtangle/io/internal/library";
import { t } from "../../ui/words.ts";

/** The parts of the address after /class, which opens that dialog once the games are ready. */
export type ForClass = readonly string[] | null;

/** What each way of handing out is given. */
export interface BatchDialogProps {
  readonly batch: Batch;
  readonly forClass: ForClass;
  readonly onClose: () => void;
}

/** A page's memory has to hold every file of a batch at once. */
const MOST_GAMES = 500;

/** Throws an `InputError` for a batch that is too large. */
export function requireFewEnough({ puzzles }: Pick<Batch, "puzzles">): void {
  if (puzzles.length <= MOST_GAMES) return;
  throw new InputError(
    t("The limit is {limit} games at once. Hand them out one at a time, or shorten the list.", {
      limit: MOST_GAMES,
    }),
  );
}
