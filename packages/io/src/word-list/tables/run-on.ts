import { isGroupLabel } from "../language/group-label.ts";
import { isNoteLabel, roleOf } from "../language/header-words.ts";
import { isComment, type Line, linesOf } from "./lines.ts";
import { withoutSignsInBrackets } from "./markers.ts";
import { DELIMITERS, TYPED_SEPARATOR } from "./separators.ts";

/** "Spelling words: " or "Our words are ", before a series. */
const LABEL = /^[^,:]{1,100}(?:: | (?:are|son|sont|sind) (?=[^,:]{1,25},))/;
/** The same before pairs, where the first pair still has the sign that parts the second. */
const LABEL_OF_PAIRS = /^[^,;:]{1,100}: (?=[^;,=:]{1,60}?([,=:]| [-–] )[^;]*;[^;,=:]{1,60}?\1)/;

const isClause = (text: string): boolean => text.trim().split(" ", 5).length > 4;

/**
 * What parts the entries of a list that runs on along its lines: "cat, dog, emu", or Quizlet's
 * "cat,pet;emu,bird". `null` for a list with one entry to a line. `headings` counts the lines that
 * head groups, which the sample leaves out.
 */
export function runOnSeparatorOf(sample: readonly string[], headings: number): string | null {
  const lines = sample.map((line) => withoutSignsInBrackets(line.trim()));
  const hasTitle =
    lines.length > 1 &&
    !DELIMITERS.some((mark) => lines[0]!.includes(mark)) &&
    /, | • |;.+;/.test(lines.at(-1)!);
  if (hasTitle) lines.shift();
  const [first] = lines;
  if (first === undefined) return null;
  const gap =
    ["\t", "  ", ";"].find(
      (each) => isNumberedAcross(lines, each) || isPairedAcross(lines, each),
    ) ?? (isGridOfWords(lines) ? "  " : null);
  if (gap) return gap;
  const sign = [", ", " - ", " – ", " • ", " / "].find((each) => isSeriesInProse(lines, each));
  if (sign) return sign === ", " ? "," : sign;
  const pairs = split(first, ";");
  const isPair = (piece: string): boolean => piece.includes(",") || TYPED_SEPARATOR.test(piece);
  if (lines.length === 1 && pairs.length > 1 && pairs.slice(0, 100).every(isPair)) return ";";
  const hasClues = lines.some((line) => TYPED_SEPARATOR.test(line.replaceAll("\t", " ")));
  return hasClues ? null : betweenBareWords(lines, headings);
}

/** What parts the words of lines that hold nothing else, unless those lines are a table. */
function betweenBareWords(lines: readonly string[], headings: number): string | null {
  const first = lines[0]!;
  const separator = [...DELIMITERS, "、", " • ", " / "].find((mark) => first.includes(mark)) ?? " ";
  if (separator === " " && /[.!?]$/.test(first)) return null;
  const rows = lines.map((line) => split(line, separator));
  const lengths = rows
    .flat()
    .map((piece) => (/^[\d.]+$/.test(piece) ? Infinity : piece.split(" ").length));
  const singles = lengths.filter((length) => length === 1).length / lengths.length;
  if (singles <= 0.6 || lengths.some((length) => length > 3)) return null;
  if (rows[0]!.every((piece) => roleOf(piece))) return null;
  if (lines.length === 1) return lengths.length > (separator === " " ? 3 : 2) ? separator : null;
  // A line of words under each heading.
  if (headings > 1 && lines.length <= headings && rows.every((row) => row.length > 2))
    return separator;
  // Columns are even, whereas a paragraph of words wraps where it happens to.
  const wrapped = rows.slice(0, -1);
  const isRagged = new Set(rows.map((row) => row.length)).size > 1;
  const isParagraph = first.endsWith(",")
    ? wrapped.every((row) => row.length > 2)
    : isRagged && singles > 0.9 && wrapped.every((row) => row.length > 3);
  return isParagraph && first.includes(", ") && !first.includes('"') ? "," : null;
}

