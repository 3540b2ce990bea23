// Writing needs no validator, so a page that has only begun a game loads none.
import type { Kind } from "@wordtangle/core";
import type { GameWriter } from "./game-format.ts";

const WRITERS: { readonly [K in Kind]: () => Promise<GameWriter<K>> } = {
  tangle: async () => (await import("./tangle-writer.ts")).TANGLE_WRITER,
  jumble: async () => (await import("./jumble-writer.ts")).JUMBLE_WRITER,
};

/** One game's writer and rules, without loading those of any other, or any reader. */
export function loadWriter<K extends Kind>(kind: K): Promise<GameWriter<K>> {
  return WRITERS[kind]();
}
