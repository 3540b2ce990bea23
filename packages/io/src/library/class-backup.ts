import * as v from "valibot";
import { once, safeId, validate } from "../formats/fields.ts";
import type { KeyedText } from "../progress/save-store.ts";
import { factEntry, factShape } from "./class-facts.ts";
import type { ListStore } from "./list-store.ts";

const shape = /* @__PURE__ */ once(() =>
  v.strictObject({ class: safeId(), facts: v.array(factShape()) }),
);

/** A backup's line for a class, as it would be stored. */
interface BackedUpClass {
  readonly id: string;
  readonly name: string;
  readonly entries: readonly KeyedText[];
}

/** Checks a backup's line for a class. Throws an `InputError`, also for a fact it does not know. */
export function loadClass(data: unknown): BackedUpClass {
  const { class: id, facts } = validate(shape(), data);
  const name = facts.find((fact) => fact.is === "class")?.name ?? "";
  return { id, name, entries: facts.map((fact) => factEntry(id, fact)) };
}

/** Adds the facts that the class lacks here, and replaces none. Says whether they were stored. */
export async function restoreClass(
  store: ListStore,
  { id, entries }: BackedUpClass,
): Promise<boolean> {
  const here = new Map(await store.entries(`classes/${id}/`));
  return store.writeAllOrNone(entries.filter(([key]) => !here.has(key)));
}
