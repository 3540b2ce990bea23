import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { fileErrorFrom } from "./read-file.ts";

/**
 * Writes a file whole or not at all, even if the process is killed, and makes its folder if need
 * be. Throws a `FileError`.
 */
export async function writeWhole(path: string, contents: string | Uint8Array): Promise<void> {
  // Loaded on first use: it is slow to start, and the first board needs no write.
  const { default: writeFileAtomic } = await import("write-file-atomic");
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomic.sync(path, Buffer.from(contents));
  } catch (error) {
    throw fileErrorFrom(error, path);
  }
}
