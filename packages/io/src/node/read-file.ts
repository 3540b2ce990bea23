import { closeSync, openSync, readSync } from "node:fs";
import { message, messageOf } from "@wordtangle/core";
import { requireSize } from "../text/decode.ts";
import { FileError } from "../text/problem.ts";

const CHUNK_BYTES = 65_536;

/** What stood in the way of a read or a write. */
export type DiskFault = keyof typeof FAULTS;

/** The codes and values of messages about the file system. */
export interface DiskMessages {
  "disk.fault": { fault: DiskFault };
}

declare module "@wordtangle/core" {
  interface Messages extends DiskMessages {}
}

const FAULTS = {
  missing: "There is no such file or folder.",
  "not-a-folder": "Part of the path is not a folder.",
  "not-a-file": "This is a folder, not a file.",
  denied: "Permission is denied.",
  "read-only": "The disk is read-only.",
  full: "The disk is full.",
  "too-large": "The file is too large for this disk.",
  "long-name": "The name is too long.",
} as const;

const CAUSES: Readonly<Record<string, DiskFault>> = {
  ENOENT: "missing",
  ENOTDIR: "not-a-folder",
  EEXIST: "not-a-folder",
  EISDIR: "not-a-file",
  EACCES: "denied",
  EPERM: "denied",
  EROFS: "read-only",
  ENOSPC: "full",
  EDQUOT: "full",
  EFBIG: "too-large",
  ENAMETOOLONG: "long-name",
};

/** Turns an error from the file system into a `FileError` that says what it means. */
export function fileErrorFrom(error: unknown, file: string): FileError {
  if (error instanceof FileError) return error;
  const fault = CAUSES[(error as NodeJS.ErrnoException).code ?? ""];
  return new FileError(
    file,
    fault ? message("disk.fault", { fault }, FAULTS[fault]) : messageOf(error),
  );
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
