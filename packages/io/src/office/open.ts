import { message } from "@wordtangle/core";
import { excerpt, quoted } from "../text/printable.ts";
import { FileError } from "../text/problem.ts";
import { oneLine } from "../word-list/answers.ts";
import type { Settings, Sheet } from "../word-list/sheet.ts";
import type { ReadList } from "../word-list/word-list.ts";
import { type Block, type Grid, SizeLimit } from "./content.ts";
import { readDocx } from "./docx.ts";
import { readOpenDocument } from "./open-document.ts";
import { sheetOf, sheetsOfDocument } from "./sheets.ts";
import { SIGNATURES, signatureOf } from "./signature.ts";
import { readXlsx } from "./xlsx.ts";
import { unzipTexts } from "./zip.ts";

/** An office file's lists, ready to be interpreted. */
export interface OfficeFile {
  readonly format: ReadList["format"];
  readonly sheets: Sheet[];
  /** Those of a workbook's sheets that have anything on them, whether they were chosen or not. */
  readonly sheetNames: string[];
}

/** The parts that hold text. Pictures and the rest are never unpacked. */
const PARTS =
  /^(?:content\.xml|word\/(?:document\d*|styles)\.xml|xl\/(?:_rels\/workbook\.xml\.rels|(?:workbook|sharedStrings|styles|worksheets\/[^/]+)\.xml))$/;

/** Opens an .xlsx, .ods, .docx or .odt file, known by its content. Throws a `FileError`. */
export function openOffice(bytes: Uint8Array, settings: Settings): OfficeFile {
  const limit = new SizeLimit(settings.file);
  const found = contentOf(bytes, limit);
  if ("grids" in found) return workbook(found.format, found.grids, limit, settings);
  return { format: found.format, sheets: sheetsOfDocument(found.blocks, settings), sheetNames: [] };
}

/** The rows of every sheet that can be seen, or a document's, as they stand. */
export async function officeRows(bytes: Uint8Array, file: string): Promise<Block[]> {
  const found = contentOf(bytes, new SizeLimit(file));
  return "grids" in found
    ? found.grids.flatMap(({ hidden, rows }) => (hidden ? [] : rows))
    : found.blocks;
}

function contentOf(
  bytes: Uint8Array,
  limit: SizeLimit,
): { format: "xlsx" | "ods"; grids: Grid[] } | { format: "docx" | "odt"; blocks: Block[] } {
  const { file } = limit;
  if (signatureOf(bytes) === SIGNATURES.compound) {
    const english =
      "This is an Excel or Word file of the old kind, or one with a password. Save it as .xlsx, .docx or CSV, with no password.";
    throw new FileError(file, message("list.office-locked", {}, english));
  }
  const parts = unzipTexts(bytes, PARTS, file);
  if (parts.has("xl/workbook.xml")) return { format: "xlsx", grids: readXlsx(parts, limit) };
  if ([...parts.keys()].some((name) => name.startsWith("word/")))
    return { format: "docx", blocks: readDocx(parts, limit) };
  const content = parts.get("content.xml");
  if (content === undefined) {
    const english =
      "This zip file is no spreadsheet or document that can be read. Save the list as .xlsx, .ods, .docx or CSV.";
    throw new FileError(file, message("list.office-unknown", {}, english));
  }
  const found = readOpenDocument(content, limit);
  return "grids" in found
    ? { format: "ods", grids: found.grids }
    : { format: "odt", blocks: found.blocks };
}

function workbook(
  format: "xlsx" | "ods",
  all: Grid[],
  limit: SizeLimit,
  settings: Settings,
): OfficeFile {
  const named = all.map((grid) => ({ ...grid, name: oneLine(limit.cell(grid.name)) }));
  const used = named.filter(({ rows }) => rows.length > 0);
  const shown = used.filter(({ hidden }) => !hidden);
  const sheetNames = shown.map(({ name }) => name);
  const wanted = settings.sheet?.normalize("NFC").trim();
  const isWanted = ({ name }: Grid): boolean => name.toLowerCase() === wanted?.toLowerCase();
  const chosen =
    wanted === undefined ? undefined : (named.find(isWanted) ?? shown[Number(wanted) - 1]);
  if (wanted !== undefined && !chosen) {
    const english = `There is no sheet ${quoted(wanted)}. The file has ${sheetNames.slice(0, 20).map(quoted).join(", ") || "none"}.`;
    const values = { wanted: excerpt(wanted), sheets: sheetNames };
    throw new FileError(settings.file, message("list.no-such-sheet", values, english));
  }
  const sheets = (chosen ? [chosen] : shown).map(({ rows, name }) => sheetOf(rows, settings, name));
  return { format, sheets, sheetNames };
}
