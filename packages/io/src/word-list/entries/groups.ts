import type { Profile } from "../readings/columns/profile.ts";
import { groupValue } from "../readings/columns/uses.ts";
import { oneLine } from "../tables/markup.ts";
import type { Row } from "../tables/table.ts";
import type { ListEntry, ListGroup } from "../word-list.ts";

/** Entries, and the names of all that they stand under, the outermost first. */
export interface Section {
  readonly path: readonly string[];
  readonly entries: ListEntry[];
}

/** Sorts a sheet's entries under its headings, and by the values of its group column. */
export class Sections {
  readonly all: Section[] = [];
  readonly #column: Profile | null;
  readonly #byPath = new Map<string, Section>();
  #headings: { text: string; level: number }[] = [];
  #value = "";
  #current: Section | undefined;

  constructor(column: Profile | null) {
    this.#column = column;
  }

  /** Takes note of a row. Every row must pass through here in order, whether it is an entry or not. */
  pass({ heading, cells, fault }: Row): void {
    if (heading) {
      const outer = this.#headings.filter(({ level }) => level < heading.level);
      this.#headings = [...outer, { text: oneLine(heading.text), level: heading.level }];
      this.#current = undefined;
    }
    // A week is often written only on its first row.
    const value = this.#column && !fault && !heading && groupValue(cells[this.#column.index]);
    if (value && value !== this.#value) {
      this.#value = value;
      this.#current = undefined;
    }
  }

  /** Files the entry of the row that passed last. */
  add(entry: ListEntry): void {
    this.#current ??= this.#open();
    this.#current.entries.push(entry);
  }

  #open(): Section {
    const name = this.#column?.name;
    const isBare = name && /^(?:[\d./ -]+[a-z]?|[a-z])$/i.test(this.#value);
    const value = isBare ? `${oneLine(name)} ${this.#value}` : this.#value;
    const path = [...this.#headings.map(({ text }) => text), value].filter(Boolean);
    const key = path.join("\n").toLowerCase();
    if (!this.#byPath.has(key)) {
      this.all.push({ path, entries: [] });
      this.#byPath.set(key, this.all.at(-1)!);
    }
    return this.#byPath.get(key)!;
  }
}

/** Titles each section by its own name, or by its whole path where names would clash. */
export function groupsOf(sections: readonly Section[], title: string): ListGroup[] {
  if (sections.length < 2) return [];
  const names = sections.map(({ path }) => path.at(-1) ?? title);
  const clash = new Set(names).size < names.length;
  return sections.map(({ path, entries }, at) => ({
    title: clash && path.length > 1 ? [...new Set(path)].join(": ") : names[at]!,
    entries,
  }));
}
