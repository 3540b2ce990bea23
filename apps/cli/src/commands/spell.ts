import type { Accents, SpellPrompt, SpellPuzzle } from "@wordtangle/core";
import { printable } from "@wordtangle/io";
import { makeSpell } from "@wordtangle/io/make";
import { type Reading, readSpellingWords } from "../files/spelling-words.ts";
import type { Modes } from "../output/modes.ts";
import { warn } from "../output/streams.ts";
import { playOne } from "../play/session.ts";

/** The flags that say how a test is given. */
export interface TestOptions extends Reading {
  readonly title?: string;
  readonly prompt?: SpellPrompt;
  readonly accents?: Accents;
  readonly reverse?: boolean;
  readonly bothWays?: boolean;
}

export async function spell(
  options: Modes & TestOptions & { readonly list: string },
): Promise<void> {
  const [test] = await testsOf([options.list], { ...options, forPlayer: true });
  await playOne(options, test!);
}

/** The test of some files' words, or two for both ways. What was left out is reported. */
export async function testsOf(
  files: readonly string[],
  options: TestOptions,
): Promise<SpellPuzzle[]> {
  const { words, title, language } = await readSpellingWords(files, options);
  const { prompt, accents = options.foldAccents ? "lenient" : "strict" } = options;
  const direction = options.bothWays ? "both" : options.reverse ? "reverse" : "forward";
  const asked = { title: options.title ?? title, prompt, accents, language, direction } as const;
  const { puzzles, skipped } = makeSpell(words, asked);
  for (const { text, reason } of skipped) warn(`"${printable(text).slice(0, 60)}": ${reason}`);
  return puzzles;
}
