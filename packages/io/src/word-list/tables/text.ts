import { type Message, message } from "@wordtangle/core";
import { isGameFile } from "../../game-file/outline.ts";
import { excerpt, quoted } from "../../text/printable.ts";
import { FileError } from "../../text/problem.ts";
import { isGroupLabel } from "../language/group-label.ts";
import {
  commentHeading,
  type Directives,
  isComment,
  isRule,
  type Line,
  linesOf,
  ROW_CHARACTERS,
  readDirectives,
  unpadded,
  withoutFrontMatter,
} from "./lines.ts";
import { looksLikeHtml } from "./markup.ts";
import { rowsOf } from "./rows.ts";
import { piecesOf, runOnSeparatorOf } from "./run-on.ts";
import { isPatternName, separatorOf } from "./separators.ts";
import { splitsOf } from "./splits.ts";
import type { Settings, Table } from "./table.ts";

/** A page copied from Quizlet has its rating and its buttons between the title and the list. */
const QUIZLET_PAGE = /^(?:Skip to .*)?(\n?.*\n)((?:.*\n){0,40}?Terms in this set \(\d+\))/;
/** Word draws some bullets as letters in a font of symbols. */
const LETTER_BULLET = /^([ \t]*)[o§Øüv](?:\t| {2})[ \t]*/gm;
const SAMPLE_LINES = 2_000;
const SAMPLE_CHARACTERS = 500_000;

/** Throws for text that is some other kind of file than a list. */
export function requireList(text: string, file: string): void {
  const opening = text.trimStart().slice(0, 500);
  const refuseAs = (format: "json" | "markup" | "game", english: string): never => {
    throw new FileError(file, message("list.other-format", { format }, english));
  };
  if (/^(?:\[\s*(?:\{\s*)?"|\{\s*")/.test(opening))
    refuseAs("json", "This is JSON. Save the list as CSV or plain text.");
  if (/^<(?:!doctype|html|\?xml)/i.test(opening))
    refuseAs("markup", "This is HTML or XML. Save the list as CSV or plain text.");
  // A table whose header is "1,2,3" starts like a game file, but has no row of bare letters.
  if (isGameFile(opening) && /^\p{L}+ *$/mu.test(opening))
    refuseAs("game", "This is a game file, not a list of words.");
}

/** The tables that a text could be, one for each way in which its lines may part. */
export function textTables(source: string, settings: Settings): Table[] {
  const text = withoutPastedClutter(withoutFrontMatter(source));
  const directives = readDirectives(text);
  const notes: Message[] = [];
  const whole = sampleLines(linesOf(text));
  const given = givenSeparator(whole.lines, directives, settings, notes);
  const between = entrySeparatorOf(whole, directives, settings);
  const lines = (): Iterable<Line> => (between ? piecesOf(text, between) : linesOf(text));
  if (between) {
    const english = `Lines were split into several entries at each ${quoted(between)}.`;
    notes.push(message("list.entries-split", { separator: excerpt(between) }, english));
  }
  const sample = between ? sampleLines(lines()).lines : whole.lines;
  // Anki quotes its cells properly, so they need no repair. Only its exports have these directives.
  const isAnki = directives.html !== undefined || directives.columns !== undefined;
  // HTML would have escaped a "<" that begins no tag.
  const hasHtml = sample.some(looksLikeHtml) && !sample.some((line) => line.includes(" < "));
  return splitsOf(sample, given === between ? undefined : given).map((split) => {
    const delimiter = split.kind === "table" ? split.name : undefined;
    return {
      rows: () => rowsOf(text, lines(), split, directives.html ?? (hasHtml && !!delimiter)),
      title: directives.title,
      names: directives.columns?.split(delimiter ?? "\t"),
      reserved: directives.reserved,
      delimiter: isAnki ? undefined : delimiter,
      isTyped: split.kind === "typed",
      isRunOn: between !== null,
      isAnki,
      signs: split.signs,
      guesses: { separator: split.name, entrySeparator: between ?? "none" },
      notes,
    };
  });
}

/** Tidies what a paste from Quizlet or Word brings with it. Every line keeps its number. */
function withoutPastedClutter(pasted: string): string {
  const blank = (lines: string): string => lines.replace(/.+/g, "");
  const text = QUIZLET_PAGE.test(pasted)
    ? pasted
        .replace(QUIZLET_PAGE, (_, title: string, buttons: string) => title + blank(buttons))
        .replace(/\nAbout us\n[\s\S]*/, blank)
    : pasted;
  // Beside "a", a column of "o" is Portuguese articles.
  const hasBullets = (text.match(LETTER_BULLET)?.length ?? 0) > 2 && !/^as?(?:\t| {2})/m.test(text);
  return hasBullets ? text.replace(LETTER_BULLET, "$1• ") : text;
}

/** The first lines that hold data, and how many headings stand among them. */
function sampleLines(all: Iterable<Line>): { lines: string[]; headings: number } {
  const lines: string[] = [];
  let comments = 0;
  let characters = 0;
  for (const { text } of all) {
    if (isComment(text)) comments += Number(commentHeading(text) !== undefined);
    if (isComment(text) || isRule(text) || unpadded(text) === "") continue;
    lines.push(text.slice(0, ROW_CHARACTERS));
    characters += text.length;
    if (lines.length === SAMPLE_LINES || characters > SAMPLE_CHARACTERS) break;
  }
  // Where most lines begin with their week, those lines are the data.
  const plain = lines.filter((line) => !isGroupLabel(line.slice(0, 40)));
  if (plain.length < lines.length / 2) return { lines, headings: comments };
  return { lines: plain, headings: comments + lines.length - plain.length };
}

function givenSeparator(
  sample: readonly string[],
  directives: Directives,
  settings: Settings,
  notes: Message[],
): string | undefined {
  const declared = settings.separator ?? directives.separator;
  if (declared === undefined) return undefined;
  const separator = separatorOf(declared);
  if (isPatternName(separator) || sample.some((line) => line.includes(separator))) return separator;
  if (settings.separator) {
    const english = `The separator ${quoted(declared)} was not found in the list.`;
    notes.push(message("list.separator-missing", { separator: excerpt(declared) }, english));
  }
  // A spreadsheet saves an export's directives unchanged, but with a separator of its own.
  return !settings.separator && directives.reserved.size > 0 ? undefined : separator;
}

function entrySeparatorOf(
  { lines, headings }: ReturnType<typeof sampleLines>,
  directives: Directives,
  { entrySeparator, separator, answerColumn, clueColumn }: Settings,
): string | null {
  if (entrySeparator !== undefined)
    return entrySeparator === "none" ? null : separatorOf(entrySeparator);
  // An option that names a third column shows that even one line is a table.
  const isTable =
    directives.separator !== undefined ||
    [answerColumn, clueColumn].some((column) => Number(column) > 2);
  return isTable || separator === "none" ? null : runOnSeparatorOf(lines, headings);
}
