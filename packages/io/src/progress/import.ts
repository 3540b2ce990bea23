import { InputError, type Message, message, messageOf } from "@wordtangle/core";
import { attempt } from "../formats/fields.ts";
import { decodeAsIs, type Source } from "../text/decode.ts";
import { FileError, type Problem, problem } from "../text/problem.ts";
import { replaySave } from "./copies.ts";
import { practiceStoreOf, saverOf } from "./export.ts";
import { announcedBy, EXPORT_BYTES, linesOf, MOST_COPIES } from "./export-file.ts";
import { type ChangedGame, type Fate, Merger, storing } from "./merger.ts";
import { pause } from "./pause.ts";
import { readPractice } from "./practice-store/documents.ts";
import type { PracticeStore } from "./practice-store/store.ts";
import { isPracticeLine, mergePractice } from "./practice-store/transfer.ts";
import type { Progress } from "./progress.ts";
import type { SavedGames } from "./saved-games.ts";

const MOST_PROBLEMS = 100;
/** The work between two pauses ends at whichever of these comes first. */
const BATCH = { saves: 500, milliseconds: 100 };

/** What an import did. */
export interface ImportReport {
  /** Saves that were new here, or further on than the copy here. */
  readonly added: number;
  /** Saves whose every move was here already. */
  readonly known: number;
  /** Lines that were skipped, and why. */
  readonly problems: readonly Problem[];
}

/** What an import did, in games as well as in saves. */
export interface GamesImported extends ImportReport {
  /** Games that were new here, that gained moves or another sitting, and that gained nothing. */
  readonly games: { readonly added: number; readonly updated: number; readonly known: number };
  /** Present when the file held lists in practice: those that were new here, gained, or did not. */
  readonly practice?: GamesImported["games"];
  /** The games whose result, or amount solved, is not what it was. */
  readonly changed: readonly ChangedGame[];
  /** Whether the signal ended it early. What it counts is stored, and importing again goes on. */
  readonly stopped: boolean;
}

/** How to follow an import, and to stop it. */
export interface ImportOptions {
  /** The file's name, for messages. */
  readonly file?: string;
  /** An `AbortSignal`. */
  readonly signal?: { readonly aborted: boolean };
  /** Told several times a second, and at the end, how many of the file's saves are done. */
  readonly onProgress?: (done: number, total: number) => unknown;
}

function countSaves(text: string): number {
  let saves = 0;
  for (const [, line] of linesOf(text)) if (announcedBy(line) === null) saves++;
  return saves;
}

function skipped(cause: Message): Message {
  return message("import.save-skipped", { cause }, `This save was skipped. ${cause.message}`);
}

async function mergePracticeLine(store: PracticeStore, line: string): Promise<Fate | Message> {
  const practice = attempt(() => readPractice(line));
  if (practice instanceof InputError) return messageOf(practice);
  return storing(() => mergePractice(store, practice));
}

async function mergeLine(merger: Merger, line: string): Promise<"added" | "known" | Message> {
  const save = await replaySave(line).catch((error: unknown) => {
    if (error instanceof InputError) return error;
    throw error;
  });
  if (save instanceof InputError) return messageOf(save);
  const fate = await merger.add(save, line);
  if (fate !== "refused") return fate;
  const english = `Its game is at the limit of ${MOST_COPIES} different copies.`;
  return message("import.too-many-copies", { limit: MOST_COPIES }, english);
}

/**
 * Merges an export, or a single save, into a player's games. No move is ever overwritten, so
 * importing twice changes nothing. It pauses often, so that signals and taps are heard. Throws a
 * `FileError` when nothing in the file can be used.
 */
export async function importGames(
  progress: Progress | SavedGames,
  source: Source,
  { file = "export", signal, onProgress }: ImportOptions = {},
): Promise<GamesImported> {
  const text = decodeAsIs(source, file, EXPORT_BYTES);
  const total = onProgress ? countSaves(text) : 0;
  const merger = new Merger(saverOf(progress));
  const problems: Problem[] = [];
  const warn = (line: number | null, why: Message) => problems.push(problem("warning", line, why));
  const store = practiceStoreOf(saverOf(progress));
  const counts = { added: 0, updated: 0, known: 0 };
  const practice = { ...counts };
  let [announced, done, sent, stopped, pauseAt] = [0, 0, 0, false, 0];
  for (const [number, line] of linesOf(text)) {
    const saves = announcedBy(line);
    announced += saves ?? 0;
    if (saves !== null) continue;
    if (done % BATCH.saves === 0 || performance.now() > pauseAt) {
      await merger.send();
      await onProgress?.(sent, total);
      sent = done;
      if (done > 0) await pause();
      pauseAt = performance.now() + BATCH.milliseconds;
    }
    stopped = signal?.aborted === true;
    if (stopped) break;
    const isPractice = isPracticeLine(line);
    const fate = await (isPractice ? mergePracticeLine(store, line) : mergeLine(merger, line));
    done++;
    if (typeof fate === "string") (isPractice ? practice : counts)[fate]++;
    else if (warn(number, skipped(fate)) === MOST_PROBLEMS) {
      const english = `Reading stopped after ${MOST_PROBLEMS} bad lines.`;
      warn(number, message("import.too-many-problems", { limit: MOST_PROBLEMS }, english));
      break;
    }
  }
  await merger.flush();
  await onProgress?.(done, total);
  if (announced > done && !stopped && problems.length < MOST_PROBLEMS) {
    const english = `The file is cut short: it should hold ${announced} saves.`;
    warn(null, message("import.cut-short", { saves: announced }, english));
  }
  const { added, known } = counts;
  const hasPractice = Object.values(practice).some(Boolean);
  if (added + known === 0 && !hasPractice && problems.length > 0 && !stopped) {
    const why = message(
      "import.no-saves",
      {},
      "The file holds no WordTangle save that can be read.",
    );
    throw new FileError(file, [problem("error", null, why), ...problems.slice(0, 3)]);
  }
  const games: Record<Fate, number> = { added: 0, updated: 0, known: 0 };
  for (const fate of merger.fates.values()) games[fate]++;
  const changed = merger.changes();
  return { added, known, problems, games, ...(hasPractice && { practice }), changed, stopped };
}

/**
 * An import with a short report, which counts saves.
 *
 * @deprecated Use {@link importGames}, whose report also counts games.
 */
export async function importProgress(
  progress: Progress,
  source: Source,
  file = "export",
): Promise<ImportReport> {
  const { added, known, problems } = await importGames(progress, source, { file });
  return { added, known, problems };
}
