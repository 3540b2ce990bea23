import { type BlockWriter, countOf } from "../word-list/tables/blocks.ts";
import { MOST_COLUMNS } from "../word-list/tables/table.ts";
import { type Grid, withoutHidden } from "./grid.ts";
import { type Attribute, requireReadableXml, walk } from "./xml.ts";

interface Style {
  bold?: boolean;
  hidden?: boolean;
  parent?: string;
}

/** What to do at the end of an element. */
type Ending = (() => void) | undefined;

/** Comments, footnotes, deleted text, ruby, and the descriptions of pictures. */
const SKIPPED = ["annotation", "note", "tracked-changes", "ruby-text", "title", "desc", "shapes"];

const isHidden = (attribute: Attribute): boolean =>
  /collapse|filter/.test(attribute("visibility") ?? "");

/**
 * Reads an OpenDocument file, whose spreadsheets and texts share their markup. A spreadsheet gives
 * a grid for each sheet. A text gives `null`, and leaves its blocks in the writer.
 */
export function readOpenDocument(xml: string, writer: BlockWriter): Grid[] | null {
  requireReadableXml([xml], writer.file);
  const reader = new ContentReader(writer);
  walk(xml, writer.file, reader);
  for (const box of reader.boxes)
    for (const line of ["", ...box]) writer.add([line], { isParagraph: true });
  return reader.grids;
}

class ContentReader {
  readonly skip = SKIPPED;
  grids: Grid[] | null = null;
  /** The lines of each text box. A box floats, so it is no part of the line to which it is tied. */
  readonly boxes: string[][] = [];
  readonly #writer: BlockWriter;
  readonly #styles = new Map<string | undefined, Style>();
  #style: Style = {};
  #open = [{ bold: false, listed: false, inText: false, inBox: false, end: undefined as Ending }];
  #hidden = { lines: new Set<number>(), columns: [] as boolean[] };

  constructor(writer: BlockWriter) {
    this.#writer = writer;
  }

  open(name: string, attribute: Attribute): void {
    const outer = this.#open.at(-1)!;
    const style = this.#styles.get(attribute("style-name") ?? "");
    const isBox = name === "text-box" || name === "custom-shape";
    const inBox = outer.inBox || isBox;
    this.#open.push({
      bold: style?.bold ?? outer.bold,
      listed: outer.listed || name === "list",
      inText: outer.inText || name === "p" || name === "h",
      inBox,
      end: inBox ? undefined : this.#start(name, attribute, style),
    });
    if (isBox) this.boxes.push([]);
    else if (inBox && (name === "p" || name === "line-break")) this.boxes.at(-1)!.push("");
    else if (name === "tab") this.#write("\t");
    else if (name === "line-break") this.#write("\n");
    else if (name === "s") this.#write(" ".repeat(Math.min(3, countOf(attribute("c")))));
  }

  text(text: string): void {
    this.#write(text.replace(/[\t\n\r]+/g, " "));
  }

  close(): void {
    this.#open.pop()!.end?.();
  }

  #write(text: string): void {
    const { inText, inBox, bold } = this.#open.at(-1)!;
    const box = inBox && this.boxes.at(-1);
    if (box) box.push((box.pop() ?? "") + text);
    else if (inText) this.#writer.write(text, bold);
  }

  #start(name: string, attribute: Attribute, style: Style | undefined): Ending {
    const writer = this.#writer;
    const times = (what: string): number => countOf(attribute(`number-${what}`));
    if (name === "p" || name === "h") {
      const isTitle = [attribute("style-name"), style?.parent].includes("Title");
      const depth = Math.min(7, countOf(attribute("outline-level")));
      const level = name === "h" ? depth + 1 : isTitle ? 1 : undefined;
      const { listed } = this.#open.at(-1)!;
      return () => writer.endParagraph({ level, listed });
    }
    if (name === "table-cell") {
      const copies = times("columns-repeated");
      const span = { rows: times("rows-spanned"), columns: times("columns-spanned"), copies };
      return () => writer.endCell(span);
    }
    // What a merged cell covers has been counted with it.
    if (name === "covered-table-cell") return () => writer.dropText();
    if (name === "table-row") {
      const copies = times("rows-repeated");
      const hidden = isHidden(attribute);
      const from = writer.blocks.length;
      return () => {
        writer.endRow(copies);
        if (hidden) for (const { line } of writer.blocks.slice(from)) this.#hidden.lines.add(line);
      };
    }
    if (name === "table") return this.#startTable(attribute("name") ?? "", !!style?.hidden);
    if (name === "table-column") {
      const { columns } = this.#hidden;
      const end = Math.min(MOST_COLUMNS, columns.length + times("columns-repeated"));
      while (columns.length < end) columns.push(isHidden(attribute));
    } else if (name === "spreadsheet") this.grids = [];
    else this.#noteStyle(name, attribute);
    return undefined;
  }

  #startTable(name: string, hidden: boolean): Ending {
    const writer = this.#writer;
    const rows = this.grids && writer.newSheet();
    this.#hidden = { lines: new Set(), columns: [] };
    writer.openTable();
    return () => {
      writer.closeTable();
      if (!rows) return;
      const { lines, columns } = this.#hidden;
      const sheet = { name: writer.tidy(name), hidden, rows };
      this.grids!.push(
        withoutHidden(sheet, { line: (at) => lines.has(at), column: (at) => columns[at] }),
      );
    };
  }

  #noteStyle(name: string, attribute: Attribute): void {
    if (name === "style") {
      this.#style = { parent: attribute("parent-style-name") };
      this.#styles.set(attribute("name"), this.#style);
    }
    const weight = name === "text-properties" && attribute("font-weight");
    if (weight) this.#style.bold = weight === "bold";
    if (name === "table-properties") this.#style.hidden = attribute("display") === "false";
  }
}
