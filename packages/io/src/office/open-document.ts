import { MOST_COLUMNS } from "../word-list/table/profile.ts";
import type { Block, Grid, SizeLimit } from "./content.ts";
import { type Attribute, walk } from "./xml.ts";

interface Style {
  bold?: boolean;
  hidden?: boolean;
  parent?: string;
}

/** Comments, footnotes, deleted text, ruby, and the descriptions of pictures. */
const SKIPPED = ["annotation", "note", "tracked-changes", "ruby-text", "title", "desc", "shapes"];
const SIGNS = new Map([
  ["tab", "\t"],
  ["line-break", "\n"],
]);

const countOf = (value: string | undefined): number => Math.max(1, Math.floor(Number(value)) || 1);

/**
 * Reads an OpenDocument file, whose spreadsheets and texts share their markup. A spreadsheet gives
 * a grid for each sheet, and a text gives its paragraphs and table rows. Cells read as they show.
 */
export function readOpenDocument(
  xml: string,
  limit: SizeLimit,
): { grids: Grid[] } | { blocks: Block[] } {
  const reader = new ContentReader(limit);
  walk(xml, limit.file, reader);
  return reader.grids ? { grids: reader.grids } : { blocks: reader.blocks };
}

class ContentReader {
  readonly skip = SKIPPED;
  grids: Grid[] | undefined;
  blocks: Block[] = [];
  readonly #limit: SizeLimit;
  readonly #styles = new Map<string | undefined, Style>();
  #style: Style = {};
  #line = 0;
  #depth = { table: 0, list: 0, paragraph: 0 };
  #text = "";
  #level: number | undefined;
  /** Whether each open element makes its text bold, and whether all the text so far has been. */
  #boldness: boolean[] = [];
  #bold = true;
  #cells: string[] = [];
  #column = 0;
  #row = { repeats: 1, hasText: false };
  #cell = { repeats: 1, rows: 1 };
  /** By column, the text of a cell that is merged downwards, and the last line that it covers. */
  #merges: { text: string; to: number }[] = [];

  constructor(limit: SizeLimit) {
    this.#limit = limit;
  }

  open(name: string, attribute: Attribute): void {
    const style = this.#styles.get(attribute("style-name") ?? "");
    this.#boldness.push(style?.bold ?? this.#boldness.at(-1) ?? false);
    if (this.#depth.paragraph > 0) this.#text += SIGNS.get(name) ?? "";
    if (name === "s") this.#text += " ".repeat(Math.min(3, countOf(attribute("c"))));
    else if (name === "spreadsheet") this.grids = [];
    else if (name === "list") this.#depth.list++;
    else if (name === "p" || name === "h") this.#openParagraph(name, attribute, style);
    else if (name === "table") this.#openTable(attribute, style);
    else if (name === "table-row" && this.#depth.table === 1) {
      this.#row.repeats = countOf(attribute("number-rows-repeated"));
    } else if (name.endsWith("table-cell") && this.#depth.table === 1) {
      const repeats = countOf(attribute("number-columns-repeated"));
      this.#cell = { repeats, rows: countOf(attribute("number-rows-spanned")) };
    } else this.#noteStyle(name, attribute);
  }

  text(text: string): void {
    if (this.#depth.paragraph === 0) return;
    this.#text += text.replace(/[\t\n\r]+/g, " ");
    this.#bold &&= this.#boldness.at(-1)! || text.trim() === "";
  }

  close(name: string): void {
    this.#boldness.pop();
    if (name === "list") this.#depth.list--;
    else if (name === "table") this.#depth.table--;
    else if (name === "p" || name === "h") this.#closeParagraph();
    else if (this.#depth.table !== 1) return;
    else if (name.endsWith("table-cell")) this.#closeCell(name !== "table-cell");
    else if (name === "table-row") this.#closeRow();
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

  #openParagraph(name: string, attribute: Attribute, style: Style | undefined): void {
    this.#depth.paragraph++;
    const isTitle = [attribute("style-name"), style?.parent].includes("Title");
    if (name === "h") this.#level = Math.min(7, countOf(attribute("outline-level"))) + 1;
    else this.#level = isTitle ? 1 : undefined;
  }

  #closeParagraph(): void {
    this.#depth.paragraph--;
    if (this.#depth.table > 0) {
      this.#text += "\n";
      return;
    }
    const look = {
      isParagraph: true,
      bold: this.#bold,
      listed: this.#depth.list > 0,
      level: this.#level,
    };
    for (const part of this.#text.split("\n")) {
      const line = ++this.#line;
      if (part.trim() !== "") this.blocks.push({ line, cells: this.#limit.row([part]), ...look });
    }
    [this.#text, this.#bold] = ["", true];
  }

  #openTable(attribute: Attribute, style: Style | undefined): void {
    if (++this.#depth.table > 1 || !this.grids) return;
    [this.blocks, this.#line, this.#merges] = [[], 0, []];
    this.grids.push({ name: attribute("name") ?? "", hidden: !!style?.hidden, rows: this.blocks });
  }

  #closeCell(isCovered: boolean): void {
    // An error such as #N/A is neither an answer nor a clue.
    const own = this.#text.trim().replace(/^(?:#[A-Z/0]{3,5}[!?]?|Err:\d+)$/, "");
    const end = Math.min(MOST_COLUMNS, this.#column + this.#cell.repeats);
    for (; this.#column < end && (own !== "" || isCovered); this.#column++) {
      const merge = this.#merges[this.#column];
      if (!isCovered) this.#merges[this.#column] = { text: own, to: this.#line + this.#cell.rows };
      if (!isCovered) this.#cells[this.#column] = own;
      else if (merge && merge.to > this.#line) this.#cells[this.#column] = merge.text;
    }
    this.#row.hasText ||= own !== "" && !isCovered;
    [this.#column, this.#text] = [end, ""];
  }

  #closeRow(): void {
    const { repeats, hasText } = this.#row;
    // The tables of a text are told apart by their widths, so their rows keep their empty cells.
    if (!this.grids) this.#cells.length = this.#column;
    // An empty row may be repeated to the end of the sheet.
    for (let copy = 1; hasText && copy <= repeats; copy++) {
      this.blocks.push({
        line: this.#line + copy,
        cells: this.#limit.row(this.#cells),
        bold: this.#bold,
      });
    }
    this.#line += repeats;
    [this.#cells, this.#column, this.#bold, this.#row] = [
      [],
      0,
      true,
      { repeats: 1, hasText: false },
    ];
  }
}
