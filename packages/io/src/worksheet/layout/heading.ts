import { type Cell, directionOf } from "@wordtangle/core";
import { QR_QUIET_ZONE, type QrMatrix } from "../../qr/qr.ts";
import { blankRows } from "./blanks.ts";
import { type Block, indented, level, paragraph, space, stack, textBlock } from "./block.ts";
import type { Booklet, Labels } from "./booklet.ts";
import { pathDiagram } from "./diagram.ts";
import { type Frame, QUIET } from "./frame.ts";

/** The size of a sheet's ordinary text. */
export const BODY = 9.5;

// A module of 0.4 mm survives a photocopier and a phone's camera. Short links get larger ones.
const CODE = { module: 1.14, leastSide: 62, caption: 12 };
const EXAMPLE = { tile: 15, blank: 17, equals: 16 };

/** A small heading, the title under it, and a rule. Long titles are set smaller. */
export function titleBlocks(frame: Frame, { title, kind, series, version }: Labels): Block[] {
  const { type, locale, width } = frame;
  const badge = version && type.line(version, { size: 10, bold: true });
  const badgeWidth = badge ? badge.width + 16 : 0;
  const text = [kind, series].filter(Boolean).join(" · ").toLocaleUpperCase(locale.language);
  const label = textBlock(
    type.line(text, { size: 8, bold: true, grey: QUIET }, width - badgeWidth),
  );
  const pill: Block = {
    height: badge ? 17 : 0,
    draw(canvas, [x, y]) {
      if (!badge) return;
      canvas.box([x + width - badgeWidth, y], [badgeWidth, 17], 8.5, { stroke: 0, weight: 1 });
      canvas.centredText(badge, [x + width - badgeWidth / 2, y + 8.5]);
    },
  };
  const natural = type.line(title, { size: 1, bold: true }).width;
  const size = Math.min(24, Math.max(width / natural - 0.1, natural > 120 ? 10 : 16));
  return [
    stack([level([label, pill]), space(2)]),
    ...paragraph(type.wrap(title, { size, bold: true }, width), width),
    { height: 5, draw: (canvas, [x, y]) => canvas.rule([x, y + 4], width, 0, 1.5) },
  ];
}

/** Heads a worksheet: title, name and date, and instruction, with any QR code beside them. */
export function addHeading(
  booklet: Booklet,
  labels: Labels,
  instruction: (frame: Frame) => Block,
  code: QrMatrix | null,
): void {
  const corner = code ? addCode(booklet, code) : { width: 0, height: 0 };
  const frame = { ...booklet.frame, width: booklet.frame.width - corner.width };
  for (const block of titleBlocks(frame, labels)) booklet.add(block);
  booklet.add(nameAndDate(frame));
  booklet.add(space(10), instruction(frame));
  booklet.skipTo(corner.height);
}

/** Draws a code in the page's far corner, and gives the room that must be kept clear for it. */
function addCode(booklet: Booklet, matrix: QrMatrix): { width: number; height: number } {
  const { type, locale, width } = booklet.frame;
  const module = Math.max(CODE.module, Math.floor((100 * CODE.leastSide) / matrix.length) / 100);
  const [side, quiet] = [module * matrix.length, module * QR_QUIET_ZONE];
  const caption = type.line(locale.say("scanToPlay"), { size: 7.5, grey: QUIET }, side);
  booklet.add({
    height: 0,
    draw(canvas, [x, y]) {
      canvas.code([x + width - side, y], matrix, module);
      canvas.centredText(caption, [x + width - side / 2, y + side + quiet + CODE.caption / 3]);
    },
  });
  return { width: side + quiet + 10, height: side + quiet + CODE.caption / 2 };
}

function nameAndDate({ type, locale, width }: Frame): Block {
  const fields = [
    { label: locale.say("name"), from: 0, to: width * 0.63 },
    { label: locale.say("date"), from: width * 0.66, to: width },
  ];
  return {
    height: 30,
    draw(canvas, [x, y]) {
      for (const { label, from, to } of fields) {
        const line = type.line(label, { size: BODY });
        const start = from + line.width + 6;
        canvas.text(line, [x + from, y + 23]);
        canvas.rule([x + start, y + 27], to - start, 0, 0.5);
      }
    },
  };
}

/** An instruction across the frame. */
export function instruction({ type, width }: Frame, text: string): Block {
  return stack(paragraph(type.fit(text, { size: BODY }, width, 8.5), width));
}

/** An instruction beside a tiny grid whose path spells a word. */
export function instructionWithExample(sheet: Frame, text: string): Block {
  const frame = { ...sheet, language: sheet.locale.language };
  const [first, second, third, spare] = frame.locale.example;
  const letters = [first, second, third];
  const [from, to] = directionOf(first) === "rtl" ? [1, 0] : [0, 1];
  const path: Cell[] = [
    { column: from, row: 0 },
    { column: to, row: 0 },
    { column: to, row: 1 },
  ];
  const grid = [
    [first, second],
    [spare, third],
  ].map((row) => [row[from]!, row[to]!]);
  const area = { column: 0, row: 0, columns: 2, rows: 2 };
  const wordWidth = letters.length * EXAMPLE.blank;
  const wordStart = frame.width - wordWidth;
  const diagramStart = wordStart - EXAMPLE.equals - area.columns * EXAMPLE.tile;
  const look = { pitch: EXAMPLE.blank, width: wordWidth, given: letters, shaded: 1 };
  return level([
    instruction({ ...frame, width: diagramStart - 12 }, text),
    indented(pathDiagram(frame, grid, area, path, EXAMPLE.tile), diagramStart),
    textBlock(frame.type.line("=", { size: 10 }, 9), wordStart - 12),
    indented(stack(blankRows(frame, { letters, clue: "" }, look)), wordStart),
  ]);
}
