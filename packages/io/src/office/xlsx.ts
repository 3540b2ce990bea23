import { MOST_COLUMNS } from "../word-list/table/profile.ts";
import type { Block, Grid, SizeLimit } from "./content.ts";
import { type CellStyle, readCellStyles, showNumber } from "./xlsx-styles.ts";
import { walk } from "./xml.ts";

interface Workbook {
  readonly strings: readonly string[];
  readonly styles: readonly CellStyle[];
  /** Whether days count from 1904, as they did in Excel for the Mac. */
  readonly from1904: boolean;
}

/** The sheets of an Excel workbook, in the order of their tabs. A formula gives its saved result. */
export function readXlsx(parts: ReadonlyMap<string, string>, limit: SizeLimit): Grid[] {
  const { file } = limit;
  const paths = new Map<string | undefined, string>();
  walk(parts.get("xl/_rels/workbook.xml.rels"), file, {
    open(_, attribute) {
      paths.set(attribute("Id"), (attribute("Target") ?? "").replace(/^(?:\/xl\/)?/, "xl/"));
    },
  });
  const tabs = new Map<string | undefined, Omit<Grid, "rows">>();
  let from1904 = false;
  walk(parts.get("xl/workbook.xml"), file, {
    open(name, attribute) {
      if (name === "workbookPr") from1904 ||= /1|true/.test(attribute("date1904") ?? "");
      if (name !== "sheet") return;
      const hidden = /hidden/i.test(attribute("state") ?? "");
      tabs.set(paths.get(attribute("id")), { name: attribute("name") ?? "", hidden });
    },
  });
  const strings = readStrings(parts.get("xl/sharedStrings.xml"), file);
  const workbook = { strings, styles: readCellStyles(parts.get("xl/styles.xml"), file), from1904 };
  return [...tabs].map(([path = "", tab]) => ({
    ...tab,
    rows: readRows(parts.get(path), workbook, limit),
  }));
}

function readStrings(xml: string | undefined, file: string): string[] {
  const strings: string[] = [];
  let [text, isInText] = ["", false];
  walk(xml, file, {
    // The readings of Japanese characters.
    skip: ["rPh"],
    open(name) {
      isInText = name === "t";
    },
    text(more) {
      if (isInText) text += more;
    },
    close(name) {
      isInText = false;
      if (name !== "si") return;
      strings.push(unescaped(text));
      text = "";
    },
  });
  return strings;
}

function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/g, (_, code) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}

function readRows(xml: string | undefined, workbook: Workbook, limit: SizeLimit): Block[] {
  const rows: Block[] = [];
  const merges: string[] = [];
  let row = { line: 0, cells: [] as string[], bold: true };
  let cell = { column: -1, type: "", style: 0, value: "" };
  let isInValue = false;
  walk(xml, limit.file, {
    skip: ["rPh", "extLst"],
    open(name, attribute) {
      isInValue = name === "v" || name === "t";
      if (name === "mergeCell") merges.push(attribute("ref") ?? "");
      if (name === "row") {
        row = {
          line: Math.max(row.line + 1, Number.parseInt(attribute("r") ?? "", 10) || 0),
          cells: [],
          bold: true,
        };
        cell.column = -1;
      } else if (name === "c") {
        const column = columnOf(attribute("r")) ?? cell.column + 1;
        cell = {
          column,
          type: attribute("t") ?? "n",
          style: Number(attribute("s") ?? 0),
          value: "",
        };
      }
    },
    text(text) {
      if (isInValue) cell.value += text;
    },
    close(name) {
      isInValue = false;
      if (name === "c" && cell.value !== "" && cell.column < MOST_COLUMNS) {
        const style = workbook.styles[cell.style];
        row.cells[cell.column] = shown(cell.type, cell.value, style, workbook);
        row.bold &&= !!style?.bold;
      } else if (name === "row" && row.cells.length > 0) {
        rows.push({ ...row, cells: limit.row(row.cells) });
      }
    },
  });
  fillMerges(rows, merges, limit);
  return rows;
}

function shown(
  type: string,
  value: string,
  style: CellStyle | undefined,
  workbook: Workbook,
): string {
  if (type === "s") return workbook.strings[Number(value)] ?? "";
  if (type === "b") return value === "1" ? "TRUE" : "FALSE";
  if (type === "n") return showNumber(Number(value), style?.format, workbook.from1904);
  if (type === "d") return value.slice(0, 10);
  // An error such as #N/A is neither an answer nor a clue.
  return type === "e" ? "" : unescaped(value);
}

/** The column of an address such as `AB12`, from 0. */
function columnOf(address: string | undefined): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(address ?? "")?.[0];
  return letters
    ? [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
    : undefined;
}

/** A cell that is merged down over several rows belongs to each of them. */
function fillMerges(rows: readonly Block[], merges: readonly string[], limit: SizeLimit): void {
  const places = new Map(merges.length > 0 ? rows.map(({ line }, at) => [line, at]) : []);
  for (const merge of merges) {
    const [, top, bottom] = /^[A-Z]+(\d+):[A-Z]+(\d+)$/.exec(merge.slice(0, 30)) ?? [];
    const [from, column] = [places.get(Number(top)) ?? -1, columnOf(merge) ?? 0];
    const value = rows[from]?.cells[column];
    for (let at = from + 1; value && (rows[at]?.line ?? Infinity) <= Number(bottom); at++) {
      const { cells } = rows[at]!;
      limit.spend(value.length + column);
      while (cells.length < column) cells.push("");
      cells[column] = value;
    }
  }
}
