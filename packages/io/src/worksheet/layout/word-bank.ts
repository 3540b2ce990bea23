import { type Block, directed, space, stack } from "./block.ts";
import { commonDirection, type Frame, QUIET, spelled, type Word } from "./frame.ts";
import type { Line } from "./typesetter.ts";

const PADDING = 6;
const BETWEEN = 16;
const MOST_ROWS_IN_A_BOX = 20;

/** The answers in alphabetical order after a label, in a shaded box, or several if they are many. */
export function wordBank(frame: Frame, words: readonly Word[], size: number): Block[] {
  const { type, locale, width, language = locale.language } = frame;
  const room = width - 4 * PADDING;
  // A puzzle may carry subtags that Intl refuses, and the alphabet is the language's alone.
  const { compare } = new Intl.Collator(language.split("-")[0]);
  const answers = spelled(frame, words).sort(compare);
  const label = type.line(locale.say("wordBank"), { size: size - 1, bold: true, grey: QUIET });
  const indent = label.width + BETWEEN;
  const placed: { line: Line; x: number; row: number }[] = [];
  let [x, row] = [indent, 0];
  for (const answer of answers) {
    const line = type.line(answer, { size }, room - indent);
    if (x > indent && x + line.width > room) [x, row] = [indent, row + 1];
    placed.push({ line, x, row });
    x += line.width + BETWEEN;
  }
  const lineHeight = size * 1.5;
  const boxes: Block[] = [];
  for (let first = 0; first <= row; first += MOST_ROWS_IN_A_BOX) {
    const rows = Math.min(MOST_ROWS_IN_A_BOX, row + 1 - first);
    const items = placed.filter((item) => item.row >= first && item.row < first + rows);
    const height = rows * lineHeight + 2 * PADDING;
    const box: Block = {
      height,
      draw(canvas, [start, top]) {
        canvas.box([start, top], [width, height], 5, { fill: 0.95, stroke: 0.6, weight: 0.5 });
        for (const item of [{ line: label, x: 0, row: first }, ...items]) {
          const y = top + PADDING + (item.row - first + 0.5) * lineHeight;
          canvas.text(item.line, [start + 2 * PADDING + item.x, y]);
        }
      },
    };
    boxes.push(stack([directed(box, width, commonDirection(frame, answers)), space(PADDING)]));
  }
  return boxes;
}