/** Whether numbered entries stand in columns, as on a worksheet: "1. rain   2. snail". */
function isNumberedAcross(lines: readonly string[], gap: string): boolean {
  const numbered = lines.filter((line) => /^\d/.test(line));
  const pieces = numbered.flatMap((line) => split(line, gap));
  const count = pieces.filter((piece) => /^\d{1,3}[.)] ?\p{L}/u.test(piece)).length;
  return count >= Math.max(lines.length, 1.5 * numbered.length) && count >= 0.8 * pieces.length;
}

/** Whether lines hold several words that each have a clue: "cat - pet   emu - bird". */
function isPairedAcross(lines: readonly string[], gap: string): boolean {
  const isPair = (piece: string): boolean => /^[^.]{2,30}?(?: [-–=] |: )\S/.test(piece);
  const paired = lines
    .map((line) => split(line, gap))
    .filter((row) => row.length > 1 && row.every(isPair));
  const words = new Set(paired.map((row) => row[1]!.slice(0, 4)));
  // "Example: " on every line is a field, and not another word.
  return paired.length > lines.length / 2 && words.size > paired.length / 2;
}

/** Whether words are spaced out four or more to a line, with no header over them. */
function isGridOfWords(lines: readonly string[]): boolean {
  const rows = lines.map((line) => split(line, "  ")).filter((row) => row.length > 3);
  const isWord = (piece: string): boolean => /^[\p{L}'’-]+$/u.test(piece);
  return rows.length > lines.length / 2 && rows.flat().every(isWord) && !rows[0]!.some(roleOf);
}

/** Whether a letter or a notice has its words in a line or two, with this sign between them. */
function isSeriesInProse(lines: readonly string[], sign: string): boolean {
  const isSeries = (line: string): boolean => {
    const pieces = split(line.replace(LABEL, ""), sign);
    return pieces.length > 3 && !pieces.some(isClause) && !/^\d+[.)] /.test(line);
  };
  const others = lines.filter((line) => !isSeries(line) && !isNoteLabel(line.split(":")[0]!));
  const series = lines.filter(isSeries);
  const count = series.length;
  const isWrapped = count > 1 && series.every((line, at) => line.endsWith(",") === at < count - 1);
  const entries = others.filter((line) => /^[^ ]*[^ ,]$|[\t;|=]|,\S|[:–—-] /.test(line));
  return (
    count > 0 &&
    entries.length <= Math.min(2, others.length / 3) &&
    (isWrapped || (count <= others.length && others.some(isClause)))
  );
}

function split(line: string, separator: string): string[] {
  return line
    .split(separator)
    .map((piece) => piece.trim())
    .filter(Boolean);
}

/** The entries of a run-on list, each as a line that has the number of the one it stands in. */
export function* piecesOf(text: string, separator: string): Generator<Line, undefined> {
  for (const line of linesOf(text)) {
    const searched = line.text.length > 10_000 ? line.text : withoutSignsInBrackets(line.text);
    const label = (separator === "," ? LABEL : LABEL_OF_PAIRS).exec(line.text)?.[0] ?? "";
    const pieces = separator === "," ? split(searched.slice(label.length, 1_000), ",") : [];
    const isSeries = separator !== "," || (pieces.length > 1 && !pieces.some(isClause));
    if (isComment(line.text) || (isGroupLabel(line.text) && !label) || !isSeries) {
      yield line;
      continue;
    }
    if (label)
      yield { ...line, text: label.trim(), end: line.end - line.text.length + label.length };
    for (let from = label.length; from < line.text.length; ) {
      const next = searched.indexOf(separator, from);
      const to = next < 0 ? line.text.length : next;
      const whole = line.text.slice(from, to).trim();
      // A sentence ends its series with "and".
      const isEnd = next < 0 && separator === "," && (label || whole.endsWith("."));
      const last = isEnd && whole.replace(/\.$/, "").split(/(?:^| )(?:and|y|et|und) /);
      const end = line.end - line.text.length + to;
      for (const piece of last || [whole]) if (piece !== "") yield { ...line, text: piece, end };
      from = to + separator.length;
    }
  }
}
