import { directionOf, splitLetters } from "@wordtangle/core";
import { printable } from "../../text/printable.ts";
import type { Measure, TextDirection } from "../page.ts";

/** How text looks. The size is in points; the grey runs from 0 (black, the default) to 1. */
export interface TextStyle {
  readonly size: number;
  readonly bold?: boolean;
  readonly grey?: number;
}

/** One line of text, ready to draw. Its width is in points, and its direction is its paragraph's. */
export interface Line extends TextStyle {
  readonly text: string;
  readonly direction: TextDirection;
  readonly width: number;
}

// Joiners are part of Persian and Indic spelling, and selectors and tags are parts of emoji.
const INVISIBLE =
  /(?!\u200c|\u200d|\p{Variation_Selector}|[\u{e0020}-\u{e007f}])[\p{Default_Ignorable_Code_Point}\ufffe\uffff]/gu;
// What a line may break after: a space, a hyphen in a word, or whatever precedes an ideograph or kana.
const BREAKS = / |\p{L}-(?=\p{L})|[^ \p{Ps}](?=[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])/gu;
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** Users' text as it is printed: on one line, without control codes or invisible characters. */
export function cleaned(text: string): string {
  const visible = printable(text).replace(INVISIBLE, "").normalize("NFC");
  return visible.replace(/[^\S\u00a0]+/g, " ").trim();
}

/** Text in the pieces that a line may break between. */
function unbrokenPieces(paragraph: string): string[] {
  const pieces = paragraph.replace(BREAKS, "$&\n").split("\n");
  // Only a dictionary knows where words end in these scripts. Without one, a full line breaks.
  if (!UNSPACED.test(paragraph) || !Intl.Segmenter) return pieces;
  const words = new Intl.Segmenter("en", { granularity: "word" });
  return pieces.flatMap((piece) =>
    UNSPACED.test(piece) ? Array.from(words.segment(piece), ({ segment }) => segment) : [piece],
  );
}

/** Fits text into lines, by the measure of whichever back end will draw it. */
export class Typesetter {
  readonly #measure: Measure;
  readonly #widths = new Map<string, number>();

  constructor(measure: Measure) {
    this.#measure = measure;
  }

  /** Sets text on one line, made smaller if it would be wider than `most`. */
  line(text: string, style: TextStyle, most: number = Number.POSITIVE_INFINITY): Line {
    return within(this.#set(cleaned(text), style, directionOf(text)), most);
  }

  /** Breaks text into lines no wider than `most`. A word that is wider is broken where it must be. */
  wrap(text: string, style: TextStyle, most: number): Line[] {
    const direction = directionOf(text);
    const measure = (piece: string): number => this.#set(piece, style, direction).width;
    const lines = [""];
    let used = 0;
    for (const word of unbrokenPieces(cleaned(text))) {
      for (const piece of measure(word.trimEnd()) > most ? splitLetters(word) : [word]) {
        if (used > 0 && piece !== " " && used + measure(piece.trimEnd()) > most) {
          lines.push("");
          used = 0;
        }
        lines[lines.length - 1] += piece;
        used += measure(piece);
      }
    }
    // Kerning can leave a broken word a little wider than its letters were.
    return lines.map((line) => within(this.#set(line.trimEnd(), style, direction), most));
  }

  /** Keeps text on one line if that leaves it at least `least` points high, and else wraps it. */
  fit(
    text: string,
    style: TextStyle,
    most: number,
    least: number,
    wrapped: number = style.size,
  ): Line[] {
    const line = this.line(text, style, most);
    return line.size >= least ? [line] : this.wrap(text, { ...style, size: wrapped }, most);
  }

  #set(text: string, style: TextStyle, direction: TextDirection): Line {
    const bold = style.bold ?? false;
    const key = `${bold} ${direction} ${text}`;
    const ems = this.#widths.get(key) ?? this.#measure(text, bold, direction);
    this.#widths.set(key, ems);
    return { ...style, text, direction, width: ems * style.size };
  }
}

function within(line: Line, most: number): Line {
  return line.width > most ? { ...line, size: (line.size * most) / line.width, width: most } : line;
}
