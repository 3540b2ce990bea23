import { blankRows, blankSpan } from "./blanks.ts";
import { type Block, directed, divider, heightOf, indented, level, space, stack } from "./block.ts";
import { clueLines, type Density, numbering } from "./clues.ts";
import { commonDirection, type Frame, spelled, type Word, withLengths } from "./frame.ts";

/** A word with its letters out of order. */
export interface Scrambled extends Word {
  readonly mixed: readonly string[];
}

const USUAL: Density = { text: 9.5, blank: 19, padding: 5 };
/** From the most generous to the closest. */
const DENSITIES: readonly Density[] = [
  { text: 11, blank: 28, padding: 16 },
  { text: 11, blank: 26, padding: 10 },
  { text: 10.5, blank: 22, padding: 6 },
  USUAL,
  { text: 9, blank: 16, padding: 3 },
  { text: 8, blank: 14, padding: 2 },
];
const YOUNG: Density = { text: 16, blank: 36, padding: 8 };
const ARROW = 30;

/** For each word, its clue over its mixed letters and its boxes, as large as fits in `room`. */
export function scrambleBlocks(
  frame: Frame,
  words: readonly Scrambled[],
  room: number,
  solved: boolean,
): Block[][] {
  for (const density of frame.young ? [YOUNG, ...DENSITIES] : DENSITIES) {
    const rows = rowsAt(frame, words, density, solved);
    if (heightOf(rows.flat()) < room) return rows;
  }
  return rowsAt(frame, words, USUAL, solved);
}

/** A word's mixed letters as shaded tiles. They show no breaks between words. */
export function mixedRows(frame: Frame, word: Scrambled, pitch: number, width: number): Block[] {
  const look = { pitch, width, given: word.mixed, shaded: word.mixed.length };
  return blankRows(frame, { letters: word.letters, clue: "" }, look);
}

function rowsAt(
  frame: Frame,
  words: readonly Scrambled[],
  { text: size, blank, padding }: Density,
  solved: boolean,
): Block[][] {
  const { indent, hang } = numbering(frame, words.length, size);
  const room = frame.width - indent;
  const half = (room - ARROW) / 2;
  // Boxes shrink a little if that keeps every answer beside its letters.
  const pitch = Math.max(
    Math.min(blank, 14),
    Math.min(blank, half / Math.max(...words.map(blankSpan))),
  );
  const column = Math.min(half, pitch * Math.max(...words.map(({ letters }) => letters.length)));
  const texts = words.map(({ clue, letters }) => clue || letters.join(""));
  const direction = commonDirection(frame, texts);
  const spaced = (rows: Block[]): Block[] => rows.map((row) => stack([space(size / 3), row]));

  return words.map((word, index) => {
    // Boxes may not show capitals, brackets or alternatives, so a key adds the word as it is written.
    const answer = solved && word.written && spelled(frame, [word])[0];
    const text = [withLengths(word.clue, word).trim(), answer].filter(Boolean).join(" – ");
    const asked = word.clue.trim();
    const clue = text ? clueLines(frame, asked, text.slice(asked.length), size, room) : [];
    const boxes = (width: number): Block[] =>
      blankRows(frame, word, { pitch, width, given: solved ? word.letters : [], shaded: 0 });
    const beside = (): Block =>
      level([
        ...mixedRows(frame, word, pitch, column),
        indented(arrow, column),
        indented(stack(boxes(half)), column + ARROW),
      ]);
    const letters =
      blankSpan(word) * pitch <= half + 1e-6
        ? [beside()]
        : [...mixedRows(frame, word, pitch, room), ...boxes(room)];
    const blocks = hang(index + 1, [...clue, ...spaced(letters)]);
    return [
      space(padding),
      ...blocks.map((block) => directed(block, frame.width, direction)),
      divider(frame.width, padding),
    ];
  });
}

const arrow: Block = {
  height: 0,
  draw(canvas, [x, y]) {
    const tip = x + ARROW - 8;
    canvas.rule([x + 8, y], ARROW - 16, 0.45, 0.8);
    const head = [-1, 0, 1].map((side) => [tip - 3.5 * Math.abs(side), y + 3 * side] as const);
    canvas.path(head, { stroke: 0.45, weight: 0.8 });
  },
};
