import { isPicture } from "@wordtangle/core/internal";
import type { TextDirection } from "../page.ts";
import type { Face, PlacedGlyph, Shaped } from "./face.ts";
import { clustersOf, inPageOrder } from "./reading-order.ts";
import { isComplex } from "./scripts.ts";

interface Faces {
  readonly regular: readonly Face[];
  readonly bold: readonly Face[];
  readonly pictures?: Face | null;
}

// These choose between an emoji's forms, and an outline font has only the one.
const EMOJI_PARTS = /\p{Variation_Selector}|[\u{e0020}-\u{e007f}]/gu;
const JOINERS = /\u200c|\u200d/g;

/** Turns lines of text into glyphs, taking each letter from the first face that has it. */
export class Shaper {
  readonly #faces: Faces;
  readonly #shapes = new Map<Face, Map<string, Shaped>>();

  constructor(faces: Faces) {
    this.#faces = faces;
  }

  /** The first character that no face has. */
  firstMissing(text: string): string | undefined {
    const characters = new Set(text.replace(EMOJI_PARTS, ""));
    const faces = this.#facesFor(text, false);
    return [...characters].find((character) => !faceFor(faces, character));
  }

  shape(line: string, bold: boolean, paragraph: TextDirection): Shaped {
    const glyphs: PlacedGlyph[] = [];
    let width = 0;
    for (const { text, direction } of inPageOrder(line.replace(EMOJI_PARTS, ""), paragraph)) {
      const runs = runsOf(text, this.#facesFor(line, bold));
      for (const run of direction === "rtl" ? runs.reverse() : runs) {
        const shaped = this.#shapeRun(run, direction);
        for (const glyph of shaped.glyphs) glyphs.push({ ...glyph, x: width + glyph.x });
        width += shaped.width;
      }
    }
    return { glyphs, width };
  }

  /** The pictures' face comes first for a picture, since DejaVu has a few in another style. */
  #facesFor(line: string, bold: boolean): readonly Face[] {
    const { pictures, [bold ? "bold" : "regular"]: faces } = this.#faces;
    if (!pictures) return faces;
    return isPicture(line) ? [pictures, ...faces] : [...faces, pictures];
  }

  #shapeRun({ face, text }: Run, direction: TextDirection): Shaped {
    const known = this.#shapes.get(face) ?? new Map<string, Shaped>();
    const shaped = known.get(direction + text) ?? face.shape(text, direction);
    this.#shapes.set(face, known.set(direction + text, shaped));
    return shaped;
  }
}

interface Run {
  readonly face: Face;
  readonly sort: "sign" | "simple" | "complex";
  text: string;
}

function faceFor(faces: readonly Face[], letter: string): Face | undefined {
  const parts = [...letter.replace(JOINERS, "")];
  return faces.find((face) => parts.every((part) => face.has(part.codePointAt(0)!)));
}

/** Cuts text wherever the face or the sort of script changes, which includes around every space. */
function runsOf(text: string, faces: readonly Face[]): Run[] {
  const runs: Run[] = [];
  for (const letter of clustersOf(text)) {
    // A letter and its accent come from two faces only when no face has both.
    for (const part of faceFor(faces, letter) ? [letter] : [...letter]) {
      const face = faceFor(faces, part) ?? faces.at(-1)!;
      const sort = isComplex(part) ? "complex" : /[\p{L}\p{N}]/u.test(part) ? "simple" : "sign";
      const last = runs.at(-1);
      if (last?.face === face && last.sort === sort) last.text += part;
      else runs.push({ face, sort, text: part });
    }
  }
  return runs;
}
