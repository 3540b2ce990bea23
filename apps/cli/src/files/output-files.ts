import { existsSync, statSync } from "node:fs";
import { extname } from "node:path";
import { InputError } from "@wordtangle/core";
import { FileError, printable } from "@wordtangle/io";

/** A path without its ending. */
export function stemOf(path: string): string {
  return path.slice(0, path.length - extname(path).length);
}

/** So many paths made from one. Numbers are padded, so that the files sort in order. */
export function numbered(path: string, count: number): string[] {
  if (count === 1 || path === "") return Array(count).fill(path);
  return Array.from({ length: count }, (_, at) => {
    const number = String(at + 1).padStart(String(count).length, "0");
    return `${stemOf(path)}-${number}${extname(path)}`;
  });
}

/** A path as it would be typed at a shell. */
export function typed(path: string): string {
  const name = printable(path.startsWith("-") ? `./${path}` : path);
  if (/^[\p{L}\p{N}_./-]+$/u.test(name)) return name;
  return process.platform === "win32" ? `"${name}"` : `'${name.replaceAll("'", "'\\''")}'`;
}

/** Like `requireNew`, but not even `--force` replaces a file that the command is reading. */
export function requireWritable(
  outputs: readonly string[],
  inputs: readonly string[],
  force: boolean | undefined,
): void {
  const read = new Set(inputs.map(identityOf).filter(Boolean));
  const clash = outputs.find((path) => read.has(identityOf(path)));
  if (clash)
    throw new FileError(clash, "The output would replace its own input. Choose another name.");
  requireNew(outputs, force);
}

/** The same for every path to one file. Whatever is wrong with a path is reported when it is used. */
function identityOf(path: string): string | null {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return ino ? `${dev} ${ino}` : null;
  } catch {
    return null;
  }
}

/** Throws, before anything is written, if one of the files exists and `--force` was not given. */
export function requireNew(files: readonly string[], force: boolean | undefined): void {
  if (files.includes("")) throw new InputError("The output file needs a name.");
  const existing = force ? undefined : files.find((file) => existsSync(file));
  if (existing) throw new FileError(existing, "The file exists. Use --force to replace it.");
}
