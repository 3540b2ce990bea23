import { existsSync, renameSync, statSync } from "node:fs";
import { extname, resolve } from "node:path";
import { InputError } from "@wordtangle/core";
import { FileError, numberedNames, printable } from "@wordtangle/io";

const MOST_DIGITS = 6;

/** A path without its ending. */
export function stemOf(path: string): string {
  return path.slice(0, path.length - extname(path).length);
}

/** `count` numbered paths made from one. Numbers are padded, so that the files sort in order. */
export function numbered(path: string, count: number): string[] {
  return path === "" ? Array(count).fill(path) : numberedNames(path, count);
}

function withNumber(path: string, number: number, digits: number): string {
  return `${stemOf(path)}-${String(number).padStart(digits, "0")}${extname(path)}`;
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
  inputs: readonly (string | undefined)[],
  force: boolean | undefined,
): void {
  const read = new Set(inputs.map((path) => path && identityOf(path)).filter(Boolean));
  const clash = outputs.find((path) => read.has(identityOf(path)));
  if (clash)
    throw new FileError(clash, "The output would replace its own input. Choose another name.");
  requireNew(outputs, force);
}

/** A file's identity, whichever path leads to it. A bad path is reported later, when it is used. */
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
  const seen = new Set<string>();
  const twice = files.find((file) => seen.has(resolve(file)) || !seen.add(resolve(file)));
  if (twice) throw new FileError(twice, "Two outputs have this name. Give each its own.");
  const existing = force ? undefined : files.find((file) => existsSync(file));
  if (existing) throw new FileError(existing, "The file exists. Use --force to replace it.");
}

/**
 * Renames what is left of an earlier numbered set, so that no pattern takes it for part of the
 * new one. A file may be someone's only copy, so none is deleted. Returns the old names.
 */
export function setAsideLeftovers(path: string, kept: readonly string[]): string[] {
  const keep = new Set(kept.map(identityOf));
  const leftovers: string[] = [];
  for (let digits = 1; digits <= MOST_DIGITS; digits++) {
    for (let at = 1; existsSync(withNumber(path, at, digits)) && at < 10 ** digits; at++) {
      const file = withNumber(path, at, digits);
      if (!keep.has(identityOf(file))) leftovers.push(file);
    }
  }
  for (const file of leftovers) {
    try {
      setAside(file);
    } catch (error) {
      throw new FileError(file, `It could not be set aside. ${(error as Error).message}`);
    }
  }
  return leftovers;
}

/** A file that was set aside before makes way, by being set aside again. */
function setAside(file: string): void {
  const old = `${file}.old`;
  if (existsSync(old)) setAside(old);
  renameSync(file, old);
}
