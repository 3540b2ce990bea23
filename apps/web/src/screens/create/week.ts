import { weeksOf } from "@wordtangle/io/internal/library";
import type { SavedList } from "@wordtangle/io/library";
import { useMemo } from "preact/hooks";
import { deviceNotes } from "../../platform/notes.ts";
import { sharedValue } from "../../ui/shared-value.ts";
import { editing } from "./open-lists.ts";

/** By list. They are stored too, so that next week's visit begins where this one ended. */
const chosen = sharedValue<Readonly<Record<string, string | null>>>({});

const keyOf = (listId: string): string => `wordtangle-week-${listId}`;

function weekOf(listId: string): string | null {
  const all = chosen.get();
  return listId in all ? all[listId]! : (deviceNotes.read(keyOf(listId)) ?? null);
}

/** Narrows Create to one week or unit of the list on show, or with `null` widens it to them all. */
export function chooseWeek(week: string | null): void {
  const { id } = editing();
  chosen.set({ ...chosen.get(), [id]: week });
  deviceNotes.write(keyOf(id), week);
}

/** Keeps a week chosen under its new title. */
export function followWeek(from: string, to: string): void {
  if (weekOf(editing().id) === from) chooseWeek(to);
}

/** The week that Create is narrowed to, for as long as the list has it. */
export function useWeek(list: SavedList): string | null {
  const all = chosen.use();
  const { id } = editing();
  const week = useMemo(() => weekOf(id), [id, all]);
  // Games that are being made again may still bear a week's old title.
  const weeks = list.stale ? list.rows.map(({ group }) => group) : weeksOf(list);
  return week !== null && list.layout.byGroup && weeks.includes(week) ? week : null;
}
