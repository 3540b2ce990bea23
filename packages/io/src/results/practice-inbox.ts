import { pupilKey } from "@wordtangle/core";
import type { Library } from "../library/index.ts";
import type { PracticeResult } from "../sets/practice-result.ts";
import { findResults } from "../sets/result-code.ts";
import { type PracticeTable, tableKey, tabulatePractice } from "./practice-table.ts";

/** Keeps the results of Practice that a teacher is handed. Each names its list, so none need be here. */
export class PracticeInbox {
  readonly #library: Library;

  constructor(library: Library) {
    this.#library = library;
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
    await this.#library.practiceCodes.remove(removed.map(({ code }) => code));
    return removed;
  }

  /** Undoes `remove`. */
  bringBack(results: readonly PracticeResult[]): Promise<void> {
    return this.#library.practiceCodes.add(results.map(({ code }) => code));
  }

  async #kept(): Promise<PracticeResult[]> {
    const codes = await this.#library.practiceCodes.all();
    return codes.flatMap((code) => findResults(code).practice ?? []);
  }
}
