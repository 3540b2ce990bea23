import { LIMITS } from "@wordtangle/core";
import { tidy } from "./marks.ts";

/** A path's last part begins its extension at its last dot, unless that is its first character. */
const EXTENSION = /([^/\\])(\.\w+)$/;

/** The title of a game whose file gives none: the file's name, without its folder or extension. */
export function defaultTitle(path: string): string {
  const name = path.replace(EXTENSION, "$1").split(/[/\\]/).at(-1)!;
  return tidy(name.slice(0, LIMITS.hintCharacters));
}

/** A name for each of `count` files, which sort in order: `week.txt`, or `week-01.txt` and so on. */
export function numberedNames(path: string, count: number): string[] {
  if (count === 1) return [path];
  const stem = path.replace(EXTENSION, "$1");
  return Array.from({ length: count }, (_, at) => {
    const number = String(at + 1).padStart(String(count).length, "0");
    return `${stem}-${number}${path.slice(stem.length)}`;
  });
}
