import { escapeUTF8 } from "entities/escape";
import { convertToHtml } from "../generated/mammoth.js";
import { readHtml } from "../word-list/structured/html.ts";
import type { BlockWriter } from "../word-list/tables/blocks.ts";
import { requireReadableXml } from "./xml.ts";
import { packageOf } from "./zip.ts";

/** Fewer than in a workbook, since this library builds a tree of the whole document. */
const MOST_ELEMENTS = 250_000;
/** The title is level 1, so Word's headings count from 2. */
const STYLES = [
  "p[style-name='Title'] => h1:fresh",
  ...[1, 2, 3, 4, 5].map((level) => `p[style-name='Heading ${level}'] => h${level + 1}:fresh`),
];
const HIDDEN_TEXT =
  /(<w:vanish(?: w:val="(?:1|true|on)")? ?\/>(?:\s*<[^<>]*\/>){0,40}\s*<\/w:rPr>)(?:\s*<w:\w+\/>|\s*<w:t[ >][^<]*<\/w:t>)+/g;

/** Writes out the paragraphs and table rows of a Word document, with its tracked changes accepted. */
export async function readWord(
  parts: ReadonlyMap<string, string>,
  writer: BlockWriter,
): Promise<void> {
  requireReadableXml(parts.values(), writer.file, MOST_ELEMENTS);
  const main = [...parts.keys()].find((name) => name.startsWith("word/document"))!;
  const body = withTextBoxesLast(plainText(parts.get(main)!));
  const arrayBuffer = packageOf(new Map(parts).set(main, body), main).buffer as ArrayBuffer;
  const options = { styleMap: STYLES, ignoreEmptyParagraphs: false };
  readHtml((await convertToHtml({ arrayBuffer }, options)).value, writer, true);
}

/**
 * Drops hidden text and the marks of footnotes and links, whose parts were not unpacked, and
 * unwraps text that the library would pass over.
 */
function plainText(xml: string): string {
  return xml
    .replace(HIDDEN_TEXT, "$1")
    .replace(/<w:(?:footnote|endnote|comment)Reference [^<>]*\/>| r:(?:id|embed|link)="[^"]*"/g, "")
    .replace(/<w:rt>.*?<\/w:rt>|<\/?w:ruby(?:Base)?>/gs, "")
    .replace(/<!\[CDATA\[(.*?)\]\]>/gs, (_, text: string) => escapeUTF8(text));
}

/** A text box floats, so it is no part of the cell or the line to which it is tied. */
function withTextBoxesLast(xml: string): string {
  // Word writes each box twice, once for older programs.
  const boxes = new Map<string, string>();
  const rest = xml.replace(
    /<w:txbxContent>((?:(?!<w:txbxContent>).)*?)<\/w:txbxContent>/gs,
    (_, box: string) => {
      boxes.set(box.replace(/<[^<>]*>/g, ""), box);
      return "";
    },
  );
  return rest.replace(
    "</w:body>",
    (end) => [...boxes.values()].map((box) => `<w:p/>${box}`).join("") + end,
  );
}
