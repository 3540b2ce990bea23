import { splitLetters } from "@wordtangle/core";
import { printable } from "../text/printable.ts";
import type { Face, PlacedGlyph, Shaped } from "./face.ts";
import { directionOf, inPageOrder } from "./reading-order.ts";

/** How text looks. The size is in points; the grey runs from 0 (black, the default) to 1. */
export interface TextStyle {
  readonly size: number;
  readonly bold?: boolean;
  readonly grey?: number;
}

/** One line of text, ready to draw. Its width is in points. */
export interface Line extends TextStyle {
  readonly glyphs: readonly PlacedGlyph[];
  readonly width: number;
}

type Faces = Readonly<Record<"regular" | "bold", readonly Face[]>>;

// The two joiners stay, because they are part of Persian and Indic spelling.
const INVISIBLE = /(?!\u200c|\u200d)\p{Default_Ignorable_Code_Point}/gu;
// A line may break after a space or a hyphen, and between ideographs or kana.
const BREAKS = /(?<= )|(?<=\p{L}-)(?=\p{L})|(?<=[^ \p{Ps}])(?=[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])/u;

/** Users' text as it is printed: on one line, without control codes or invisible characters. */
export function cleaned(text: string): string {
  const visible = printable(text).replace(INVISIBLE, "").normalize("NFC");
  return visible.replace(/[^\S\u00a0]+/g, " ").trim();
}

/** Turns text into lines of glyphs, taking each letter from the first face that has it. */
export class Typesetter {
  readonly #faces: Faces;
  readonly #shapes = new Map<Face, Map<string, Shaped>>();

  constructor(faces: Faces) {
    this.#faces = faces;
  }

  /** The first character that no face has. */
  firstMissing(text: string): string | undefined {
    return [...new Set(text)].find((character) => !faceFor(this.#faces.regular, character));
  }

  /** Sets text on one line, made smaller if it would be wider than `most`. */
  line(text: string, style: TextStyle, most: number = Number.POSITIVE_INFINITY): Line {
    return within(this.#set(cleaned(text), style), most);
  }

  /** Breaks text into lines no wider than `most`. A word that is wider is broken where it must be. */
  wrap(text: string, style: TextStyle, most: number): Line[] {
    const paragraph = cleaned(text);
    const measure = (piece: string): number => this.#set(piece, style).width;
    const lines = [""];
    let used = 0;
    for (const word of paragraph.split(BREAKS)) {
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
    return lines.map((line) => within(this.#set(line.trimEnd(), style, paragraph), most));
  }

  #set(text: string, style: TextStyle, paragraph: string = text): Line {
    const glyphs: PlacedGlyph[] = [];
    let pen = 0;
    const runs = runsOf(text, this.#faces[style.bold ? "bold" : "regular"]);
    for (const run of inPageOrder(runs, paragraph)) {
      const shaped = this.#shape(run);
      for (const glyph of shaped.glyphs) glyphs.push({ ...glyph, x: pen + glyph.x });
      pen += shaped.width;
    }
    return { ...style, glyphs, width: pen * style.size };
  }

  #shape({ face, text }: Run): Shaped {
    const known = this.#shapes.get(face) ?? new Map<string, Shaped>();
    const shaped = known.get(text) ?? face.shape(text);
    this.#shapes.set(face, known.set(text, shaped));
    return shaped;
  }
}

interface Run {
  readonly face: Face;
  readonly direction: string;
  text: string;
}

function within(line: Line, most: number): Line {
  return line.width > most ? { ...line, size: (line.size * most) / line.width, width: most } : line;
}

function faceFor(faces: readonly Face[], letter: string): Face | undefined {
  return faces.find((face) => [...letter].every((part) => face.has(part.codePointAt(0)!)));
}

/** Cuts text wherever the face or the direction changes, which includes around every space. */
function runsOf(text: string, faces: readonly Face[]): Run[] {
  const runs: Run[] = [];
  for (const letter of splitLetters(text)) {
    // A letter and its accent come from two faces only when no face has both.
    for (const part of faceFor(faces, letter) ? [letter] : [...letter]) {
      const face = faceFor(faces, part) ?? faces.at(-1)!;
      const direction = directionOf(part);
      const last = runs.at(-1);
      if (last?.face === face && last.direction === direction) last.text += part;
      else runs.push({ face, direction, text: part });
    }
  }
  return runs;
}
