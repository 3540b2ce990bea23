import { isOn, walk } from "./xml.ts";

/** What a cell's style says about its meaning. */
export interface CellStyle {
  readonly bold: boolean;
  readonly format?: "date" | "time" | "percent";
}

const DAY = 86_400_000;
/** The days from Excel's day 0 to 1970, and to the Mac's day 0. */
const DAYS_TO_1970 = 25_569;
const DAYS_TO_1904 = 1_462;
const LAST_DAY = 2_958_465;

/** The styles of a workbook's cells, by their number. */
export function readCellStyles(xml: string | undefined, file: string): CellStyle[] {
  const formats = new Map<number, CellStyle["format"]>();
  const boldFonts: boolean[] = [];
  const styles: CellStyle[] = [];
  walk(xml, file, {
    skip: ["cellStyleXfs", "dxfs", "extLst"],
    open(name, attribute) {
      if (name === "font") boldFonts.push(false);
      if (name === "b") boldFonts[boldFonts.length - 1] = isOn(attribute);
      const id = Number(attribute("numFmtId"));
      if (name === "numFmt") formats.set(id, formatOfCode(attribute("formatCode") ?? ""));
      if (name !== "xf") return;
      const format = formats.has(id) ? formats.get(id) : builtInFormat(id);
      styles.push({ bold: !!boldFonts[Number(attribute("fontId"))], format });
    },
  });
  return styles;
}

function formatOfCode(code: string): CellStyle["format"] {
  const signs = code.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|\\./g, "");
  if (/[dy]|mmm/i.test(signs)) return "date";
  if (/[hs]/i.test(signs)) return "time";
  return signs.includes("%") ? "percent" : undefined;
}

function builtInFormat(id: number): CellStyle["format"] {
  const within = (least: number, most: number): boolean => id >= least && id <= most;
  if (within(18, 21) || within(45, 47)) return "time";
  if (within(14, 22) || within(27, 36) || within(50, 58)) return "date";
  return within(9, 10) ? "percent" : undefined;
}

/** A number as its cell means it. A date is written year first, which no country misreads. */
export function showNumber(value: number, format: CellStyle["format"], from1904: boolean): string {
  // Spreadsheets show 15 digits, which hides the noise of binary fractions.
  const digits = (number: number): string => String(Number(number.toPrecision(15)));
  if (format === "percent") return `${digits(value * 100)}%`;
  if (!format || !(value >= 0 && value < LAST_DAY - DAYS_TO_1904)) return digits(value);
  const days = value - DAYS_TO_1970 + (from1904 ? DAYS_TO_1904 : 0);
  const moment = new Date(Math.round(days * DAY)).toISOString();
  return format === "date" ? moment.slice(0, 10) : moment.slice(11, 16);
}
