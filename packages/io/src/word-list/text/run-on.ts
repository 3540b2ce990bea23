import { isGroupLabel } from "../group-label.ts";
import { roleOf } from "../table/header-words.ts";
import { isComment, type Line, linesOf } from "./lines.ts";
import { masked } from "./markers.ts";
import { DELIMITERS, TYPED_SEPARATOR } from "./separators.ts";

/**
 * What parts the entries of a list that runs on along its lines: "cat, dog, emu", or Quizlet's
 * "cat,pet;emu,bird". `null` for a list with one entry to a line. `headings` counts the lines that
 * head groups, which the sample leaves out.
 */
export function runOnSeparatorOf(sample: readonly string[], headings: number): string | null {
  const lines = sample.map((line) => masked(line.trim()));
  // A title may stand above.
  if (
    lines.length > 1 &&
    !DELIMITERS.some((mark) => lines[0]!.includes(mark)) &&
    lines.at(-1)!.includes(", ")
  )
    lines.shift();
  const [first] = lines;
  if (first === undefined) return null;
  const gap = ["\t", "  "].find((each) => isNumberedAcross(lines, each));
  if (gap) return gap;
  const pairs = split(first, ";");
  const isPair = (piece: string): boolean => piece.includes(",") || TYPED_SEPARATOR.test(piece);
  if (lines.length === 1 && pairs.length > 1 && pairs.slice(0, 100).every(isPair)) return ";";
  if (lines.some((line) => TYPED_SEPARATOR.test(line.replaceAll("\t", " ")))) return null;

  const separator = [...DELIMITERS, "、"].find((mark) => first.includes(mark)) ?? " ";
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
  const pieces = lines.flatMap((line) => split(line, gap));
  const numbered = pieces.filter((piece) => /^\d{1,3}[.)] ?\p{L}/u.test(piece)).length;
  return numbered >= 1.5 * lines.length && numbered >= 0.8 * pieces.length;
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
    if (isComment(line.text) || isGroupLabel(line.text)) {
      yield line;
      continue;
    }
    const searched = line.text.length > 10_000 ? line.text : masked(line.text);
    for (let from = 0; from < line.text.length; ) {
      const next = searched.indexOf(separator, from);
      const to = next < 0 ? line.text.length : next;
      const piece = line.text.slice(from, to).trim();
      if (piece !== "")
        yield { number: line.number, text: piece, end: line.end - line.text.length + to };
      from = to + separator.length;
    }
  }
}
