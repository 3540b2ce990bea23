import bidiFactory, { type Bidi } from "bidi-js";
import type { TextDirection } from "../page.ts";

// The package's types describe its ES module, and Node loads its CommonJS one.
const bidi: Bidi = (bidiFactory as unknown as () => Bidi)();

/** A stretch of text that runs one way, in the order that it is read. */
interface Stretch {
  readonly text: string;
  readonly direction: TextDirection;
}

/** Characters with the marks and joiners that follow them. */
export function clustersOf(text: string): string[] {
  return text.match(/.(?:\p{M}|\u200c|\u200d)*/gsu) ?? [];
}

/** A line's stretches from left to right, by Unicode's bidirectional algorithm, with brackets mirrored. */
export function inPageOrder(line: string, paragraph: TextDirection): Stretch[] {
  // No right-to-left script comes before Hebrew.
  if (paragraph === "ltr" && !/[\u0590-\uffff]/.test(line))
    return [{ text: line, direction: "ltr" }];
  const embedding = bidi.getEmbeddingLevels(line, paragraph);
  const { levels } = embedding;
  const mirrored = bidi.getMirroredCharactersMap(line, levels);
  const stretches: { level: number; text: string; last: number }[] = [];
  for (const at of bidi.getReorderedIndices(line, embedding)) {
    const [level, unit] = [levels[at]!, mirrored.get(at) ?? line[at]!];
    const stretch = stretches.at(-1);
    if (stretch?.level === level && Math.abs(at - stretch.last) === 1) {
      stretch.text = at > stretch.last ? stretch.text + unit : unit + stretch.text;
      stretch.last = at;
    } else stretches.push({ level, text: unit, last: at });
  }
  return stretches.map(({ level, text }) => ({ text, direction: level % 2 ? "rtl" : "ltr" }));
}
