import { splitLetters } from "@wordtangle/core";
import { spelledForm } from "@wordtangle/core/internal";
import {
  type Block,
  directed,
  divider,
  heightOf,
  indented,
  level,
  space,
  stack,
  textBlock,
} from "./block.ts";
import { clueSize, numbering } from "./clues.ts";
import { commonDirection, type Frame, QUIET, spelled, type Word } from "./frame.ts";
import type { Line } from "./typesetter.ts";

const TEXT = 11;
const YOUNG_TEXT = 16;
/** The heights of a row, from the most generous to the closest: 14 mm to 9 mm. */
const PITCHES = [40, 36, 32, 28, 26];
const USUAL_PITCH = 32;
const GUTTER = 16;
/** The width of a handwritten letter. */
const LETTER = 10;
const SCORE = { height: 40, line: 44 };
/** The share of a row that a clue takes when its line is beside it. */
const CLUE_SHARE = 0.48;

/** What a test shows for a word. Without it, the teacher reads the word out. */
export function printedClue({ clue, dictated }: Word): string {
  return dictated ? "" : clue;
}

const column = (lines: readonly Line[]): Block => stack(lines.map((line) => textBlock(line)));

/** A numbered line for each word, and a place for the score: on one page if `room` allows. */
export function testRows(frame: Frame, words: readonly Word[], room: number): Block[] {
  for (const pitch of PITCHES) {
    const rows = rowsAt(frame, words, pitch);
    if (heightOf(rows) < room) return rows;
  }
  return rowsAt(frame, words, USUAL_PITCH);
}

function rowsAt(frame: Frame, words: readonly Word[], pitch: number): Block[] {
  const { type, width } = frame;
  const texts = spelled(frame, words);
  const direction = commonDirection(
    frame,
    words.map((word, at) => printedClue(word) || texts[at]!),
  );
  const { indent, hang } = numbering(frame, words.length, TEXT);
  const room = width - indent;
  // Every line is as long as the longest answer needs, so that none gives a length away.
  const longest = LETTER * Math.max(...texts.map((text) => splitLetters(spelledForm(text)).length));
  const clues = words.map(printedClue);
  const styleOf = (clue: string) => ({ size: clueSize(clue, frame.young ? YOUNG_TEXT : TEXT) });
  const widestClue = Math.max(...clues.map((clue) => type.line(clue, styleOf(clue)).width));
  const start = widestClue > 0 ? Math.min(widestClue + 1, room * CLUE_SHARE) + GUTTER : 0;
  const isBeside = longest <= room - start;
  const line = (length: number): Block => ({
    height: pitch,
    draw: (canvas, [x, y]) => canvas.rule([x, y + pitch / 2 + TEXT / 2], length, 0, 0.6),
  });
  const rows = clues.map((clue, at) => {
    const lines = clue ? type.wrap(clue, styleOf(clue), isBeside ? start - GUTTER : room) : [];
    const text = lines.length > 0 ? [stack([space(4), column(lines), space(4)])] : [];
    const blocks = isBeside
      ? [level([...text, indented(line(room - start), start)])]
      : [...text, ...Array(Math.ceil(longest / room)).fill(line(room))];
    return stack(hang(at + 1, blocks));
  });
  // The score never has a page to itself.
  const last = stack([rows.pop()!, scoreLine(frame, words.length)]);
  return [...rows, last].map((row) => directed(row, width, direction));
}

function scoreLine({ type, locale, width }: Frame, total: number): Block {
  const style = { size: TEXT + 1, bold: true };
  const [label, outOf] = [type.line(locale.say("score"), style), type.line(String(total), style)];
  const slash = type.line("/", style);
  const from = width - outOf.width - slash.width - SCORE.line - 8;
  return {
    height: SCORE.height,
    draw(canvas, [x, y]) {
      const middle = y + SCORE.height - 12;
      canvas.textEndingAt(label, [x + from - 8, middle]);
      canvas.rule([x + from, middle + 6], SCORE.line, 0, 0.9);
      canvas.text(slash, [x + from + SCORE.line + 4, middle]);
      canvas.textEndingAt(outOf, [x + width, middle]);
    },
  };
}

/** Each number's answer and clue, to mark by and to read out. */
export function testKeyRows(frame: Frame, words: readonly Word[]): Block[] {
  const { type, width } = frame;
  const texts = spelled(frame, words);
  const direction = commonDirection(frame, texts);
  const { indent, hang } = numbering(frame, words.length, TEXT);
  const room = width - indent;
  const style = { size: TEXT + 1, bold: true };
  const widest = Math.max(...texts.map((text) => type.line(text, style).width)) + 1;
  const answers = Math.min(widest, words.some(({ clue }) => clue) ? room / 2 : room);
  const rows = words.map(({ clue }, at) => {
    const start = answers + GUTTER;
    const clueLines = clue ? type.wrap(clue, { size: TEXT - 1, grey: QUIET }, room - start) : [];
    const row = level([
      column(type.wrap(texts[at]!, style, answers)),
      indented(column(clueLines), start),
    ]);
    return stack([space(4), ...hang(at + 1, [row]), divider(width, 4)]);
  });
  return [space(6), ...rows.map((row) => directed(row, width, direction))];
}
