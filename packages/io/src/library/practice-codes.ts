import type { KeyedText } from "../progress/save-store.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { isCode } from "./handed-out.ts";
import type { ListStore } from "./list-store.ts";

const FOLDER = "practice-results/";

const entryOf = (code: string): KeyedText => [FOLDER + fingerprint(code), JSON.stringify(code)];

/** The result codes of Practice that a teacher has been handed. They belong to no saved list. */
export class PracticeCodes {
  readonly #store: ListStore;

  constructor(store: ListStore) {
    this.#store = store;
  }

  async all(): Promise<string[]> {
    return (await this.#store.entries(FOLDER)).map(([, text]) => text.slice(1, -1)).filter(isCode);
  }

  add(codes: readonly string[]): Promise<void> {
    return this.#store.write(...codes.map(entryOf));
  }

  async remove(codes: readonly string[]): Promise<void> {
    await Promise.all(codes.map((code) => this.#store.remove(entryOf(code)[0])));
  }

  /** Adds those that are not here, or none of them if the store refuses. Says which it was. */
  async restore(codes: readonly string[]): Promise<boolean> {
    const here = new Set(await this.all());
    return this.#store.writeAllOrNone(codes.filter((code) => !here.has(code)).map(entryOf));
  }
}
