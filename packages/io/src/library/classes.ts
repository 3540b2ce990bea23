import { refuse } from "@wordtangle/core";
import type { KeyedText } from "../progress/save-store.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { type ClassFact, classesIn, factEntry, type SavedClass } from "./class-facts.ts";
import type { ListStore } from "./list-store.ts";

/** A library's classes. */
export class Classes {
  readonly #store: ListStore;

  constructor(store: ListStore) {
    this.#store = store;
  }

  /** Every class, in the order of their names. */
  async all(): Promise<SavedClass[]> {
    const { compare } = new Intl.Collator("en", { numeric: true });
    return classesIn(await this.#store.entries("classes/")).sort((a, b) => compare(a.name, b.name));
  }

  /** Adds a class, and gives its id. */
  async add(name: string, pupils: readonly string[]): Promise<string> {
    const id = fingerprint(`${Date.now()} ${Math.random()}`);
    await this.#store.write(...registerFacts(name, pupils).map((fact) => factEntry(id, fact)));
    return id;
  }

  /** Changes a class's name and register. A pupil whom another tab added since `before` stays. */
  async edit(before: SavedClass, name: string, pupils: readonly string[]): Promise<void> {
    const gone = before.pupils.filter((pupil) => !pupils.includes(pupil));
    // A register that is refused must not cost the pupils of the old one.
    const entries = await this.#entriesFor(before.id, registerFacts(name, pupils));
    await Promise.all([
      this.#store.write(...entries),
      this.forget(before.id, ...gone.map((name) => ({ is: "pupil" as const, name, place: 0 }))),
    ]);
  }

  /** Stores facts, in place of any about the same things. Rejects if the class has been erased. */
  async note(id: string, ...facts: readonly ClassFact[]): Promise<void> {
    await this.#store.write(...(await this.#entriesFor(id, facts)));
  }

  /** Removes whatever is stored about the same things as these facts. */
  async forget(id: string, ...facts: readonly ClassFact[]): Promise<void> {
    await Promise.all(facts.map((fact) => this.#store.remove(factEntry(id, fact)[0])));
  }

  /** Removes a class, but not its results, which are kept with their lists. */
  async remove(id: string): Promise<void> {
    const entries = await this.#store.entries(`classes/${id}/`);
    await Promise.all(entries.map(([key]) => this.#store.remove(key)));
  }

  async #entriesFor(id: string, facts: readonly ClassFact[]): Promise<KeyedText[]> {
    if ((await this.#store.entries(`classes/${id}/`)).length === 0) {
      refuse("library.no-class", {}, "That class is not in this browser.");
    }
    return facts.map((fact) => factEntry(id, fact));
  }
}

function registerFacts(name: string, pupils: readonly string[]): ClassFact[] {
  return [
    { is: "class", name },
    ...pupils.map((pupil, place) => ({ is: "pupil" as const, name: pupil, place })),
  ];
}
