import { pupilKey } from "@wordtangle/core";
import type { SaveStore } from "../progress/save-store.ts";
import type { PracticeResult } from "../sets/practice-result.ts";
import { findResults } from "../sets/result-code.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { type PracticeTable, tableKey, tabulatePractice } from "./practice-table.ts";

const FOLDER = "practice-results/";

const keyOf = ({ code }: PracticeResult): string => `${FOLDER}${fingerprint(code)}.json`;

/** Keeps the results of Practice that a teacher is handed. Each names its list, so none need be here. */
export class PracticeInbox {
  readonly #store: SaveStore;

  constructor(store: SaveStore) {
    this.#store = store;
  }

  /** Keeps each result of Practice in a text. Gives those that were new, and counts the others. */
  async file(text: string): Promise<{ added: PracticeResult[]; repeats: number }> {
    const { practice = [] } = findResults(text);
    const kept = new Set(practice.length > 0 ? (await this.#kept()).map(({ code }) => code) : []);
    const added = practice.filter(({ code }) => !kept.has(code));
    await this.bringBack(added);
    return { added, repeats: practice.length - added.length };
  }

  /** A table for each list and direction, the one with the latest result first. */
  async tables(): Promise<PracticeTable[]> {
    return tabulatePractice(await this.#kept());
  }

  /** Takes out a table's results, or only those of one name in it. Gives them. */
  async remove(table: PracticeTable, name?: string): Promise<PracticeResult[]> {
    const removed = (await this.#kept())
      .filter((result) => tableKey(result) === tableKey(table))
      .filter((result) => name === undefined || pupilKey(result.name) === pupilKey(name));
    for (const result of removed) {
      // The text is blanked first, since a store may remove a key only later.
      await this.#store.write(keyOf(result), "");
      await this.#store.remove(keyOf(result));
    }
    return removed;
  }

  /** Undoes `remove`. */
  async bringBack(results: readonly PracticeResult[]): Promise<void> {
    for (const result of results)
      await this.#store.write(keyOf(result), JSON.stringify(result.code));
  }

  async #kept(): Promise<PracticeResult[]> {
    const texts = await this.#store.entries(FOLDER);
    return texts.flatMap(([, text]) => findResults(text).practice ?? []);
  }
}
