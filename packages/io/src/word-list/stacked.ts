import { answerLikeness } from "./answer.ts";
import type { Row } from "./rows.ts";

/** Whether words and their clues take turns, a line each, as they do when copied from a page. */
export function isStacked(sample: readonly Row[]): boolean {
  if (
    sample.length < 4 ||
    sample.filter(({ cells }) => cells.length > 1).length > sample.length / 4
  )
    return false;
  const pairs = Math.floor(sample.length / 2);
  let telling = 0;
  for (let pair = 0; pair < pairs; pair++) {
    const [word, clue] = [sample[2 * pair]!.text, sample[2 * pair + 1]!.text];
    if (answerLikeness(word) > 0.5 && clue.trim().split(" ").length >= 3) telling++;
  }
  return telling >= 0.8 * pairs;
}

/** Joins each row to the one below it, which is its clue. */
export function* unstacked(rows: Iterable<Row>): Generator<Row, undefined> {
  let word: Row | undefined;
  for (const row of rows) {
    if (row.fault) {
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
