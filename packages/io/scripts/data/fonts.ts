// DejaVu Sans and Noto Emoji for worksheets, without what a PDF has no use for: hinting, glyph
// names, the maths table and most of the bold face.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create, type Font } from "@cantoo/fontkit";
import { deflateSync, unzlibSync } from "fflate";
import { writeModule } from "./write-module.ts";

type Tables = Record<string, Buffer>;

const KEPT_TABLES = ["GDEF", "GPOS", "GSUB", "OS/2", "head", "hhea", "hmtx", "maxp"];
// The regular face stands in for whatever else is set in bold.
const BOLD = /[\0-\u052f\u0590-\u06ff\u1e00-\u206f\ufb00-\ufb06\ufb1d-\ufeff]|\p{Co}/u;
const COMPONENT = { words: 1, scale: 8, more: 32, twoScales: 64, matrix: 128, hinted: 256 };

function numbers(bytes: 2 | 4, values: number[]): Buffer {
  const buffer = Buffer.alloc(values.length * bytes);
  for (const [at, value] of values.entries()) buffer.writeUIntBE(value, at * bytes, bytes);
  return buffer;
}

// Glyphs must have even lengths: fontkit halves their offsets when it embeds them.
function padded(data: Buffer, multiple: number): Buffer {
  return Buffer.concat([data], Math.ceil(data.length / multiple) * multiple);
}

function readTables(file: Buffer): Tables {
  const tables: Tables = {};
  for (let at = 12; at < 12 + 16 * file.readUInt16BE(4); at += 16) {
    const start = file.readUInt32BE(at + 8);
    const end = start + file.readUInt32BE(at + 12);
    tables[file.toString("latin1", at, at + 4)] = file.subarray(start, end);
  }
  return tables;
}

/** WOFF has a longer directory, and compresses each table that gains by it. */
function readWoffTables(file: Buffer): Tables {
  const tables: Tables = {};
  for (let at = 44; at < 44 + 20 * file.readUInt16BE(12); at += 20) {
    const [start, packed, whole] = [4, 8, 12].map((field) => file.readUInt32BE(at + field));
    const data = file.subarray(start, start! + packed!);
    const tag = file.toString("latin1", at, at + 4);
    tables[tag] = packed === whole ? data : Buffer.from(unzlibSync(data));
  }
  return tables;
}

// Only fontkit reads the result, and it needs neither checksums nor the search fields.
function writeTables(tables: Tables): Buffer {
  const entries = Object.entries(tables);
  let offset = 12 + 16 * entries.length;
  const directory = entries.flatMap(([tag, data]) => {
    const record = [Buffer.from(tag, "latin1"), numbers(4, [0, offset, data.length])];
    offset += padded(data, 4).length;
    return record;
  });
  const header = numbers(2, [1, 0, entries.length, 0, 0, 0]);
  return Buffer.concat([header, ...directory, ...entries.map(([, data]) => padded(data, 4))]);
}

/** A glyph without its hinting, and the glyphs that it is put together from. */
function unhinted(glyph: Buffer): { data: Buffer; parts: number[] } {
  if (glyph.length === 0) return { data: glyph, parts: [] };
  const contours = glyph.readInt16BE(0);
  if (contours >= 0) {
    const hints = 10 + 2 * contours;
    const points = glyph.subarray(hints + 2 + glyph.readUInt16BE(hints));
    return { data: Buffer.concat([glyph.subarray(0, hints), numbers(2, [0]), points]), parts: [] };
  }
  const data = Buffer.from(glyph);
  const parts: number[] = [];
  let at = 10;
  for (let flags = COMPONENT.more; flags & COMPONENT.more; ) {
    flags = data.readUInt16BE(at);
    data.writeUInt16BE(flags & ~COMPONENT.hinted, at);
    parts.push(data.readUInt16BE(at + 2));
    at += flags & COMPONENT.words ? 8 : 6;
    if (flags & COMPONENT.scale) at += 2;
    if (flags & COMPONENT.twoScales) at += 4;
    if (flags & COMPONENT.matrix) at += 8;
  }
  return { data: data.subarray(0, at), parts };
}

/** A `cmap` table in format 12: ranges of code points with consecutive glyphs. */
function characterMap(points: number[], glyphOf: (point: number) => number): Buffer {
  const ranges: [first: number, last: number, glyph: number][] = [];
  for (const point of points) {
    const last = ranges.at(-1);
    if (last?.[1] === point - 1 && glyphOf(point - 1) === glyphOf(point) - 1) last[1] = point;
    else ranges.push([point, point, glyphOf(point)]);
  }
  const body = numbers(4, [16 + 12 * ranges.length, 0, ranges.length, ...ranges.flat()]);
  return Buffer.concat([numbers(2, [0, 1, 3, 10, 0, 12, 12, 0]), body]);
}

/** Glyphs keep their numbers, so the kerning and accent tables stay true; unwanted ones are emptied. */
function trimmed(path: string, wanted: RegExp): string {
  const file = readFileSync(createRequire(import.meta.url).resolve(path));
  const font = create(file) as Font;
  const tables = path.endsWith(".woff") ? readWoffTables(file) : readTables(file);
  const glyphOf = (point: number): number => font.glyphForCodePoint(point).id;
  const glyphs = Array.from({ length: font.numGlyphs }, (_, id) => {
    const [start, end] = [id, id + 1].map((at) => tables.loca!.readUInt32BE(4 * at));
    return unhinted(tables.glyf!.subarray(start, end));
  });
  const points = font.characterSet.filter((point) => wanted.test(String.fromCodePoint(point)));
  const mapped = new Set(font.characterSet.map(glyphOf));
  const variants = [...glyphs.keys()].filter((id) => !mapped.has(id));
  const kept = new Set([...points.map(glyphOf), ...variants]);
  for (const id of kept) for (const part of glyphs[id]!.parts) kept.add(part);

  const outlines = glyphs.map(({ data }, id) => (kept.has(id) ? padded(data, 2) : Buffer.alloc(0)));
  const offsets = [0];
  for (const outline of outlines) offsets.push(offsets.at(-1)! + outline.length);
  const result = writeTables({
    ...Object.fromEntries(KEPT_TABLES.flatMap((tag) => (tables[tag] ? [[tag, tables[tag]]] : []))),
    cmap: characterMap(points, glyphOf),
    glyf: Buffer.concat(outlines),
    loca: numbers(4, offsets),
    // This holds the copyright and the licence.
    name: tables.name!,
    post: Buffer.concat([numbers(2, [3, 0]), tables.post!.subarray(4, 32)]),
  });
  return Buffer.from(deflateSync(result, { level: 9, mem: 12 })).toString("base64");
}

writeModule("fonts", {
  REGULAR_FONT: trimmed("dejavu-fonts-ttf/ttf/DejaVuSans.ttf", /./su),
  BOLD_FONT: trimmed("dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf", BOLD),
});
writeModule("picture-font", {
  PICTURE_FONT: trimmed("@fontsource/noto-emoji/files/noto-emoji-emoji-400-normal.woff", /./su),
});
