import { basename } from "node:path";
import { LIMITS, newSet, type SpellWord, setWords } from "@wordtangle/core";
import { titleOf, unnumberedTitle } from "@wordtangle/core/internal";
import {
  defaultTitle,
  formatProblem,
  isGameFile,
  isOfficeFile,
  type ListWarning,
  readPuzzleFile,
  readWordList,
  type WordListOptions,
  withoutArticle,
} from "@wordtangle/io";
import { spellWordsOf } from "@wordtangle/io/library";
import { readBytes } from "@wordtangle/io/node";
import { withFlagAdvice } from "../output/flag-advice.ts";
import { showSkipped, showWarnings } from "../output/list-report.ts";
import { warn } from "../output/streams.ts";

/** Words to write from memory, and what their files say of them. */
interface SpellingWords {
  readonly words: (SpellWord & { readonly line?: number; readonly group?: string })[];
  readonly title: string;
  readonly language?: string;
}

export interface Reading extends WordListOptions {
  /** Whoever runs the command is about to be tested, so no note may quote a word. */
  readonly forPlayer?: boolean;
}

/** Notes about tiles, which a test does not have. */
const ABOUT_GRIDS = ["list.some-folded", "list.some-shortened"];

/** The words of word lists and game files, in order, under the title and language of the first. */
export async function readSpellingWords(
  files: readonly string[],
  options: Reading,
): Promise<SpellingWords> {
  const read: SpellingWords[] = [];
  for (const file of files) read.push(await readSpellingFile(file, options));
  return {
    words: read.flatMap((each) => each.words),
    title: read[0]!.title || defaultTitle(basename(files[0]!)),
    language: read[0]!.language,
  };
}

/** The words of one word list or game file. The title is empty if it gives none. */
export async function readSpellingFile(file: string, options: Reading): Promise<SpellingWords> {
  const bytes = readBytes(file, LIMITS.listBytes);
  const isGame = !isOfficeFile(bytes) && isGameFile(bytes);
  const { words, title, language } = isGame
    ? inGameFile(bytes, file)
    : await inList(bytes, { ...options, file });
  const bare = ({ text, ...word }: SpellWord) => ({ ...word, text: withoutArticle(text) });
  return {
    words: options.dropArticles ? words.map(bare) : words,
    title,
    language: (options.language === "und" ? undefined : options.language) ?? language,
  };
}

function inGameFile(bytes: Uint8Array, file: string): SpellingWords {
  const { puzzle, warnings } = readPuzzleFile(bytes, file);
  for (const problem of warnings) warn(formatProblem(file, problem));
  const words = setWords(newSet([puzzle])).map(({ text, clue }) => ({ text, clue }));
  return { words, title: unnumberedTitle(titleOf(puzzle) ?? ""), language: puzzle.language };
}

async function inList(
  bytes: Uint8Array,
  options: Reading & { readonly file: string },
): Promise<SpellingWords> {
  const { file } = options;
  const list = await readWordList(bytes, { ...options, foldAccents: false, forSpelling: true });
  if (!options.forPlayer) {
    const notes = list.noteDetails.filter(({ code }) => !ABOUT_GRIDS.includes(code));
    for (const note of notes) warn(withFlagAdvice(note));
  } else if (list.clueColumn && options.answerColumn === undefined) {
    warn(`The words are from column ${list.answerColumn}. --answer-column chooses another.`);
  }
  const mayQuote = ({ line, code }: ListWarning): boolean => Boolean(line) || code === "row-uneven";
  showWarnings(
    file,
    options.forPlayer ? list.warnings.filter((each) => !mayQuote(each)) : list.warnings,
  );
  const { words, skipped } = spellWordsOf(list);
  showSkipped(file, skipped);
  return { words, title: list.title ?? "", language: list.language };
}
