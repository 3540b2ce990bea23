import { existsSync, readdirSync } from "node:fs";
import { join, parse, sep } from "node:path";
import { InputError } from "@wordtangle/core";

const WILDCARD = /[*?]/;

/**
 * The files that a name with `*` or `?` stands for, with numbers in order. Windows shells leave
 * this to the program. A name that exists, or that matches nothing, stands for itself.
 */
export function filesMatching(pattern: string): string[] {
  if (!WILDCARD.test(pattern) || existsSync(pattern)) return [pattern];
  const { root } = parse(pattern);
  let paths = [root];
  for (const part of pattern.slice(root.length).split(sep === "/" ? "/" : /[\\/]/)) {
    paths = paths.flatMap((folder) => namesIn(folder, part).map((name) => join(folder, name)));
  }
  const files = paths.filter((path) => existsSync(path));
  return files.length > 0 ? files : [pattern];
}

/** The same, for an argument that takes one file. */
export function fileMatching(pattern: string): string {
  const [first, ...others] = filesMatching(pattern);
  if (others.length === 0) return first!;
  throw new InputError(`${pattern} matches ${others.length + 1} files. Name one of them.`);
}

function namesIn(folder: string, pattern: string): string[] {
  if (!WILDCARD.test(pattern)) return [pattern];
  const source = pattern
    .replace(/[.+^${}()|[\]\\]/g, "\\$&")
    .replaceAll("?", ".")
    .replace(/\*+/g, ".*");
  const expression = new RegExp(`^${source}$`, process.platform === "win32" ? "isu" : "su");
  try {
    return readdirSync(folder || ".")
      .filter((name) => expression.test(name) && (pattern[0] === "." || name[0] !== "."))
      .sort(new Intl.Collator("en", { numeric: true }).compare);
  } catch {
    // As in a shell, what cannot be listed has no matches.
    return [];
  }
}
