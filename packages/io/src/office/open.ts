import { type Message, message } from "@wordtangle/core";
import { excerpt, quoted } from "../text/printable.ts";
import { FileError } from "../text/problem.ts";
import { damaged } from "../word-list/errors.ts";
import { type Block, BlockWriter } from "../word-list/tables/blocks.ts";
import { blockTables, sheetsOfDocument } from "../word-list/tables/documents.ts";
import { oneLine } from "../word-list/tables/markup.ts";
import type { Settings, Sheet } from "../word-list/tables/table.ts";
import type { ReadList } from "../word-list/word-list.ts";
import type { Grid } from "./grid.ts";
import { readOpenDocument } from "./open-document.ts";
import { SIGNATURES, signatureOf } from "./signature.ts";
import { unzipTexts } from "./zip.ts";

/** An office file's lists, ready to be read. */
interface OfficeFile {
  readonly format: ReadList["format"];
  readonly sheets: Sheet[];
  /** Those of a workbook's sheets that have anything on them, whether they were chosen or not. */
  readonly sheetNames: string[];
}

/** The parts that hold text. Pictures and the rest are never unpacked. */
const PARTS =
  /^(?:content\.xml|meta-inf\/manifest\.xml|word\/(?:document\d*|styles|numbering)\.xml|xl\/(?:_rels\/workbook\.xml\.rels|(?:workbook|sharedstrings|styles|worksheets\/[^/]+)\.xml))$/;

/** What an office file holds, before anything is made of it. */
type OfficeContent =
  | { readonly format: "xlsx" | "ods"; readonly grids: Grid[] }
  | { readonly format: "docx" | "odt"; readonly blocks: Block[] };

/** Opens an .xlsx, .xls, .ods, .docx or .odt file as lists. Rejects with a `FileError`. */
export async function openOffice(bytes: Uint8Array, settings: Settings): Promise<OfficeFile> {
  const content = await readOffice(bytes, settings.file);
  const { format } = content;
  if ("grids" in content) return { format, ...sheetsOf(content.grids, settings) };
  return { format, sheets: sheetsOfDocument(content.blocks, settings), sheetNames: [] };
}

/** The rows of every sheet that can be seen, or a document's, with those that a filter hides. */
export async function officeRows(bytes: Uint8Array, file: string): Promise<Block[]> {
  const content = await readOffice(bytes, file);
  if ("blocks" in content) return content.blocks;
  return content.grids.flatMap(({ hidden, allRows }) => (hidden ? [] : allRows));
}

/** Reads the cells and paragraphs of an office file, which is known by its content. */
async function readOffice(bytes: Uint8Array, file: string): Promise<OfficeContent> {
  const writer = new BlockWriter(file);
  if (signatureOf(bytes) === SIGNATURES.compound) {
    const english =
      "This is a Word or Excel file that is too old to read, or a locked one with a password. Save it as .xlsx, .docx or CSV, with no password.";
    const { readOldExcel } = await import("./excel.ts");
    const refusal = new FileError(file, message("list.office-locked", {}, english));
    return { format: "xlsx", grids: await orElse(readOldExcel(bytes, writer), refusal) };
  }
  const { parts, names } = unzipTexts(bytes, PARTS, file);
  if (parts.has("xl/workbook.xml")) {
    const { readExcel } = await import("./excel.ts");
    return { format: "xlsx", grids: await orElse(readExcel(parts, writer), damaged(file)) };
  }
  if (names.some((name) => name.startsWith("word/"))) {
    const { readWord } = await import("./word.ts");
    await orElse(readWord(parts, writer), damaged(file));
    return { format: "docx", blocks: writer.blocks };
  }
  const content = parts.get("content.xml");
  const isLocked = parts.get("meta-inf/manifest.xml")?.includes("encryption-data");
  if (isLocked || content === undefined) throw new FileError(file, whyUnread(names, !!isLocked));
  const grids = readOpenDocument(content, writer);
  return grids ? { format: "ods", grids } : { format: "odt", blocks: writer.blocks };
}

/** A library's own errors mean nothing to an author. */
function orElse<T>(reading: Promise<T>, refusal: FileError): Promise<T> {
  return reading.catch((error) => Promise.reject(error instanceof FileError ? error : refusal));
}

function whyUnread(names: readonly string[], isLocked: boolean): Message {
  if (isLocked) {
    const english = "The file is locked with a password. Save a copy with no password.";
    return message("list.file-locked", {}, english);
  }
  if (names.some((name) => name.startsWith("collection.anki"))) {
    const english =
      'This is an Anki package. In Anki, choose File, Export and "Notes in Plain Text", and use that file.';
    return message("list.anki-package", {}, english);
  }
  const english =
    "This zip file is no spreadsheet or document that can be read. Save the list as .xlsx, .ods, .docx or CSV.";
  return message("list.office-unknown", {}, english);
}

/** The sheet that is asked for, or else all that can be seen. */
function sheetsOf(all: readonly Grid[], settings: Settings): Omit<OfficeFile, "format"> {
  const named = all.map((grid) => ({ ...grid, name: oneLine(grid.name) }));
  const shown = named.filter(
    (grid, at) => grid.rows.length > 0 && !grid.hidden && !(at === 0 && isExportSummary(grid)),
  );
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
  const sheets = (chosen ? [chosen] : shown).map((grid) => ({
    name: grid.name,
    tables: blockTables(grid.rows, settings).map((table) => ({
      ...table,
      doubts: hiddenCells(grid),
    })),
  }));
  return { sheets, sheetNames };
}

/** The sheet that Numbers puts first in an export. In other languages it still names both programs. */
function isExportSummary({ name, rows }: Grid): boolean {
  const opening = rows[0]!.cells.join(" ");
  return name === "Export Summary" || (opening.includes("Numbers") && opening.includes("Excel"));
}

function hiddenCells({ hiddenRows: rows, hiddenColumns }: Grid): Message[] {
  const columns = hiddenColumns.size;
  const english = `Hidden cells were left out (rows: ${rows}, columns: ${columns}). To use them, show them and save the file again.`;
  return rows + columns > 0 ? [message("cells-hidden", { rows, columns }, english)] : [];
}
