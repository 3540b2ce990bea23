// Practice in an export: one line for each learner's list, with its whole log.
import { inLogOrder } from "@wordtangle/core/internal";
import { PRACTICE_FORMAT, type readPractice, writePractice } from "./documents.ts";
import { entriesOf, StoredLog, TOP_LEVEL } from "./pieces.ts";
import { compareVersions, type PracticeStore, practiceId } from "./store.ts";

/** Inside a title or a clue the quotes would be escaped, so only the field itself matches. */
const FORMAT_FIELD = /* @__PURE__ */ new RegExp(`"format":\\s*"${PRACTICE_FORMAT}"`);

export async function practiceLines(store: PracticeStore): Promise<string[]> {
  const lines: string[] = [];
  for (const practice of await store.lists()) {
    lines.push(writePractice(practice, entriesOf(await new StoredLog(store, practice.id).read())));
  }
  return lines;
}

export function isPracticeLine(line: string): boolean {
  return FORMAT_FIELD.test(line);
}

/** Adds what a line holds that the store lacks, and says whether there was any. */
export async function mergePractice(
  store: PracticeStore,
  { log, ...document }: ReturnType<typeof readPractice>,
): Promise<"added" | "updated" | "known"> {
  const id = practiceId(document);
  const [[held], stored] = [await store.lists(id), new StoredLog(store, id)];
  const here = entriesOf(await stored.read());
  // The sort is stable, so of two equal entries the one that is here already is kept.
  const known = new Set(here);
  const fresh = inLogOrder(here.concat(log)).filter((entry) => !known.has(entry));
  if (fresh.length > 0) await stored.write(fresh, TOP_LEVEL);
  const isNewer = !held || compareVersions(document.list, held.list) > 0;
  if (isNewer) await store.put(document);
  if (!held) return "added";
  return isNewer || fresh.length > 0 ? "updated" : "known";
}
