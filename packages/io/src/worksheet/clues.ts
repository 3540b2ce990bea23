import { type Round, splitLetters } from "@wordtangle/core";
import { type Block, indented, level, space, stack, textBlock } from "./block.ts";
import { PLAIN_TILE, START_TILE } from "./board.ts";
import type { Booklet } from "./booklet.ts";
import type { Typesetter } from "./typesetter.ts";

const CLUE = { size: 9.5 };
const BLANK = 17;
const PADDING = 3.5;
const GUTTER = 10;
// Longer answers, and clues of more lines, put their blanks under the clue and not beside it.
const MOST_BLANKS_BESIDE = 15;
const MOST_LINES_BESIDE = 4;

/** A row of boxes to write in, of which the first hold `given`. Only a word's first is shaded. */
export function blanks(type: Typesetter, count: number, given: readonly string[]): Block {
  return {
    height: BLANK,
    draw(canvas, [left, y]) {
      for (let at = 0; at < count; at++) {
        const [x, letter] = [left + at * BLANK, given[at]];
        const paint = at === 0 && letter ? { ...START_TILE, weight: 0.9 } : PLAIN_TILE;
        canvas.box([x + 1, y], [BLANK - 1.5, BLANK], 2, paint);
        if (!letter) continue;
        const line = type.line(letter, { size: 10, bold: at === 0 }, BLANK - 4);
        canvas.centredText(line, [x + BLANK / 2 + 0.25, y + BLANK / 2]);
      }
    },
  };
}

/** The width of so many blanks. */
export const blanksWidth = (count: number): number => count * BLANK;

/** For each round, the blocks that hold its number, its clue and its blanks. */
export function clueBlocks({ type, width }: Booklet, rounds: readonly Round[]): Block[][] {
  const answers = rounds.map(({ answer }) => splitLetters(answer));
  const numberOf = (number: number) => type.line(String(number), { ...CLUE, bold: true });
  const indent = numberOf(rounds.length).width + GUTTER;
  const beside = answers.map(({ length }) => length).filter((n) => n <= MOST_BLANKS_BESIDE);
  const blanksLeft = width - blanksWidth(Math.max(0, ...beside));
  const perRow = Math.floor((width - indent) / BLANK);
  const divider: Block = {
    height: PADDING,
    draw: (canvas, [x, y]) => canvas.rule([x, y + PADDING], width, 0.8, 0.4),
  };

  return rounds.map(({ hint }, index) => {
    const { 0: first, length } = answers[index]!;
    const number = numberOf(index + 1);
    const clue = (right: number): Block[] =>
      type.wrap(hint, CLUE, right - indent).map((line, at) => {
        const text = textBlock(line, indent);
        return at > 0 ? text : level([textBlock(number, indent - GUTTER - number.width), text]);
      });
    const lines = clue(blanksLeft - GUTTER);
    if (length <= MOST_BLANKS_BESIDE && lines.length <= MOST_LINES_BESIDE) {
      const boxes = indented(blanks(type, length, [first!]), blanksLeft);
      return [space(PADDING), level([stack(lines), boxes]), divider];
    }
    const rows = Array.from({ length: Math.ceil(length / perRow) }, (_, row) => {
      const boxes = blanks(type, Math.min(perRow, length - row * perRow), row ? [] : [first!]);
      return stack([space(PADDING), indented(boxes, indent)]);
    });
    return [space(PADDING), ...clue(width), ...rows, divider];
  });
}
