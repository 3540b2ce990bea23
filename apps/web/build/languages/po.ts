// The catalogues: a PO file for each part of each language.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type GetTextTranslation, po } from "gettext-parser";
import { ROOT } from "./source.ts";

export const FOLDERS = {
  playing: "apps/web/src/languages/playing",
  spelling: "apps/web/src/languages/spelling",
  teaching: "apps/web/src/languages/teaching",
  paper: "packages/io/src/worksheet/locales",
} as const;

export type Part = keyof typeof FOLDERS;

export const PARTS = Object.keys(FOLDERS) as Part[];

/** Begins the context of a message from the packages. Its code follows. */
export const MESSAGE = "message ";

export type Entry = GetTextTranslation;

export interface PoFile {
  readonly headers: Readonly<Record<string, string>>;
  /** The comment at its head, which says who wrote it. */
  readonly preface: string;
  readonly entries: readonly Entry[];
}

export const pathOf = (tag: string, part: Part): string => `${FOLDERS[part]}/${tag}.po`;

export const lessonsPathOf = (tag: string): string => `apps/web/src/languages/lessons/${tag}.json`;

export const languageTags = (): string[] =>
  readdirSync(join(ROOT, FOLDERS.playing))
    .filter((file) => file.endsWith(".po"))
    .map((file) => basename(file, ".po"))
    .sort();

export function parsePo(text: string): PoFile {
  const { headers = {}, translations } = po.parse(text);
  const entries = Object.values(translations).flatMap((context) => Object.values(context));
  const preface = translations[""]?.[""]?.comments?.translator ?? "";
  return { headers, preface, entries: entries.filter(({ msgid }) => msgid) };
}

/** A catalogue. One that is not there yet is empty. */
export function readPo(tag: string, part: Part): PoFile {
  const path = join(ROOT, pathOf(tag, part));
  try {
    return parsePo(existsSync(path) ? readFileSync(path, "utf8") : "");
  } catch (error) {
    throw new Error(`${pathOf(tag, part)}: ${(error as Error).message}`);
  }
}

export function formatPo({ headers, preface, entries }: PoFile): string {
  const all: Entry[] = [{ msgid: "", msgstr: [""], comments: { translator: preface } }, ...entries];
  const translations: Record<string, Record<string, Entry>> = {};
  for (const entry of all) {
    const context = entry.msgctxt ?? "";
    translations[context] = { ...translations[context], [entry.msgid]: entry };
  }
  const places = new Map(all.map((entry, at) => [entry, at]));
  const sort = (a: Entry, b: Entry) => (places.get(a) ?? 0) - (places.get(b) ?? 0);
  const table = { charset: "utf-8", headers: { ...headers }, translations };
  return `${po.compile(table, { foldLength: 0, sort }).toString().trimEnd()}\n`;
}

/** An entry whose English has changed is "fuzzy" until somebody has looked at it again. */
export const isFuzzy = (entry: Entry): boolean => /\bfuzzy\b/.test(entry.comments?.flag ?? "");

/** The translation to use; nothing, if it is empty or fuzzy. */
export const translationIn = (entry: Entry | undefined): string =>
  (entry && !isFuzzy(entry) && entry.msgstr[0]) || "";

/** The text that `t` is called with: the English, and its note after a bar. */
export const phraseKey = (english: string, note?: string): string =>
  note ? `${english}|${note}` : english;

/** A language's catalogues. */
export type Language = Readonly<Record<Part, PoFile>>;

export const readLanguage = (tag: string): Language => ({
  playing: readPo(tag, "playing"),
  spelling: readPo(tag, "spelling"),
  teaching: readPo(tag, "teaching"),
  paper: readPo(tag, "paper"),
});
