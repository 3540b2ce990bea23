import { isPicture } from "@wordtangle/core/internal";
import { blankRows, blankSpan } from "./blanks.ts";
import {
  type Block,
  directed,
  divider,
  indented,
  level,
  paragraph,
  space,
  stack,
  textBlock,
} from "./block.ts";
import { commonDirection, type Frame, type Word, withLengths } from "./frame.ts";

/** How closely a list of clues is set, in points. */
export interface Density {
  readonly text: number;
  readonly blank: number;
  readonly padding: number;
  /** Whether each clue runs right up to its own boxes, which then do not start in one column. */
  readonly ragged?: boolean;
}

const GUTTER = 10;
// Wider answers, and clues of more lines, put their boxes under the clue and not beside it.
const WIDEST_BESIDE = 0.52;
const MOST_LINES_BESIDE = 4;
/** How many times larger than the text a picture is. */
const PICTURE_SCALE = 2.75;

/** The size that a clue is set in, among text of this size. */
export function clueSize(clue: string, size: number): number {
  return isPicture(clue) ? size * PICTURE_SCALE : size;
}

/** A clue and what follows it, in a column of this width. A picture is drawn large. */
export function clueLines(
  { type }: Frame,
  clue: string,
  after: string,
  size: number,
  room: number,
): Block[] {
  const lines = (text: string, width: number): Block[] =>
    paragraph(type.wrap(text, { size }, width), width);
  if (!isPicture(clue)) return lines(clue + after, room);
  const picture = type.line(clue, { size: clueSize(clue, size) }, room / 2);
  const indent = picture.width + GUTTER;
  return [level([textBlock(picture), indented(stack(lines(after, room - indent)), indent)])];
}

/** Sets a list's numbers, and the text that hangs from them. */
export function numbering(
  { type }: Frame,
  count: number,
  size: number,
): { indent: number; hang(number: number, blocks: readonly Block[]): Block[] } {
  const numberOf = (number: number) => type.line(String(number), { size, bold: true });
  const indent = numberOf(count).width + GUTTER;
  return {
    indent,
    hang: (number, blocks) =>
      blocks.map((block, at) => {
        const [line, body] = [numberOf(number), indented(block, indent)];
        return at > 0 ? body : level([textBlock(line, indent - GUTTER - line.width), body]);
      }),
  };
}

/**
 * For each word, the blocks that hold its number, its clue and its boxes. The list runs the way
 * that most of its clues do.
 */
export function clueBlocks(
  frame: Frame,
  words: readonly Word[],
  { text: size, blank: pitch, padding, ragged }: Density,
  firstLetters: boolean,
): Block[][] {
  const { width } = frame;
  const { indent, hang } = numbering(frame, words.length, size);
  const spans = words.map((word) => blankSpan(word) * pitch);
  const fitsBeside = (span: number): boolean => span <= width * WIDEST_BESIDE;
  const column = Math.max(0, ...spans.filter(fitsBeside));
  const clues = words.map(({ clue }) => clue);
  const direction = commonDirection(frame, clues);

  const rowOf = (word: Word, index: number): Block[] => {
    const clue = (room: number): Block[] =>
      hang(index + 1, clueLines(frame, word.clue, withLengths("", word), size, room));
    const given = word.letters.slice(0, firstLetters ? 1 : 0);
    const boxes = (room: number): Block[] =>
      blankRows(frame, word, { pitch, width: room, given, shaded: given.length });
    if (fitsBeside(spans[index]!)) {
      const room = ragged ? spans[index]! : column;
      const lines = clue(width - indent - GUTTER - room);
      const beside = indented(stack(boxes(room)), width - room);
      if (ragged || lines.length <= MOST_LINES_BESIDE) return [level([stack(lines), beside])];
    }
    const under = boxes(width - indent).map((row) =>
      stack([space(padding), indented(row, indent)]),
    );
    return [...clue(width - indent), ...under];
  };
  return words.map((word, index) => [
    space(padding),
    ...rowOf(word, index).map((block) => directed(block, width, direction)),
    divider(width, padding),
  ]);
}
