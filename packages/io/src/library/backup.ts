import { InputError, type Message, message, messageOf, refuse } from "@wordtangle/core";
import { strToU8 } from "fflate";
import * as v from "valibot";
import { attempt, moment, once, parseJson, validate, wholeNumber } from "../formats/fields.ts";
import { linesOf } from "../progress/export-file.ts";
import type { KeyedText } from "../progress/save-store.ts";
import { decodeAsIs, type Source } from "../text/decode.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { excerpt } from "../text/printable.ts";
import { FileError, type Problem, problem } from "../text/problem.ts";
import { loadClass, restoreClass } from "./class-backup.ts";
import { byClass } from "./class-facts.ts";
import { isCode, missingEntries, readSets } from "./handed-out.ts";
import {
  loadContent,
  loadVersion,
  requireKnownVersion,
  storeContent,
  versionText,
} from "./list-format.ts";
import { type ListStore, versionKey } from "./list-store.ts";
import { PracticeCodes } from "./practice-codes.ts";
import { LIBRARY_LIMITS, type StoredList } from "./saved-list.ts";

const FORMAT = "wordtangle-library";
const HEADER = /^\s*\{\s*"format"\s*:\s*"wordtangle-library"/;
/** A file with more bad lines than this is read no further. */
const MOST_PROBLEMS = 1000;

/** A library as the text of one file. */
export interface Backup {
  readonly text: string;
  readonly lists: number;
  /** Left out if there are none. */
  readonly classes?: number;
  /** How many results of Practice it holds. Left out if there are none. */
  readonly practice?: number;
}

/** What restoring a backup did. */
export interface Restored {
  /** Lists that were not here, or were deleted, or differ from the one that is. */
  readonly added: number;
  /** Lists that were here already. Any results that they lacked were added. */
  readonly known: number;
  /** The classes that were added, or given what they lacked. Left out if there are none. */
  readonly classes?: number;
  /** The backup's results of Practice, which are all here now. Left out if there are none. */
  readonly practice?: number;
  /** Lines that could not be read, and with the code `backup.no-room`, lists that the store refused. */
  readonly problems: readonly Problem[];
}

type Counts = Omit<Backup, "text">;

/** Version 1 holds lists alone. */
const versionFor = ({ classes, practice }: Counts): number => (classes || practice ? 2 : 1);

const shapes = /* @__PURE__ */ once(() => {
  const code = v.pipe(v.string(), v.check(isCode));
  const set = v.strictObject({ code, at: moment(), results: v.array(code) });
  const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
  return {
    header: v.strictObject({
      format: v.literal(FORMAT),
      version: v.picklist([1, 2]),
      lists: count,
      classes: v.optional(count),
      practice: v.optional(count),
    }),
    practice: v.strictObject({ practice: v.array(code) }),
    line: v.strictObject({ document: v.unknown(), source: v.unknown(), sets: v.array(set) }),
  };
});

/** Whether text begins as a backup does. */
export function isBackup(text: string): boolean {
  return HEADER.test(text.slice(0, 200));
}

/** These lists, every class and the results of Practice. Throws an `InputError` past the limit. */
export async function writeBackup(store: ListStore, ids: ReadonlySet<string>): Promise<Backup> {
  const versions = (await store.versions()).filter(({ id }) => ids.has(id));
  const sources = new Map(await store.entries("sources/"));
  const allSets = await readSets(store);
  const lines = versions.map(({ id, text }) => {
    const document = asData(text);
    const source = sources.get(`sources/${id}/${Object(document).list?.source?.key}`);
    const sets = allSets.filter(({ listId }) => listId === id).map(({ listId: _, ...set }) => set);
    return JSON.stringify({ document, source: asData(source ?? "null"), sets });
  });
  const classes = byClass(await store.entries("classes/"));
  const practice = await new PracticeCodes(store).all();
  const counts = {
    lists: lines.length,
    ...(classes.size > 0 && { classes: classes.size }),
    ...(practice.length > 0 && { practice: practice.length }),
  };
  if (counts.practice) lines.unshift(JSON.stringify({ practice }));
  for (const [id, entries] of classes) {
    lines.push(JSON.stringify({ class: id, facts: entries.map(([, text]) => asData(text)) }));
  }
  const header = JSON.stringify({ format: FORMAT, version: versionFor(counts), ...counts });
  const bytes = lines.reduce((sum, each) => sum + strToU8(each).length + 1, header.length + 1);
  if (bytes > LIBRARY_LIMITS.backupBytes) {
    const megabytes = LIBRARY_LIMITS.backupBytes / 2 ** 20;
    const english = `The backup would be larger than the limit of ${megabytes} MB.`;
    refuse("library.too-large", { megabytes }, english);
  }
  return { text: `${[header, ...lines].join("\n")}\n`, ...counts };
}

/** Damaged text goes into a backup too, for someone to mend. */
function asData(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Adds what a backup holds. A line that cannot be read whole is reported, and the rest go in. */
export async function restoreBackup(
  store: ListStore,
  source: Source,
  file: string,
  now: number,
  onProgress?: (done: number, total: number) => void,
): Promise<Restored> {
  const lines = linesOf(decodeAsIs(source, file, LIBRARY_LIMITS.backupBytes));
  let [last, first] = lines.next().value ?? [0, ""];
  const { lists, classes = 0, practice } = readHeader(first, file);
  const expected = lists + classes + (practice ? 1 : 0);
  const problems: Problem[] = [];
  const warn = (why: Message): unknown => problems.push(problem("warning", last, why));
  const counts: { added: number; known: number; classes?: number; practice?: number } = {
    added: 0,
    known: 0,
  };
  let [done, unread] = [0, 0];
  for (const [number, line] of lines) {
    last = number;
    onProgress?.(done, Math.max(done + 1, expected));
    done++;
    const read = attempt(() => readLine(parseJson(line)));
    if (read instanceof InputError) {
      warn(skipped(line, messageOf(read)));
      if (++unread >= MOST_PROBLEMS) throw new FileError(file, notABackup());
    } else if ("practice" in read) {
      const isStored = await new PracticeCodes(store).restore(read.practice);
      if (isStored) counts.practice = read.practice.length;
      else warn(noRoomFor("Practice"));
    } else if ("entries" in read) {
      if (await restoreClass(store, read)) counts.classes = (counts.classes ?? 0) + 1;
      else warn(noRoomFor(read.name));
    } else {
      const outcome = await restoreList(store, read, now);
      if (outcome === "refused") warn(noRoomFor(nameOf(read.list)));
      else counts[outcome]++;
    }
  }
  if (done < expected) warn(cutShort(lists, classes));
  return { ...counts, problems };
}

const notABackup = () => message("backup.not-one", {}, "This is not a backup of WordTangle lists.");

function cutShort(lists: number, classes: number): Message {
  if (classes > 0) {
    const english = "The file is cut short, so classes and perhaps lists are missing from it.";
    return message("backup.classes-cut-short", {}, english);
  }
  const english = `The file is cut short: it should hold ${lists} lists.`;
  return message("backup.cut-short", { lists }, english);
}

/** A line that may not be JSON can be told only by how it begins. */
function skipped(line: string, cause: Message): Message {
  if (line.startsWith('{"practice"')) {
    const english = `The results of Practice were left out. ${cause.message}`;
    return message("backup.practice-skipped", { cause }, english);
  }
  return line.startsWith('{"class"')
    ? message("backup.class-skipped", { cause }, `A class was left out. ${cause.message}`)
    : message("backup.list-skipped", { cause }, `A list was left out. ${cause.message}`);
}

function nameOf({ title, rows }: StoredList): string {
  const words = rows.slice(0, 3).map(({ text }) => text);
  return title.trim() || words.join(", ");
}

function noRoomFor(name: string): Message {
  const title = excerpt(name);
  const english = `There was no room for "${title}", or for its results.`;
  return message("backup.no-room", { title }, english);
}

function readHeader(line: string, file: string): Counts {
  if (!isBackup(line)) throw new FileError(file, notABackup());
  const header = attempt(() => {
    const data = parseJson(line);
    requireKnownVersion(data, versionFor(Object(data)));
    return validate(shapes().header, data);
  });
  if (header instanceof InputError) throw new FileError(file, messageOf(header));
  return header;
}

function readLine(data: unknown) {
  if ("practice" in Object(data)) return validate(shapes().practice, data);
  return "class" in Object(data) ? loadClass(data) : readList(data);
}

function readList(data: unknown) {
  const { document, source, sets } = validate(shapes().line, data);
  const { list, ...envelope } = loadVersion(document);
  const content = list.source && source !== null ? storeContent(loadContent(source)) : null;
  const named = content && { name: list.source!.name, key: content.key };
  return { envelope, list: { ...list, source: named }, content, sets };
}

async function restoreList(
  store: ListStore,
  { envelope, list, content, sets }: ReturnType<typeof readList>,
  now: number,
): Promise<"added" | "known" | "refused"> {
  const bare = (stored: typeof list): string =>
    versionText({ id: "", changedAt: 0, follows: [] }, stored);
  const wanted = bare(list);
  const isSame = ({ text }: { text: string }): boolean =>
    attempt(() => bare(loadVersion(parseJson(text)).list)) === wanted;
  // A copy's id comes from what it holds, so restoring twice adds nothing.
  let id = envelope.id;
  let here = await store.versions(id);
  while (here.length > 0 && !here.some(isSame)) {
    id = fingerprint(id + wanted);
    here = await store.versions(id);
  }
  const entries: KeyedText[] = [];
  if (here.length === 0) {
    const copy = id === envelope.id ? envelope.copy : "backup";
    const text = versionText({ ...envelope, id, follows: [], copy }, list);
    if (content) entries.push([`sources/${id}/${content.key}`, content.text]);
    entries.push([versionKey(id, fingerprint(text)), text]);
  }
  // Results belong with the list that they were handed in to, and not with a copy of it.
  const listId = envelope.id;
  const known = await readSets(store, listId);
  const results = sets.flatMap((set) => missingEntries({ ...set, listId }, known, now));
  await store.forgetErasure(id);
  if (!(await store.writeAllOrNone([...entries, ...results]))) return "refused";
  const marks = await store.entries(`deleted/${listId}/`);
  for (const each of new Set([id, listId])) await store.remove(`deleted/${each}/at`);
  return here.length === 0 || marks.length > 0 ? "added" : "known";
}
