import { formatValue } from "hucre";
import { type CellValue, parseCellRef, readXls, readXlsx, type Sheet } from "hucre/xlsx";
import { damaged, tooIntricate } from "../word-list/errors.ts";
import type { BlockWriter } from "../word-list/tables/blocks.ts";
import { MOST_COLUMNS } from "../word-list/tables/table.ts";
import { type Grid, withoutHidden } from "./grid.ts";
import { requireReadableXml } from "./xml.ts";
import { packageOf } from "./zip.ts";

/** The library keeps a place for every cell above and to the left of the last. */
const MOST_PLACES = 15_000_000;
/** Excel shows this format in its user's own order of day and month, which the file does not say. */
const SHORT_DATE = "m/d/yyyy";

/** The sheets of an .xlsx workbook, in the order of their tabs. A formula gives its saved result. */
export async function readExcel(
  parts: ReadonlyMap<string, string>,
  writer: BlockWriter,
): Promise<Grid[]> {
  const trimmed = new Map([...parts].map(([name, xml]) => [name, trim(xml)]));
  requireReadableXml(trimmed.values(), writer.file);
  requireSmall(trimmed, writer.file);
  const { sheets } = await readXlsx(packageOf(trimmed, "xl/workbook.xml"), { readStyles: true });
  return sheets.map((sheet) => gridOf(sheet, writer));
}

/** The same for .xls, of which the library gives no formats, and does not say what is hidden. */
export async function readOldExcel(bytes: Uint8Array, writer: BlockWriter): Promise<Grid[]> {
  return (await readXls(bytes)).sheets.map((sheet) => gridOf(sheet, writer));
}

/** Drops the readings over kanji, and the empty cells that may colour a sheet to its far edges. */
function trim(xml: string): string {
  return xml
    .replace(/<rPh\b.*?<\/rPh>/gs, "")
    .replace(/<c r="[^<>]*\/>/g, "")
    .replace(/<row r="[^<>]*(?:\/>|><\/row>)/g, "")
    .replace(/ max="\d{4,}"/g, ` max="${MOST_COLUMNS}"`)
    .replace(
      / Target="[^"<]*"/g,
      (target) => ` Target=${target.slice(8).toLowerCase().replaceAll("\\", "/")}`,
    );
}

function requireSmall(parts: ReadonlyMap<string, string>, file: string): void {
  let places = 0;
  for (const xml of parts.values()) {
    let [rows, columns] = [0, 0];
    for (const [, address] of xml.matchAll(/\sr=["']([A-Z]+\d+)/g)) {
      const { row, col } = parseCellRef(address!);
      [rows, columns] = [Math.max(rows, row + 1), Math.max(columns, col + 1)];
    }
    // An empty row costs about as much as ten places.
    places += rows * (columns + 10);
  }
  if (places > MOST_PLACES) throw tooIntricate(file);
  // A sheet that many tabs share would be read once for each.
  const links = [
    ...parts.get("xl/workbook.xml")!.matchAll(/<(?:\w+:)?sheet [^<>]*:id="([^"]*)/g),
    ...(parts.get("xl/_rels/workbook.xml.rels") ?? "").matchAll(/worksheets\/([^"/]*\.xml)"/g),
  ].map(([, link]) => link);
  if (new Set(links).size < links.length) throw damaged(file);
}

function gridOf(sheet: Sheet, writer: BlockWriter): Grid {
  const rows = writer.newSheet();
  const depths = new Map(
    sheet.merges?.map((merge) => [`${merge.startRow},${merge.startCol}`, merge.endRow]),
  );
  // A cell that is merged down over several rows belongs to each of them.
  const merged: { text: string; to: number }[] = [];
  for (const [row, values] of sheet.rows.entries()) {
    if (!values?.some((value) => value !== null)) continue;
    let bold = true;
    const cells = values.slice(0, MOST_COLUMNS).map((value, column) => {
      if (value === null) return (merged[column]?.to ?? -1) >= row ? merged[column]!.text : "";
      const place = `${row},${column}`;
      const style = sheet.cells?.get(place)?.style;
      const text = shown(value, style?.numFmt);
      bold &&= !!style?.font?.bold;
      merged[column] = { text, to: depths.get(place) ?? row };
      return text;
    });
    writer.line = row;
    writer.add(cells, { bold });
  }
  return withoutHidden(
    { name: writer.tidy(sheet.name), hidden: !!(sheet.hidden || sheet.veryHidden), rows },
    {
      line: (at) => sheet.rowDefs?.get(at - 1)?.hidden,
      column: (at) => sheet.columns?.[at]?.hidden,
    },
  );
}

function shown(value: CellValue, format = "General"): string {
  // A strict workbook stores its dates as text.
  if (typeof value === "string") return value.replace(/^(\d{4}-\d\d-\d\d)T[0:.Z]+$/, "$1");
  const isGeneral = /^general$/i.test(format);
  if (value instanceof Date && (isGeneral || format === SHORT_DATE))
    return formatValue(value, "yyyy-mm-dd");
  // Excel shows no more digits than this, so 0.1 + 0.2 is 0.3.
  const rounded = typeof value === "number" && isGeneral ? Number(value.toPrecision(11)) : value;
  // The library drops a currency that is written with its locale, as in "[$€-407]".
  return formatValue(rounded, format.replace(/\[\$([^\]-]{1,9})[\w-]{0,20}\]/g, '"$1"')).trim();
}
