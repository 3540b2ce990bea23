// A cache from a list's file to its practice, valid until either changes. Without it, each day's
// session would wait for the list to be read, and repeat the same remarks about its columns.
import { createHash } from "node:crypto";
import { realpathSync, statSync } from "node:fs";
import type { KeptPractice } from "@wordtangle/io/practice";
import manifest from "../../package.json" with { type: "json" };
import { savesFolder } from "./saves.ts";

const hashOf = (...parts: unknown[]): string =>
  createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 24);

/** The folder of a file's cache entry, and a stamp that changes whenever the file does. */
function placeOf(path: string, flags: object): { folder: string; stamp: string } {
  const { ino, size, ctimeMs } = statSync(path);
  return {
    folder: `notes/list-${hashOf(realpathSync(path), flags)}/`,
    stamp: hashOf(ino, size, ctimeMs, manifest.version),
  };
}

/** The practice that this file gave last time with these flags, or else the one that `read` gives. */
export async function practiceOfFile(
  path: string,
  flags: object,
  open: (id: string) => Promise<KeptPractice | null>,
  read: () => Promise<KeptPractice>,
): Promise<KeptPractice> {
  const store = savesFolder();
  let place: ReturnType<typeof placeOf> | undefined;
  try {
    place = placeOf(path, flags);
    const [stamp, id, revised] = JSON.parse((await store.entries(place.folder))[0]?.[1] ?? "[]");
    const known = stamp === place.stamp ? await open(String(id)) : null;
    if (known && known.list.revised === revised) return known;
  } catch {
    // Reading the file reports whatever is wrong with it.
  }
  const practice = await read();
  const note = JSON.stringify([place?.stamp, practice.id, practice.list.revised]);
  if (place) await store.write(`${place.folder}practice.json`, note).catch(() => {});
  return practice;
}
