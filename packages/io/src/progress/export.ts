import { messageOf, refuse, requireArgument } from "@wordtangle/core";
import { byPrecedence, type Replayed, replayAll, replaySave, unsavedUnder } from "./copies.ts";
import { EXPORT_BYTES, headerFor, MOST_COPIES } from "./export-file.ts";
import type { GameSaver } from "./game-saver.ts";
import { PracticeStore } from "./practice-store/store.ts";
import { isPracticeLine, practiceLines } from "./practice-store/transfer.ts";
import type { Progress } from "./progress.ts";
import { supersedes, writeSave } from "./save-format.ts";
import type { KeyedText } from "./save-store.ts";
import type { SavedGames } from "./saved-games.ts";

/** A file of saves. */
export interface Export {
  /** JSON Lines: a line that counts the rest, then one save or list in practice a line. */
  readonly text: string;
  /** A game that went different ways in two sittings has a save for each. */
  readonly saves: number;
  readonly games: number;
  /** Present when it also holds lists in practice: one for each learner and direction. */
  readonly practice?: number;
  /** Saves or folders of the whole store that are missing, being damaged or unreadable. */
  readonly leftOut: number;
}

/** Room for a header with any count. */
const HEADER_BYTES = 64;

export function saverOf(progress: Progress | SavedGames): GameSaver {
  requireArgument(Object(progress).results, "progress", "a Progress or SavedGames");
  return ("all" in progress ? progress.all : progress).saver;
}

export function practiceStoreOf(saver: GameSaver): PracticeStore {
  return new PracticeStore(saver.store, (warning) => saver.warnOnce(warning.message, warning));
}

async function readStore(saver: GameSaver): Promise<{ saves: KeyedText[]; unread: number }> {
  const prefixes = ["playing/", "finished/"];
  let saves = prefixes.flatMap((prefix) => unsavedUnder(saver, prefix));
  const onlyInMemory = saves.length > 0;
  let unread = 0;
  for (const prefix of prefixes) {
    try {
      saves = saves.concat(await saver.store.entries(prefix));
    } catch (error) {
      // Where storage is blocked, an export is the one way to keep the games of this visit.
      if (!onlyInMemory) {
        const cause = messageOf(error);
        refuse("progress.cannot-read", { cause }, `Progress cannot be read: ${cause.message}`);
      }
      unread++;
    }
  }
  return { saves, unread };
}

/** One game's saves, the one that counts first, without those whose moves are all in another. */
async function withoutSpares(texts: string[]): Promise<string[]> {
  if (texts.length === 1) return texts;
  const kept: Replayed[] = [];
  for (const copy of (await Promise.all(texts.map(replaySave))).sort(byPrecedence)) {
    if (!kept.some(({ record }) => supersedes(record, copy.record))) kept.push(copy);
  }
  return kept.map(({ record }) => writeSave(record));
}

/**
 * Every readable save and list in practice, in as many files as it takes to keep each within `limit`
 * bytes. A game's saves stay together. Throws an `InputError` if the store cannot be read.
 */
export async function exportInParts(
  progress: Progress | SavedGames,
  limit: number = EXPORT_BYTES,
): Promise<Export[]> {
  const saver = saverOf(progress);
  const { saves, unread } = await readStore(saver);
  let leftOut = unread + saves.length;
  const games = new Map<string, string[]>();
  for await (const { record } of replayAll(saver, saves)) {
    games.set(record.id, [...(games.get(record.id) ?? []), writeSave(record)]);
    leftOut--;
  }
  const groups: string[][] = [];
  for (const texts of games.values()) {
    const lines = await withoutSpares(texts);
    leftOut += lines.splice(MOST_COPIES).length;
    groups.push(lines);
  }
  const store = practiceStoreOf(saver);
  const practice = await practiceLines(store).catch(() => null);
  // Practice that cannot be read counts as one folder, unless the store has failed already.
  leftOut += practice ? store.skipped.size : Number(unread === 0);
  const parts: string[][][] = [[]];
  let bytes = HEADER_BYTES;
  // Practice goes last, so that a release which does not know it reads every save first.
  for (const lines of groups.concat((practice ?? []).map((line) => [line]))) {
    const size = new TextEncoder().encode(lines.join("\n")).length + 1;
    if (bytes + size > limit && bytes > HEADER_BYTES) {
      parts.push([]);
      bytes = HEADER_BYTES;
    }
    parts.at(-1)!.push(lines);
    bytes += size;
  }
  return parts.map((part) => {
    const lines = part.flat();
    const text = `${[headerFor(lines.length), ...lines].join("\n")}\n`;
    const practice = lines.filter(isPracticeLine).length;
    const counts = { saves: lines.length - practice, games: part.length - practice };
    return { text, ...counts, ...(practice > 0 && { practice }), leftOut };
  });
}

/**
 * Every readable save in one file. Throws an `InputError` if the store cannot be read, or if the
 * file would be too large to import.
 */
export async function exportProgress(progress: Progress | SavedGames): Promise<Export> {
  const [first, ...others] = await exportInParts(progress);
  if (others.length === 0) return first!;
  const megabytes = EXPORT_BYTES / 2 ** 20;
  const english = `The games do not fit in one file of ${megabytes} MB, the most that can be imported.`;
  refuse("export.too-large", { megabytes }, english);
}
