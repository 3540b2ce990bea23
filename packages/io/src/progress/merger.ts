import { messageOf, type PlayRecord, refuse, type Status } from "@wordtangle/core";
import { formatOf } from "../stored-puzzle.ts";
import {
  byPrecedence,
  type Copy,
  copiesOf,
  MOST_SINGLE_READS,
  type Replayed,
  solvedIn,
  textsUnder,
} from "./copies.ts";
import { MOST_COPIES } from "./export-file.ts";
import { type GameSaver, saveKey } from "./game-saver.ts";
import { supersedes, writeSave } from "./save-format.ts";
import type { KeyedText } from "./save-store.ts";
import { requireSaveSize, versionOf } from "./save-text.ts";

/** How far a saved game has got. */
export interface Standing {
  readonly status: Status;
  readonly stars: number;
  /** How much of the puzzle is solved, such as WordTangle's words. */
  readonly solved: number;
}

/** A game that was here before an import, and stands differently after it. */
export interface ChangedGame {
  /** The copy that now counts. */
  readonly record: PlayRecord;
  readonly before: Standing;
  readonly after: Standing;
}

/** What an import did to a game: it was new here, it gained moves or a copy, or neither. */
export type Fate = "added" | "updated" | "known";

function standingOf(copy: Replayed): Standing {
  const { status, stars } = copy.playthrough.getView();
  return { status, stars, solved: solvedIn(copy) };
}

/** A line is written afresh only if its version is too low: always doing so takes a tenth longer. */
function textToStore({ record, version }: Replayed, line: string): string {
  return version === versionOf(record, formatOf(record.puzzle.kind)) ? line : writeSave(record);
}

/** How many saves each stored game has, by its id; `null` if only reading each could tell. */
async function countCopies({ store, unsaved }: GameSaver): Promise<Map<string, number> | null> {
  if (!store.list) return null;
  const listed = [...(await store.list("playing/")), ...(await store.list("finished/"))];
  const counts = new Map<string, number>();
  for (const [key] of [...listed, ...unsaved]) {
    const id = key.split("/")[1]!;
    counts.set(id, (counts.get(id) ?? 0) + 1);
  }
  return counts;
}

/** Does work on the store, and throws an `InputError` if that fails. */
export async function storing<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const cause = messageOf(error);
    refuse("progress.cannot-store", { cause }, `Progress cannot be stored: ${cause.message}`);
  }
}

/**
 * Adds saves to a store. Those of new games are written in batches, while the next are read. One
 * that replaces another is safely stored before the other is removed, so a kill at any moment
 * loses nothing.
 */
export class Merger {
  readonly fates: Map<string, Fate> = new Map();
  readonly #saver: GameSaver;
  readonly #changes = new Map<string, ChangedGame>();
  #counts: Promise<Map<string, number> | null> | undefined;
  #batch: KeyedText[] = [];
  #sent: Promise<void> | undefined;
  #lookUps = 0;
  #finished: ReadonlyMap<string, string> | undefined;

  constructor(saver: GameSaver) {
    this.#saver = saver;
  }

  /** Says whether the save on a line was new. One is refused when its game has too many copies. */
  async add(save: Replayed, line: string): Promise<"added" | "known" | "refused"> {
    const { record, playthrough } = save;
    const { id } = record;
    const text = textToStore(save, line);
    const key = saveKey(id, playthrough.getStatus(), text);
    this.#counts ??= storing(() => countCopies(this.#saver));
    const counts = await this.#counts;
    const seen = this.fates.has(id);
    if (seen) await this.flush();
    const mayBeHere = seen || (counts?.has(id) ?? true);
    const isHere = counts?.get(id) === 1 && (await this.#holds(key, text));
    const copies = mayBeHere && !isHere ? await copiesOf(this.#saver, id) : [];
    if (!seen) this.fates.set(id, isHere || copies.length > 0 ? "known" : "added");
    const holder = copies.find((copy) => supersedes(copy.record, record));
    if (holder) await this.#clearSpares(holder, copies);
    if (isHere || holder) return "known";
    const replaced = copies.filter((copy) => supersedes(record, copy.record));
    if (copies.length - replaced.length >= MOST_COPIES) return "refused";

    await storing(async () => {
      requireSaveSize(text);
      if (copies.length === 0) this.#batch.push([key, text]);
      else await this.#saver.store.write(key, text);
    });
    for (const copy of replaced) await this.#saver.retire(copy.key, key);
    if (this.fates.get(id) !== "added") this.#noteUpdate(copies, save);
    return "added";
  }

  /** Waits until the last batch is stored, and then starts on the saves that have come since. */
  async send(): Promise<void> {
    await this.#sent;
    const { store } = this.#saver;
    const batch = this.#batch.splice(0);
    this.#sent = storing(async () => {
      if (store.writeAll && batch.length > 0) return store.writeAll(batch);
      for (const [key, text] of batch) await store.write(key, text);
    });
    // A failure is thrown by the next call, and until then must not count as unhandled.
    this.#sent.catch(() => {});
  }

  /** Waits until every save is stored. */
  async flush(): Promise<void> {
    await this.send();
    await this.#sent;
  }

  /** The games that stand differently from before. */
  changes(): ChangedGame[] {
    return [...this.#changes.values()].filter(
      ({ before, after }) => JSON.stringify(before) !== JSON.stringify(after),
    );
  }

  /** A kill between storing a save and removing the one that it replaces leaves both. */
  async #clearSpares(holder: Copy, copies: readonly Copy[]): Promise<void> {
    for (const { key, record } of copies) {
      const isBehind = record.moves.length < holder.record.moves.length;
      if (isBehind && supersedes(holder.record, record)) await this.#saver.retire(key, holder.key);
    }
  }

  /** Whether this very save is known to be stored. A file often repeats most of an earlier one. */
  async #holds(key: string, text: string): Promise<boolean> {
    if (++this.#lookUps <= MOST_SINGLE_READS) return false;
    this.#finished ??= await textsUnder(this.#saver, "finished/");
    return this.#finished.get(key) === text;
  }

  #noteUpdate(copies: readonly Replayed[], save: Replayed): void {
    const { id } = save.record;
    const was = [...copies].sort(byPrecedence)[0]!;
    const now = byPrecedence(save, was) < 0 ? save : was;
    const before = this.#changes.get(id)?.before ?? standingOf(was);
    this.fates.set(id, "updated");
    this.#changes.set(id, { record: now.record, before, after: standingOf(now) });
  }
}
