import { closeSync, openSync, readSync } from "node:fs";
import { requireSize } from "../text/decode.ts";
import { FileError } from "../text/problem.ts";

const CHUNK_BYTES = 65_536;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file or folder.",
  ENOTDIR: "Part of the path is not a folder.",
  EEXIST: "Part of the path is not a folder.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "Permission is denied.",
  EPERM: "Permission is denied.",
  EROFS: "The disk is read-only.",
  ENOSPC: "The disk is full.",
  EDQUOT: "The disk is full.",
  EFBIG: "The file is too large for this disk.",
  ENAMETOOLONG: "The name is too long.",
};

/** Turns an error from the file system into a `FileError` that says what it means. */
export function fileErrorFrom(error: unknown, file: string): FileError {
  if (error instanceof FileError) return error;
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new FileError(file, CAUSES[code] ?? message);
}

/**
 * A file's bytes. Reading stops just past `limit` bytes, even for a pipe or a device with no end.
 * Throws a `FileError`.
 */
export function readBytes(path: string, limit: number): Uint8Array {
  const chunks: Buffer[] = [];
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    for (let total = 0; ; ) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const size = readSync(descriptor, chunk);
      if (size === 0) return Buffer.concat(chunks);
      total += size;
      requireSize(path, total, limit);
      chunks.push(chunk.subarray(0, size));
    }
  } catch (error) {
    throw fileErrorFrom(error, path);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
