import {
  chmodSync,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { fileErrorFrom } from "./read-file.ts";
import { clearAbandoned, temporaryName } from "./temporary-files.ts";

interface Manner {
  /** Waits for the disk, so that the file also survives a power cut. */
  readonly flush: boolean;
  /** The permissions of the file that is being replaced. */
  readonly mode?: number;
}

/** Makes a file's folder if it is missing. On Windows, `mkdir` throws for a drive's root. */
export function makeFolderFor(path: string): void {
  if (!existsSync(dirname(path))) mkdirSync(dirname(path), { recursive: true });
}

/**
 * Writes beside `path` and renames. It installs no signal handler to tidy up, as the libraries for
 * this do: one that comes and goes around a synchronous write swallows Ctrl-C.
 */
export function writeAndRename(path: string, contents: string | Uint8Array, manner: Manner): void {
  const temporary = join(dirname(path), temporaryName());
  try {
    // As bytes when flushing, because Node 20 ignores `flush` for text.
    writeFileSync(temporary, manner.flush ? Buffer.from(contents) : contents, manner);
    if (manner.mode !== undefined) chmodSync(temporary, manner.mode);
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

/**
 * Writes a file whole or not at all, even if the process is killed, and makes its folder if need
 * be. Throws a `FileError`.
 */
export async function writeWhole(path: string, contents: string | Uint8Array): Promise<void> {
  try {
    makeFolderFor(path);
    const existing = statSync(path, { throwIfNoEntry: false });
    // A pipe or a device must be written to, not replaced.
    if (existing && !existing.isFile()) return writeFileSync(path, contents);
    const target = existing ? realpathSync(path) : path;
    clearAbandoned(dirname(target));
    writeAndRename(target, contents, { flush: true, mode: existing?.mode });
  } catch (error) {
    throw fileErrorFrom(error, path);
  }
}
