import { answerLikeness } from "../answer.ts";
import type { Row } from "../sheet.ts";

/** Whether words and their clues take turns, a line each, as they do when copied from a page. */
export function isStacked(rows: readonly Row[]): boolean {
  const sample = rows.filter((row) => !row.fault && !row.heading);
  const pairs = Math.floor(sample.length / 2);
  let telling = 0;
  for (let pair = 0; pair < pairs; pair++) {
    const [word, ...more] = sample[2 * pair]!.cells;
    const [clue] = sample[2 * pair + 1]!.cells;
    const isIndented = /^\S/.test(sample[2 * pair]!.text) && /^\s/.test(sample[2 * pair + 1]!.text);
    const isClue = isIndented || clue!.trim().split(" ").length >= 3;
    if (more.length === 0 && answerLikeness(word!) > 0.5 && isClue) telling++;
  }
  return pairs > 1 && telling >= 0.8 * pairs;
}

/** Joins each row to the one below it, which is its clue. */
export function* unstacked(rows: Iterable<Row>): Generator<Row, undefined> {
  let word: Row | undefined;
  for (const row of rows) {
    if (row.heading && word) {
      yield word;
      word = undefined;
    }
    if (row.fault || row.heading) {
      yield row;
    } else if (word) {
      yield { ...word, cells: [word.cells[0]!, row.text] };
      word = undefined;
    } else {
      word = row;
    }
  }
  if (word) yield word;
}
