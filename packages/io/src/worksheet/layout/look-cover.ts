import { splitLetters } from "@wordtangle/core";
import { spelledForm } from "@wordtangle/core/internal";
import { type Block, directed, indented, level, space, stack, textBlock } from "./block.ts";
import { commonDirection, type Frame, QUIET, spelled, type Word } from "./frame.ts";

/** A line to write on, for a six-year-old: tall letters are 10 mm high, and small ones 5 mm. */
const LINE = { height: 51, top: 8, middle: 22, base: 36 };
/** The width of a handwritten letter. Those who learn long phrases write smaller. */
const LETTER = { young: 16, older: 13 };
const TICK_BOX = 18;
const GAP = 9;
/** The width of the words' column, whose edge is the fold that covers them. */
const LOOK = { least: 135, most: 185 };
const WORD = { size: 21 };
const CLUE = { size: 8.5, grey: QUIET };
/** A longer clue is cut, since it is only a reminder here. */
const MOST_CLUE_LINES = 3;
const MOST_LINES = 8;
const DASH = 4;

/**
 * A row for each word, with lines to write it on and boxes to tick, and the headings of its columns.
 * Where every word is short, there is room for two tries.
 */
export function lookCoverRows(
  frame: Frame,
  words: readonly Word[],
): { headings: Block; rows: Block[] } {
  const { type, locale, width } = frame;
  const texts = spelled(frame, words);
  const direction = commonDirection(frame, texts);
  const widest = Math.max(...texts.map((text) => type.line(text, WORD).width));
  const fold = Math.min(LOOK.most, Math.max(LOOK.least, widest + 2 * GAP));
  const letters = texts.map((text) => splitLetters(spelledForm(text)).length);
  const lineFor = (tries: number): number => (width - fold) / tries - TICK_BOX - 2 * GAP;
  const tries = LETTER.young * Math.max(...letters) <= lineFor(2) ? 2 : 1;
  const length = lineFor(tries);
  const starts = Array.from(
    { length: tries },
    (_, at) => fold + GAP + (at * (width - fold)) / tries,
  );

  const headings: Block = {
    height: 30,
    draw(canvas, [x, y]) {
      const label = (key: "look" | "coverAndWrite" | "writeAgain", most: number) =>
        type.line(locale.say(key), { size: 10, bold: true }, most);
      canvas.text(label("look", fold - GAP), [x, y + 20]);
      for (const [at, start] of starts.entries()) {
        const write = label(at === 0 ? "coverAndWrite" : "writeAgain", length - 14);
        const check = type.line(locale.say("check"), { size: 8, grey: QUIET }, 36);
        canvas.text(write, [x + start, y + 20]);
        canvas.textEndingAt(check, [x + start + length + GAP + TICK_BOX, y + 20]);
      }
    },
  };
  const rows = texts.map((text, at) => {
    const count = Math.min(MOST_LINES, Math.ceil((LETTER.older * letters[at]!) / length));
    const lines = stack(Array(count).fill(writingLine(length, hasSmallLetters(text))));
    const row = level([
      toLookAt(frame, text, words[at]!.clue, fold - GAP),
      ...starts.flatMap((start) => [
        indented(lines, start),
        indented(tickBox, start + length + GAP),
      ]),
    ]);
    return level([row, indented(foldLine(row.height), fold)]);
  });
  return {
    headings: directed(headings, width, direction),
    rows: rows.map((row) => directed(row, width, direction)),
  };
}

/** Only an alphabet with small letters needs a middle line. */
function hasSmallLetters(text: string): boolean {
  return text.toLowerCase() !== text.toUpperCase();
}

function toLookAt({ type }: Frame, text: string, clue: string, width: number): Block {
  const clueLines = clue ? type.wrap(clue, CLUE, width) : [];
  if (clueLines.length > MOST_CLUE_LINES) {
    const [last] = clueLines.splice(MOST_CLUE_LINES - 1);
    clueLines.push(type.line(`${last!.text}…`, CLUE, width));
  }
  const lines = [...type.fit(text, WORD, width, 13, 14), ...clueLines];
  // The clue stays under its word, whichever way it runs itself.
  return stack([space(3), ...lines.map((line) => textBlock(line)), space(3)]);
}

function writingLine(length: number, withMiddle: boolean): Block {
  return {
    height: LINE.height,
    draw(canvas, [x, y]) {
      canvas.rule([x, y + LINE.top], length, 0.6, 0.5);
      if (withMiddle) canvas.rule([x, y + LINE.middle], length, 0.78, 0.5);
      canvas.rule([x, y + LINE.base], length, 0, 0.9);
    },
  };
}

const tickBox: Block = {
  height: TICK_BOX + 6,
  draw: (canvas, at) => canvas.box(at, [TICK_BOX, TICK_BOX], 3, { stroke: 0.2, weight: 0.9 }),
};

function foldLine(height: number): Block {
  const dashes = Math.round(height / (2 * DASH));
  return {
    height,
    draw(canvas, [x, y]) {
      for (let dash = 0; dash < dashes; dash++) {
        const top = y + (dash * height) / dashes;
        const ends = [top, top + DASH].map((end) => [x, end] as const);
        canvas.path(ends, { stroke: 0.45, weight: 0.7 });
      }
    },
  };
}
