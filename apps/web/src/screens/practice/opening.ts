import { InputError } from "@wordtangle/core";
import type { ListPart } from "@wordtangle/io/internal/library";
import type { KeptPractice, VersionedList } from "@wordtangle/io/practice";
import { deviceNotes } from "../../platform/notes.ts";
import { savedPractice } from "../../platform/practice.ts";
import { navigate } from "../../platform/router.ts";
import { t } from "../../ui/words.ts";
import { sessionRoute } from "./routes.ts";

/** Passed straight to the session's screen, so that it plays even if the browser stores nothing. */
let handedOver: KeptPractice | undefined;

/** Goes to a practice's session. With `replace`, Back skips the screen that started it. */
export function showSession(practice: KeptPractice, { replace = false } = {}): void {
  handedOver = practice;
  navigate(sessionRoute(practice.id), { replace });
}

const noteOf = (listId: string): string => `wordtangle-practice-of-${listId}`;

/** The list in the library that a list in practice came from, if it did. */
export function originOf(list: VersionedList): ListPart | null {
  const [id, ...week] = deviceNotes.read(noteOf(list.id))?.split(" ") ?? [];
  return id ? { id, week: week.length > 0 ? week.join(" ") : null } : null;
}

/** A list of the library as it is now. From now on, its practice follows its author's edits. */
export async function listInLibrary(part: ListPart): Promise<VersionedList> {
  const list = await (await import("./from-library.ts")).readToPractise(part);
  deviceNotes.write(noteOf(list.id), part.week === null ? part.id : `${part.id} ${part.week}`);
  return list;
}

/** Opens a practice, with the latest edits to its list. Throws an `InputError` if there is none. */
export async function openPractice(id: string): Promise<KeptPractice> {
  const given = handedOver;
  handedOver = undefined;
  if (given?.id === id) return given;
  const practice = await savedPractice.open(id);
  if (!practice) throw new InputError(t("That list is not in practice on this device."));
  const { list, learner } = practice;
  const origin = originOf(list);
  // A list that was deleted or emptied in the library is practised as it last was.
  const latest = origin && (await listInLibrary(origin).catch(() => null));
  if (!latest || latest.revised! <= list.revised!) return practice;
  const edited = { ...latest, reverse: list.reverse, accents: list.accents };
  return savedPractice.start(edited, { learner }).catch(() => practice);
}
