import { type GameRecord, InputError, restore } from "@wordtangle/core";
import { decodeAsIs, type Source } from "../text/decode.ts";
import { FileError, type Problem } from "../text/problem.ts";
import { copiesOf, type Progress, shelfOf } from "./progress.ts";
import { parseSave, supersedes, writeSave } from "./save-format.ts";

/** The most bytes that an import takes: some 80,000 dailies. */
export const EXPORT_BYTES: number = 100 * 2 ** 20;

const HEADER = /^\{\s*"format":\s*"wordtangle-export",\s*"saves":\s*(\d+)\s*\}$/;
const LF = 10;
const CR = 13;
const MOST_PROBLEMS = 100;
/** Each save is compared with every copy of its game, so the copies must be few. */
const MOST_COPIES = 20;

type Skipped = { readonly skipped: string };

/** What an import did. */
export interface ImportReport {
  /** Saves that were new here, or further on than the copy here. */
  readonly added: number;
  /** Saves whose every move was here already. */
  readonly known: number;
  /** Lines that were skipped, and why. */
  readonly problems: readonly Problem[];
}

/** Every readable save as JSON Lines, after a line that counts them. */
export async function exportProgress(progress: Progress): Promise<{ text: string; saves: number }> {
  const lines: string[] = [];
  for (const prefix of ["playing/", "finished/"]) {
    for (const { record } of await shelfOf(progress).read(prefix)) lines.push(writeSave(record));
  }
  const header = JSON.stringify({ format: "wordtangle-export", saves: lines.length });
  return { text: `${[header, ...lines].join("\n")}\n`, saves: lines.length };
}

/**
 * Merges an export, or a single save, into a player's progress. No move is ever overwritten, so
 * importing twice changes nothing. Throws a `FileError` when nothing in the file can be used.
 */
export async function importProgress(
  progress: Progress,
  source: Source,
  file = "export",
): Promise<ImportReport> {
  const problems: Problem[] = [];
  const counts = { added: 0, known: 0 };
  let announced: number | null = null;
  for (const [line, text] of linesOf(decodeAsIs(source, file, EXPORT_BYTES))) {
    const header = HEADER.exec(text);
    if (header) {
      announced = (announced ?? 0) + Number(header[1]);
      continue;
    }
    const save = readLine(text);
    const fate = "skipped" in save ? save : await merge(progress, save.record, save.finished);
    if (typeof fate === "string") counts[fate]++;
    else {
      const message = `This save was skipped. ${fate.skipped}`;
      problems.push({ severity: "warning", line, message });
    }
    if (problems.length === MOST_PROBLEMS) {
      const message = `Reading stopped after ${MOST_PROBLEMS} bad lines.`;
      problems.push({ severity: "warning", line, message });
      break;
    }
  }
  const good = counts.added + counts.known;
  if (announced !== null && announced > good + problems.length) {
    const message = `The file is cut short: it should hold ${announced} saves.`;
    problems.push({ severity: "warning", line: null, message });
  }
  if (good > 0 || problems.length === 0) return { ...counts, problems };
  const message = "The file holds no WordTangle save that can be read.";
  throw new FileError(file, [{ severity: "error", line: null, message }, ...problems.slice(0, 3)]);
}

function* linesOf(text: string): Generator<[number, string]> {
  for (let from = 0, to = 0, line = 1; to <= text.length; to++) {
    const code = to < text.length ? text.charCodeAt(to) : LF;
    if (code !== LF && code !== CR) continue;
    const content = from === to ? "" : text.slice(from, to).trim();
    if (content !== "") yield [line, content];
    if (code === CR && text.charCodeAt(to + 1) === LF) to++;
    from = to + 1;
    line++;
  }
}

function readLine(text: string): { record: GameRecord; finished: boolean } | Skipped {
  try {
    const record = parseSave(text);
    return { record, finished: restore(record).getStatus() !== "playing" };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { skipped: error.message };
  }
}

async function merge(
  progress: Progress,
  record: GameRecord,
  finished: boolean,
): Promise<"added" | "known" | Skipped> {
  const shelf = shelfOf(progress);
  const copies = await copiesOf(shelf, record.id);
  if (copies.some((copy) => supersedes(copy.record, record))) return "known";
  const replaced = copies.filter((copy) => supersedes(record, copy.record));
  if (copies.length - replaced.length >= MOST_COPIES) {
    return { skipped: `Its game is at the limit of ${MOST_COPIES} different copies.` };
  }
  const key = await shelf.put(record, finished, false);
  for (const copy of replaced) await shelf.retire(copy.key, key);
  return "added";
}
