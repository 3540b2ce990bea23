import { messageOf, type PlayRecord, refuse, type Status } from "@wordtangle/core";
import { formatOf } from "../stored-puzzle.ts";
import {
  byPrecedence,
  copiesOf,
  MOST_SINGLE_READS,
  type Replayed,
  solvedIn,
  textsUnder,
} from "./copies.ts";
import { MOST_COPIES } from "./export-file.ts";
import { type Entry, type GameSaver, saveKey } from "./game-saver.ts";
import { supersedes, writeSave } from "./save-format.ts";
import { requireSaveSize, versionOf } from "./save-text.ts";

/** How a game stands. */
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

/** Writing a save afresh would take a tenth of an import's time, so only a wrong version asks for it. */
function textToStore({ record, version }: Replayed, line: string): string {
  return version === versionOf(record, formatOf(record.puzzle.kind)) ? line : writeSave(record);
}

/** The ids of the stored games, or `null` if only reading each could tell. */
async function idsIn({ store, unsaved }: GameSaver): Promise<Set<string> | null> {
  if (!store.list) return null;
  const listed = [...(await store.list("playing/")), ...(await store.list("finished/"))];
  return new Set([...listed, ...unsaved].map(([key]) => key.split("/")[1]!));
}

async function storing<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const cause = messageOf(error);
    refuse("progress.cannot-store", { cause }, `Progress cannot be stored: ${cause.message}`);
  }
}

/**
 * Adds saves to a store. Those of new games are written in batches, while the next are read. One that replaces another is
 * safely stored before the other is removed, so a kill at any moment loses nothing.
 */
export class Merger {
  readonly fates: Map<string, Fate> = new Map();
  readonly #saver: GameSaver;
  readonly #changes = new Map<string, ChangedGame>();
  #ids: Promise<Set<string> | null> | undefined;
  #batch: Entry[] = [];
  #sent: Promise<void> | undefined;
  #lookUps = 0;
  #finished: ReadonlyMap<string, string> | undefined;

  constructor(saver: GameSaver) {
    this.#saver = saver;
  }

  /** Says whether the save, read from `line`, was new. One is refused when its game has too many copies. */
  async add(save: Replayed, line: string): Promise<"added" | "known" | "refused"> {
    const { record, playthrough } = save;
    const { id } = record;
    const text = textToStore(save, line);
    const key = saveKey(id, playthrough.getStatus(), text);
    this.#ids ??= storing(() => idsIn(this.#saver));
    const seen = this.fates.has(id);
    if (seen) await this.flush();
    const mayBeHere = seen || ((await this.#ids)?.has(id) ?? true);
    const isHere = mayBeHere && (await this.#holds(key, text));
    const copies = mayBeHere && !isHere ? await copiesOf(this.#saver, id) : [];
    if (!seen) this.fates.set(id, isHere || copies.length > 0 ? "known" : "added");
    if (isHere || copies.some((copy) => supersedes(copy.record, record))) return "known";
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
