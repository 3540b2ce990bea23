import { checkCaption, checkLanguage, requireChoice, throwIf } from "../checks.ts";
import { refuse, requireArgument } from "../errors.ts";
import { splitLetters } from "../letters/letters.ts";
import { writtenFor } from "../letters/written-tiles.ts";
import { type Message, message } from "../messages.ts";
import { SeededRandom } from "../random.ts";
import { checkWordCount, wordTwice } from "../thread/check.ts";
import { EMPTY_CELL, type ThreadPuzzle } from "../thread/thread-puzzle.ts";
import { typedWord } from "../thread/tracing.ts";
import { type Answer, type Entry, type SkippedEntry, skippedEntry, vetEntries } from "./entries.ts";
import { STYLES } from "./prices.ts";
import { RudeWords } from "./rude-words.ts";
import { findThreadBoard } from "./thread-boards.ts";

/** A clued word for a Thread. */
export interface ThreadEntry extends Entry {
  /** Its tie to the thread, in a few words, which the ending shows. */
  readonly link?: string;
}

/** How to turn a word list into a Thread. */
export interface ThreadOptions {
  /** The unclued word that links the entries. Its tiles drop spaces and punctuation. */
  readonly thread: string;
  /** The same list, options and seed give the same puzzle on every platform, within a release. */
  readonly seed: string | number;
  /** High effort weighs more boards. The default is normal. */
  readonly effort?: "normal" | "high";
  readonly title?: string;
  /** The answers' language, as a BCP 47 tag. */
  readonly language?: string;
  /** Words to keep out of the rows and columns, and where possible off the board. */
  readonly rudeWords?: readonly string[];
  /** Boards on which many of these can be traced are preferred, so that the thread is not obvious. */
  readonly commonWords?: readonly string[];
}

const TRIES = { normal: 96, high: 400 } as const;

/**
 * Tangles 3 to 12 entries with a thread, keeping their order. Every word has exactly one path on
 * the whole board, every tile lies on a word, and slurs are kept out as by `generateTangles`.
 * Throws an `InputError` where that cannot be done.
 */
export function generateThread(
  entries: readonly ThreadEntry[],
  options: ThreadOptions,
): { puzzle: ThreadPuzzle; skipped: SkippedEntry[] } {
  requireArgument(typeof options?.thread === "string", "options", "{ thread: string, seed }");
  const { seed, effort = "normal", title, language, rudeWords = [] } = options;
  requireChoice("effort", effort, Object.keys(TRIES));
  throwIf(checkLanguage(language) ?? checkCaption("title", title ?? ""));
  const thread = vetThread(options.thread, language);
  const { answers, skipped } = vetWords(entries, thread, language);
  throwIf(checkWordCount(answers.length));

  const job = {
    words: [...answers.map(({ text }) => text), thread].map(splitLetters),
    style: STYLES.medium,
    rude: RudeWords.of(rudeWords),
    random: new SeededRandom(seed),
  };
  const found = findThreadBoard(job, options, TRIES[effort]);
  if ("unfair" in found) {
    const english = `No board gives ${found.unfair} just one path. Leave it out, or the words that hold it.`;
    refuse("thread.cannot-lay", { answer: found.unfair }, english);
  }
  const words = answers.map(({ text, clue, lengths, written, index }) => {
    const { link } = entries[index]!;
    throwIf(checkCaption("clue", link ?? ""));
    return {
      answer: text,
      clue,
      ...(link && { link }),
      ...(lengths && { lengths }),
      ...(written && { written }),
    };
  });
  const names = { ...(title && { title }), ...(language && { language }) };
  const { written } = writtenFor(options.thread.trim(), thread);
  const hidden = { thread, ...(written && { threadWritten: written }) };
  return { puzzle: { kind: "thread", ...names, grid: found.grid, words, ...hidden }, skipped };
}

function vetThread(text: string, language?: string): string {
  const { answers, skipped } = vetEntries(
    [{ word: typedWord(text, language), clue: "" }],
    language,
  );
  throwIf(skipped[0]?.detail);
  return answers[0]!.text;
}

/** A word can be found only once, so a second clue for it is left out, as is one for the thread. */
function vetWords(
  entries: readonly Entry[],
  thread: string,
  language?: string,
): { answers: Answer[]; skipped: SkippedEntry[] } {
  requireArgument(Array.isArray(entries), "entries", "{ word: string, clue: string }[]");
  const { answers, skipped } = vetEntries(entries, language);
  const seen = new Set<string>();
  const kept = answers.filter(({ text, index }) => {
    const detail = faultOf(text, thread, seen);
    if (detail) skipped.push(skippedEntry(entries[index]!, detail));
    seen.add(text);
    return !detail;
  });
  return { answers: kept, skipped };
}

function faultOf(answer: string, thread: string, seen: ReadonlySet<string>): Message | null {
  if (answer === thread) {
    return message(
      "thread.is-the-thread",
      { answer },
      `${answer} is the thread, so it has no clue.`,
    );
  }
  if (seen.has(answer)) return wordTwice(answer);
  if (!answer.includes(EMPTY_CELL)) return null;
  const english = `The character ${EMPTY_CELL} cannot stand on a tile.`;
  return message("answer.bad-letter", { letter: EMPTY_CELL }, english);
}
