// Writing needs no validator, so a page that has only begun a game loads none.
import type { Kind } from "@wordtangle/core";
import type { GameWriter } from "./game-format.ts";

const WRITERS: { readonly [K in Kind]: () => Promise<GameWriter<K>> } = {
  thread: async () => (await import("./thread-writer.ts")).THREAD_WRITER,
  tangle: async () => (await import("./tangle-writer.ts")).TANGLE_WRITER,
  jumble: async () => (await import("./jumble-writer.ts")).JUMBLE_WRITER,
  spell: async () => (await import("./spell-writer.ts")).SPELL_WRITER,
};

/** Even an import of a loaded module is slow, when it is done for each of thousands of saves. */
const LOADED: { [K in Kind]?: GameWriter<K> } = {};

/** One game's writer and rules, without loading those of any other, or any reader. */
export async function loadWriter<K extends Kind>(kind: K): Promise<GameWriter<K>> {
  const loaded: { [Each in K]?: GameWriter<Each> } = LOADED;
  loaded[kind] ??= await WRITERS[kind]();
  return loaded[kind];
}
