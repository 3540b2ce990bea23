import { refuse, requireArgument } from "@wordtangle/core";
import Papa from "papaparse";
import { CLASS_LIMITS } from "../library/class-facts.ts";
import { isOfficeFile } from "../office/signature.ts";
import { printable } from "../text/printable.ts";
import { exactKey, type Register } from "./names.ts";
import { officeText } from "./spreadsheet.ts";

/** A register as it was read. */
export interface ReadRegister extends Required<Register> {
  /** Names that came more than once. Nothing would tell such pupils' results apart. */
  readonly repeated: readonly string[];
}

const GIVEN =
  /^(?:(?:preferred |legal )?(?:first|given|fore) ?names?|first|prénoms?|vorname|voornaam|imię)$/i;
const FAMILY =
  /^(?:(?:preferred |legal )?(?:last|family|sur) ?names?|last|nom de famille|nachname|apellidos?|cognome|sobrenome|achternaam|nazwisko)$/i;
const WHOLE =
  /^(?:(?:full|(?:pupil|student|child)(?:['’]s)?) ?names?|names?|pupils?|students?|nom|élèves?|nombre|alumnos?|nome|schüler|naam)$/i;
/** A sheet may have a title above its header. */
const HEADER_WITHIN = 6;
const NUMBERING = /^(?:\d{1,4}[.):]?|[-•*·]) +(?=\p{L})/u;
/** As in "DE LA TOUR Anne". */
const FAMILY_IN_CAPITALS = /^((?:[\p{Lu}'’-]+ )*[\p{Lu}'’-]{2,}),? (?=\p{Lu}\p{Ll})/u;

const tidied = (cell = ""): string =>
  printable(cell)
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim();
const isHeading = (cell: string): boolean => [GIVEN, FAMILY, WHOLE].some((each) => each.test(cell));
const couldBeName = (cell: string): boolean => /\p{L}/u.test(cell) && !/\d|.@/.test(cell);

/**
 * Reads a register: a name a line, or the columns of a sheet, with or without their headings.
 * "Benjamin Ross = Benny" gives a pupil another name. Throws an `InputError` if it has no name, or
 * is past a limit.
 *
 * @example
 * readRegister("Surname\tFirst name\nRuiz\tAna").pupils; // ["Ana Ruiz"]
 */
export function readRegister(text: string): ReadRegister {
  requireArgument(typeof text === "string", "text", "a string");
  if (text.length > CLASS_LIMITS.pupils * 1_000) refuseTooMany();
  const pupils = new Map<string, string>();
  const aliases: { name: string; pupil: string }[] = [];
  const repeated = new Set<string>();
  const lines = namesIn(text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n")).map((line) =>
    line.replace(NUMBERING, "").normalize("NFC"),
  );
  for (const [at, line] of withFamiliesMarked(lines).entries()) {
    const names = line.split(" = ");
    const limit = CLASS_LIMITS.nameCharacters;
    if (names.some(({ length }) => length > limit)) {
      const english = `The name on line ${at + 1} has more than ${limit} characters. Give one name a line.`;
      refuse("register.long-name", { line: at + 1, limit }, english);
    }
    const [name, ...others] = names;
    if (!name) continue;
    const key = exactKey(name);
    if (pupils.has(key)) repeated.add(pupils.get(key)!);
    else pupils.set(key, name);
    if (pupils.size > CLASS_LIMITS.pupils) refuseTooMany();
    aliases.push(...others.map((other) => ({ name: other, pupil: pupils.get(key)! })));
  }
  if (pupils.size === 0)
    refuse("register.empty", {}, "The register has no names. Give one a line.");
  return { pupils: [...pupils.values()], aliases, repeated: [...repeated] };
}

/** The text of a register's file, which may be a spreadsheet. Rejects with a `FileError`. */
export async function registerText(bytes: Uint8Array, file: string): Promise<string> {
  if (isOfficeFile(bytes)) return officeText(bytes, file);
  const { decodeListLazily } = await import("../word-list/bytes/decode-list.ts");
  return (await decodeListLazily(bytes, { file })).text;
}

function refuseTooMany(): never {
  const limit = CLASS_LIMITS.pupils;
  refuse("register.too-many", { limit }, `A class can have at most ${limit} pupils.`);
}

/** Where most names begin with the family's in capitals, a comma says so. "JJ Smith" alone does not. */
function withFamiliesMarked(lines: readonly string[]): readonly string[] {
  const count = lines.filter((line) => FAMILY_IN_CAPITALS.test(line)).length;
  const isHabit = count > Math.max(1, lines.filter(Boolean).length / 2);
  return isHabit ? lines.map((line) => line.replace(FAMILY_IN_CAPITALS, "$1, ")) : lines;
}

/** The name on each line, or nothing. */
function namesIn(text: string): string[] {
  const inOneLine = /[\n\t\d@]/.test(text.trim()) ? [] : text.split(/[,;]/).map(tidied);
  if (inOneLine.length > 2 && !inOneLine.some(isHeading)) return inOneLine;
  const rows = rowsOf(text);
  const header = rows.slice(0, HEADER_WITHIN).findIndex((cells) => cells.some(isHeading));
  const columns = header < 0 ? likelyColumns(rows) : headedColumns(rows[header]!);
  return rows.map((cells, at) =>
    at <= header ? "" : tidied(columns.map((column) => cells[column]).join(" ")),
  );
}

function rowsOf(text: string): string[][] {
  const lines = text.replace(/^(?:sep=.|```\w*)$/gm, "").split("\n");
  const opening = lines.filter((line) => line.trim()).slice(0, HEADER_WITHIN);
  // A comma may also stand inside a name, as in "Ruiz, Ana". A column of anything else tells.
  const split = opening.map((line) => line.replaceAll('"', "").split(",").map(tidied));
  const isOther = (cell: string): boolean => !/\p{L}/u.test(cell) || /.@/.test(cell);
  const hasColumns =
    split.some((cells) => cells.length > 1 && cells.some(isHeading)) ||
    split.every((cells) => cells.length > 2 || (cells.length > 1 && cells.some(isOther)));
  const [delimiter = "\t"] = [..."\t;,"].filter((each) =>
    each === ","
      ? hasColumns
      : opening.filter((line) => line.includes(each)).length >= opening.length / 2,
  );
  const whole = Papa.parse<string[]>(lines.join("\n"), { delimiter, newline: "\n" });
  if (whole.errors.length === 0) return whole.data.map((cells) => cells.map(tidied));
  // Line by line, so that a stray quote cannot swallow the pupils after it.
  return lines.map((line) => {
    if (!line.includes('"')) return line.split(delimiter).map(tidied);
    const { data, errors } = Papa.parse<string[]>(line, { delimiter });
    return (errors.length > 0 ? line.split(delimiter) : data[0]!).map(tidied);
  });
}

function headedColumns(header: readonly string[]): number[] {
  const [given, family, whole] = [GIVEN, FAMILY, WHOLE].map((heading) =>
    header.findIndex((cell) => heading.test(cell)),
  ) as [number, number, number];
  // Beside "Prénom", "Nom" is the family name, and beside "Surname", "Name" is the given one.
  const first = given < 0 ? whole : given;
  const second =
    family < 0 && given >= 0 && !/full|pupil|student/i.test(header[whole] ?? "") ? whole : family;
  return [first, second].filter((column) => column >= 0);
}

/** With no header, the names are in the first column of words, and the next if they are single. */
function likelyColumns(rows: readonly string[][]): number[] {
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const cellsOf = (column: number): string[] => rows.flatMap((cells) => cells[column] || []);
  const most = (cells: string[], test: (cell: string) => boolean): boolean =>
    cells.filter(test).length > cells.length / 2;
  const [first, second] = [...Array(Math.min(width, 50)).keys()].filter((column) => {
    const cells = cellsOf(column);
    // A house or a year group repeats, as names seldom do.
    return most(cells, couldBeName) && new Set(cells).size >= cells.length / 2;
  });
  if (first === undefined) return [0];
  const isSplit =
    second === first + 1 &&
    !most(cellsOf(first), (cell) => cell.includes(" ")) &&
    !most(cellsOf(second), (cell) => /^[MF]$/.test(cell));
  return isSplit ? [first, second] : [first];
}
