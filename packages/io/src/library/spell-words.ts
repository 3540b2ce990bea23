import { type Message, requireArgument, type SpellWord } from "@wordtangle/core";
import { checkWord } from "@wordtangle/core/internal";
import { isScrambledClue } from "../make/scramble.ts";
import { withoutInitial } from "../make/suggest-clues.ts";
import { printable } from "../text/printable.ts";
import { spell } from "../word-list/answer.ts";
import type { ReadList } from "../word-list/word-list.ts";
import { readRow } from "./row-reading.ts";
import { rowOfUnread } from "./rows.ts";
import type { SavedList } from "./saved-list.ts";

/** A word of a list, to be written from memory. */
export interface ListedWord extends SpellWord {
  /** Its line in a list that was read, or its place among a saved list's words, from 1. */
  readonly line: number;
  /** The title of its week or unit. */
  readonly group?: string;
  /** Its row in a saved list. A line that the reader set aside has none. */
  readonly rowId?: number;
}

/** The words of a list that can be spelt, and the lines that hold none. */
export interface ListedWords {
  readonly words: ListedWord[];
  readonly skipped: { line: number; text: string; reason: string; detail: Message }[];
}

/** `fault` is why no grid takes it. */
type Candidate = ListedWord & { readonly fault?: Message; readonly label?: string };

/**
 * A list's words as they were written, in order, with those that no grid takes: CO2, 山. Each has
 * its author's own clue or none. With `suggestions`, a saved row's suggested sense stands in, but
 * never its scrambled letters.
 */
export function spellWordsOf(
  list: ReadList | SavedList,
  { suggestions = false }: { readonly suggestions?: boolean } = {},
): ListedWords {
  const isList = Boolean(list) && ("rows" in list || "entries" in list) && !Array.isArray(list);
  requireArgument(isList, "list", "what readWordList gives, or a SavedList");
  const found: ListedWords = { words: [], skipped: [] };
  for (const candidate of "rows" in list ? inRows(list, suggestions) : inEntries(list)) {
    const { fault, label, ...place } = candidate;
    const text = tidyText(candidate.text);
    const clue = printable(candidate.clue).trim();
    const word = { ...place, text, clue: isScrambledClue(clue, text) ? "" : clue };
    const detail = fault && !isOnlyAboutTiles(fault, word) ? fault : checkWord(word);
    if (!detail) found.words.push(word);
    else
      found.skipped.push({ line: word.line, text: label ?? text, reason: detail.message, detail });
  }
  return found;
}

/**
 * Why rows are in no game, by their ids. A list that has no games at all is one for spelling, and
 * a word that can be spelt is then not at fault.
 */
export function refusalsOf(list: SavedList): Readonly<Record<number, Message>> {
  const { games = [], refused = {} } = list.made ?? {};
  if (games.length > 0 || Object.keys(refused).length === 0) return refused;
  const spelt = new Set(spellWordsOf(list).words.map(({ rowId }) => rowId));
  return Object.fromEntries(Object.entries(refused).filter(([id]) => !spelt.has(Number(id))));
}

/** Whether words came with no clues at all, as a list to be dictated does. */
export function isSpellingList(words: readonly { clue?: string }[]): boolean {
  return words.every(({ clue }) => !clue?.trim());
}

/** Without the number of a homograph, or the ligatures of a PDF. */
function tidyText(text: string): string {
  const plain = printable(text).normalize("NFC").trim();
  const spelling = spell(plain);
  return "text" in spelling ? spelling.text : plain;
}

/** Whether a fault bars a word only from grids. A number with no clue is taken for a page's or a row's. */
export function isOnlyAboutTiles({ code }: Message, { text, clue }: SpellWord): boolean {
  if (code === "list.answer-no-letters") return clue !== "";
  return code === "list.answer-has-sign" && !text.includes("\ufffd");
}

function inEntries({ entries, skipped, groups, sheets }: ReadList): Candidate[] {
  const titles = new Map(
    groups.flatMap((group) => group.entries.map((each) => [each, group.title])),
  );
  const all = [
    ...entries.map((entry) => {
      const { line, sheet, text, clue, suggested } = entry;
      return { line, sheet, text, clue: suggested ? "" : clue, group: titles.get(entry) };
    }),
    ...skipped.map(({ line, sheet, answer, clue, text, detail }) => {
      return { line, sheet, text: answer, clue, fault: detail, label: text, group: undefined };
    }),
  ];
  const sheetAt = ({ sheet = "" }): number => sheets.indexOf(sheet);
  all.sort((a, b) => sheetAt(a) - sheetAt(b) || a.line - b.line);
  // A line that was set aside is in the week of the entry above it.
  let above = groups[0]?.title;
  return all.map(({ sheet: _, group = above, ...rest }) => {
    above = group;
    return { ...rest, ...(group && { group }) };
  });
}

function inRows({ rows, reading }: SavedList, suggestions: boolean): Candidate[] {
  type Unnumbered = Omit<Candidate, "line">;
  const before = Array.from({ length: rows.length + 1 }, (): Unnumbered[] => []);
  for (const unread of reading?.skipped ?? []) {
    const { row, at } = rowOfUnread(unread, rows, reading!);
    before[at]!.push({ ...row, fault: unread.detail, label: unread.text });
  }
  const own = rows.map((row): Unnumbered[] => {
    const { id: rowId, text, group, suggestion = "" } = row;
    if (!text.trim()) return [];
    const clue = row.clue.trim() || (suggestions ? withoutInitial(suggestion) : "");
    return [{ rowId, text, clue, ...(group && { group }), fault: readRow(row, {}).fault }];
  });
  return before
    .flatMap((unread, at) => [...unread, ...(own[at] ?? [])])
    .map((word, at) => ({ ...word, line: at + 1 }));
}
