// A class is stored as small facts, each under a key of its own. So two tabs that change one class
// lose nothing, and a backup can be merged into it.

import * as v from "valibot";
import {
  moment,
  once,
  parseJson,
  safeId,
  unlessRefused,
  validate,
  wholeNumber,
} from "../formats/fields.ts";
import type { KeyedText } from "../progress/save-store.ts";
import { isForm } from "../sets/form-address.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { groupBy } from "../text/group-by.ts";
import { line } from "./list-shape.ts";

/** The most pupils in a class, and the most UTF-16 units in its name or a pupil's. */
export const CLASS_LIMITS = { pupils: 2_000, nameCharacters: 100 } as const;

/** One thing that is known of a class. */
export type ClassFact =
  | { readonly is: "class"; readonly name: string }
  | { readonly is: "pupil"; readonly name: string; readonly place: number }
  /** Whose a name is. With an `attempt`, only in that one attempt at a set. */
  | {
      readonly is: "settled";
      readonly name: string;
      readonly pupil: string | null;
      readonly attempt?: string;
    }
  | { readonly is: "assigned"; readonly id: string; readonly listId: string; readonly at: number }
  | { readonly is: "handing-in"; readonly tapNames: boolean; readonly form?: string };

type FactOf<Kind> = Omit<Extract<ClassFact, { is: Kind }>, "is">;

/** A name that the teacher has said is a pupil's, or nobody's in the class. */
export type SettledName = FactOf<"settled">;

/** How a class's pupils say who they are, and where their results go. */
export type HandingIn = FactOf<"handing-in">;

/** A class, as the library keeps it. */
export interface SavedClass {
  readonly id: string;
  readonly name: string;
  /** In the order of the register. */
  readonly pupils: readonly string[];
  readonly settled: readonly SettledName[];
  /** What it was set, the earliest first. An assignment that two lists gave is here for each. */
  readonly assigned: readonly FactOf<"assigned">[];
  readonly handingIn: HandingIn;
}

/** The shape of a fact. A field or a kind that it does not know is refused. */
export const factShape: () => v.GenericSchema<unknown, ClassFact> = /* @__PURE__ */ once(() => {
  const id = safeId();
  const name = v.pipe(line(), v.minLength(1), v.maxLength(CLASS_LIMITS.nameCharacters));
  const form = v.optional(v.pipe(v.string(), v.check(isForm)));
  const [pupil, attempt] = [v.nullable(name), v.optional(id)];
  return v.variant("is", [
    v.strictObject({ is: v.literal("pupil"), name, place: wholeNumber(0, CLASS_LIMITS.pupils) }),
    v.strictObject({ is: v.literal("class"), name }),
    v.strictObject({ is: v.literal("settled"), name, pupil, attempt }),
    v.strictObject({ is: v.literal("assigned"), id, listId: id, at: moment() }),
    v.strictObject({ is: v.literal("handing-in"), tapNames: v.boolean(), form }),
  ]);
});

function subjectOf(fact: ClassFact): string {
  if (fact.is === "settled") return fact.attempt ?? fact.name;
  if (fact.is === "assigned") return `${fact.id} ${fact.listId}`;
  return fact.is === "pupil" ? fact.name : "";
}

/** A fact under its key, which a later fact about the same thing shares. Throws an `InputError`. */
export function factEntry(classId: string, given: ClassFact): KeyedText {
  const fact = validate(factShape(), given);
  return [`classes/${classId}/${fact.is}-${fingerprint(subjectOf(fact))}`, JSON.stringify(fact)];
}

/** A fact of a later release is passed over here, and stays in the store and in backups. */
function factIn([, text]: KeyedText): ClassFact | [] {
  return unlessRefused(() => validate(factShape(), parseJson(text))) ?? [];
}

/** The entries of each class, by its id. */
export function byClass(entries: readonly KeyedText[]): Map<string, KeyedText[]> {
  return groupBy(entries, ([key]) => key.split("/")[1]!);
}

/** The classes that some entries hold. One that has lost its name is still given, to be erased. */
export function classesIn(entries: readonly KeyedText[]): SavedClass[] {
  return [...byClass(entries)].map(([id, own]) => {
    const facts = own.flatMap(factIn);
    const all = <Kind extends ClassFact["is"]>(kind: Kind): FactOf<Kind>[] =>
      facts
        .filter(({ is }) => is === kind)
        .map(({ is: _, ...fact }) => fact as object as FactOf<Kind>);
    return {
      id,
      name: all("class")[0]?.name ?? "?",
      pupils: all("pupil")
        .sort((a, b) => a.place - b.place)
        .map(({ name }) => name),
      settled: all("settled"),
      assigned: all("assigned").sort((a, b) => a.at - b.at),
      handingIn: all("handing-in")[0] ?? { tapNames: false },
    };
  });
}
