import { isListId, newListId, type SavedList } from "@wordtangle/io/library";
import { library, rescue } from "../../platform/library.ts";
import { tabNotes } from "../../platform/notes.ts";
import { navigate } from "../../platform/router.ts";
import { Editing } from "./editing.ts";
import type { Step } from "./history.ts";

const LAST_SHOWN = "wordtangle-open-list";

/** Lists keep their histories for as long as the tab is open. */
const opened = new Map<string, Editing>();
let current: Editing | undefined;

/** The list that Create is showing. */
export const editing = (): Editing => current!;

/** Changes the list that Create is showing, as one step that can be undone. */
export function edit(change: (list: SavedList) => SavedList, step: string | Step): void {
  editing().edit(change, typeof step === "string" ? { what: step } : step);
}

/** The address of a list in Create. */
export const listRoute = (id: string): string => `#/create/list/${id}`;

/** Goes to an empty list. The one on show stays in the library. */
export const startNewList = (): void => navigate(listRoute(newListId()));

/** The list that this tab last showed, unless it is gone; or else the last one changed. */
async function usualId(): Promise<string> {
  const lists = await library.lists({ deleted: true });
  const last = current?.id ?? tabNotes.read(LAST_SHOWN);
  const isDeleted = lists.some(({ id, deletedAt }) => id === last && deletedAt);
  if (isListId(last) && !isDeleted && !(await library.wasErased(last))) return last;
  return lists.find(({ deletedAt, fault }) => !deletedAt && !fault)?.id ?? newListId();
}

/** Opens a list for Create to show. An id that no list has yet gives an empty one. */
export async function openList(wanted?: string): Promise<Editing> {
  const id = isListId(wanted) ? wanted : await usualId();
  const list = opened.get(id) ?? new Editing(id);
  await list.catchUp();
  opened.set(id, list);
  return list;
}

/** Makes an open list the one that Create is showing. */
export function show(list: Editing): void {
  current = list;
  tabNotes.write(LAST_SHOWN, list.id);
}

function beforeClosing(): void {
  for (const list of opened.values()) list.flush();
  rescue();
}
addEventListener("pagehide", beforeClosing);
addEventListener("visibilitychange", () => document.hidden && beforeClosing());
