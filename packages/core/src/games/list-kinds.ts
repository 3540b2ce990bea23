import { requireChoice } from "../checks.ts";
import type { Kind } from "./kinds.ts";

/** A game that can be made from a word list, put in a set and printed. Not every game need be. */
export type ListKind = "thread" | "tangle" | "jumble" | "spell";

const NAMED: { readonly [K in ListKind]: K } = {
  thread: "thread",
  tangle: "tangle",
  jumble: "jumble",
  spell: "spell",
};

/** Every `ListKind`. */
export const LIST_KINDS: readonly ListKind[] = /* @__PURE__ */ Object.values(NAMED);

/** A game's entry in a table by `ListKind`. Throws an `InputError` for any other game. */
export function listEntry<Entry>(table: Readonly<Record<ListKind, unknown>>, kind: Kind): Entry {
  requireChoice("a puzzle's kind", kind, LIST_KINDS);
  return table[kind as ListKind] as Entry;
}
