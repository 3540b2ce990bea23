import { LIMITS } from "@wordtangle/core";
import { printable, type WordListOptions } from "@wordtangle/io";
import { readBytes } from "@wordtangle/io/node";
import { withFlagAdvice } from "../output/flag-advice.ts";
import { warn } from "../output/streams.ts";

/** `--dictionary`, and the flags that say how to read it. */
export interface DictionaryOptions extends WordListOptions {
  readonly dictionary?: string;
}

/** A word list's bytes, from standard input for `-`, and what messages should call it. */
export async function readList(
  path: string,
  limit: number = LIMITS.listBytes,
): Promise<{ bytes: Uint8Array; file: string }> {
  if (path !== "-") return { bytes: readBytes(path, limit), file: path };
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    size += chunk.length;
    // The parser refuses what is past the limit, so there is no need to read on.
    if (size > limit) break;
  }
  return { bytes: Buffer.concat(chunks), file: "standard input" };
}

/** The words of `--dictionary`, if it was given. */
export async function readDictionary(options: DictionaryOptions): Promise<string[] | undefined> {
  const file = options.dictionary;
  if (file === undefined) return undefined;
  const reader = await import("@wordtangle/io/internal/word-list");
  const bytes = readBytes(file, LIMITS.listBytes);
  const { words, warnings } = await reader.readDictionary(bytes, { ...options, file });
  for (const doubt of warnings) warn(printable(`${file}: warning: ${withFlagAdvice(doubt)}`));
  return words;
}
