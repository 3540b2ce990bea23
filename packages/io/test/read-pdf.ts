// Reads back what a worksheet's pages draw: the text by way of each font's own Unicode map and
// widths, and the shapes by their points. Places count from the top left, in points.
import {
  decodePDFRawStream,
  PDFArray,
  PDFDict,
  PDFDocument,
  PDFName,
  PDFNumber,
  type PDFObject,
  type PDFPage,
  type PDFRawStream,
} from "@cantoo/pdf-lib";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A line of text. Its box reaches from the baseline to the top of the capitals. */
export interface Text extends Box {
  text: string;
  size: number;
  grey: number;
  /** The PDF font type of each glyph. */
  types: string[];
}

export interface Shape extends Box {
  points: [number, number][];
  curved: boolean;
  fill: number | null;
  stroke: number | null;
}

export interface Page {
  width: number;
  height: number;
  texts: Text[];
  shapes: Shape[];
}

const name = PDFName.of;

export const streamText = (stream: PDFObject | undefined) =>
  Buffer.from(decodePDFRawStream(stream as PDFRawStream).decode()).toString("latin1");

function readFont(font: PDFDict) {
  const map = streamText(font.lookup(name("ToUnicode"))).split("beginbfchar")[1]!;
  const letters = new Map(
    Array.from(map.matchAll(/<(\w+)> <(\w*)>/g), ([, code, text]) => [
      Number.parseInt(code!, 16),
      Buffer.from(text!, "hex").swap16().toString("utf16le"),
    ]),
  );
  const type = String(font.get(name("Subtype"))).slice(1);
  // A subset's codes count from 1, and its widths are one run.
  const [first, widths] =
    type === "Type3"
      ? [0, font.lookup(name("Widths"), PDFArray)]
      : [
          1,
          font
            .lookup(name("DescendantFonts"), PDFArray)
            .lookup(0, PDFDict)
            .lookup(name("W"), PDFArray)
            .lookup(1, PDFArray),
        ];
  const width = (code: number) => widths.lookup(code - first, PDFNumber).asNumber() / 1000;
  return { type, letters, width };
}

function readText(line: string, height: number, fontOf: (id: string) => Font): Text {
  const grey = Number(line.split(" ")[1]);
  const result: Text = { ...boxAround([]), text: "", size: 0, grey, types: [] };
  let [x, y] = [0, height];
  let font: Font;
  for (const step of line.matchAll(/(?:\/(\w+) (\S+) Tf )?(\S+) (\S+) Td <(\w+)> Tj/g)) {
    if (step[1]) [font, result.size] = [fontOf(step[1]), Number(step[2])];
    [x, y] = [x + Number(step[3]), y - Number(step[4])];
    const code = Number.parseInt(step[5]!, 16);
    result.text += font!.letters.get(code);
    result.types.push(font!.type);
    result.left = Math.min(result.left, x);
    result.right = Math.max(result.right, x + font!.width(code) * result.size);
    result.top = Math.min(result.top, y - 0.73 * result.size);
    result.bottom = Math.max(result.bottom, y);
  }
  return result;
}

type Font = ReturnType<typeof readFont>;

function boxAround(points: [number, number][]): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  return { left, right, top: Math.min(...ys), bottom: Math.max(...ys) };
}

function readShape(line: string, height: number): Shape {
  const points = Array.from(line.matchAll(/(\S+) (\S+) [mlc]\b/g), ([, x, y]): [number, number] => [
    Number(x),
    height - Number(y),
  ]);
  const grey = (operator: RegExp) => (operator.test(line) ? Number(operator.exec(line)![1]) : null);
  const [fill, stroke] = [grey(/(\S+) g /), grey(/(\S+) G /)];
  return { ...boxAround(points), points, curved: line.includes(" c "), fill, stroke };
}

export async function readPdf(bytes: Uint8Array) {
  const pdf = await PDFDocument.load(bytes, { updateMetadata: false });
  const fonts = new Map<string, Font>();
  const readPage = (page: PDFPage): Page => {
    const { width, height } = page.getSize();
    const fontOf = (id: string) => {
      const listed = page.node.Resources()!.lookup(name("Font"), PDFDict).lookup(name(id), PDFDict);
      if (!fonts.has(id)) fonts.set(id, readFont(listed));
      return fonts.get(id)!;
    };
    const lines = streamText((page.node.Contents() as PDFArray).lookup(0)).split("\n");
    return {
      width,
      height,
      texts: lines.filter((l) => l.endsWith("Tj ET")).map((l) => readText(l, height, fontOf)),
      shapes: lines.filter((l) => / [fSB]$/.test(l)).map((l) => readShape(l, height)),
    };
  };
  return { pdf, pages: pdf.getPages().map(readPage) };
}

export const middle = (box: Box) => [(box.left + box.right) / 2, (box.top + box.bottom) / 2];

export const inside = (inner: Box, outer: Box) =>
  inner.left >= outer.left &&
  inner.right <= outer.right &&
  inner.top >= outer.top &&
  inner.bottom <= outer.bottom;

/** Every line of text on the pages, in the order drawn. */
export const linesOf = (...pages: Page[]) => pages.flatMap((p) => p.texts.map(({ text }) => text));

/** Whatever strays into the margins, and any two lines of text that touch. */
export function layoutFaults(pages: Page[]): string[] {
  return pages.flatMap(({ width, height, texts, shapes }, index) => {
    const margins = { left: 41.9, top: 41.9, right: width - 41.9, bottom: height - 41.9 };
    const faults = [...texts, ...shapes]
      .filter((box) => !inside(box, margins))
      .map((box) => `outside: ${JSON.stringify(box)}`);
    const sorted = texts.toSorted((a, b) => a.top - b.top);
    for (const [at, a] of sorted.entries()) {
      for (let next = at + 1; sorted[next] && sorted[next]!.top < a.bottom; next++) {
        const b = sorted[next]!;
        if (a.left < b.right - 0.05 && b.left < a.right - 0.05)
          faults.push(`${a.text} × ${b.text}`);
      }
    }
    return faults.map((fault) => `page ${index + 1}, ${fault}`);
  });
}
