import type { SaveStore } from "@wordtangle/io";
import { type FirstDraft, Library } from "@wordtangle/io/library";
import { del, get, setMany } from "idb-keyval";
import { sharedValue } from "../ui/shared-value.ts";
import { warn } from "../ui/warnings.tsx";
import { t } from "../ui/words.ts";
import { refresh, tellOtherTabs } from "./changes.ts";
import { entriesIn, lazyStore } from "./database.ts";

const FIRST_DRAFT = "draft-2";
const RESCUED = "wordtangle-unsaved-lists/";
const OWN_RESCUE = RESCUED + Math.random().toString(36).slice(2);

let hasRescued = false;
// Release 1 kept its one draft here, which explains the names.
const withStore = lazyStore("wordtangle-create", "drafts");

/** True from when the browser refuses to store something of a list, until it has taken it all. */
export const notKeeping = sharedValue(false);

async function writeAll(entries: readonly (readonly [string, string])[]): Promise<void> {
  try {
    await setMany(
      entries.map(([key, text]) => [key, text]),
      withStore,
    );
  } catch (error) {
    // Restore reports its own failure, and leaves nothing unsaved.
    if (library.unsaved().length > 0) notKeeping.set(true);
    throw error;
  }
  // Clears the copy in localStorage, which would otherwise come back as a second, older version.
  if (hasRescued) setTimeout(rescue);
}

const store: SaveStore = {
  async entries(prefix) {
    await starting;
    return entriesIn(withStore, prefix).catch(() => {
      warn(t("This browser will not keep your draft or your lists, so a reload loses them."));
      return [];
    });
  },
  write: (key, text) => writeAll([[key, text]]),
  writeAll,
  remove: (key) => del(key, withStore).catch(() => {}),
};

/** The author's lists, with the sets that were handed out and the pupils' results. */
export const library: Library = new Library(store, {
  onSplit: () => warn(t("A list was changed in two tabs at once. Both versions are in My lists.")),
});

/** Makes every tab's screens read the library again. Call it after writing. */
export function libraryChanged(): void {
  refresh();
  tellOtherTabs();
}

/** Stores whatever the browser has refused so far, if it now will. */
export async function retrySaving(): Promise<void> {
  try {
    await library.retry();
    notKeeping.set(false);
    rescue();
  } catch {
    // `notKeeping` says so.
  }
}

/**
 * A closing page cannot wait for the database, and a full one takes nothing, so what is unsaved
 * goes to localStorage, which answers at once and has room of its own. Says whether that worked.
 */
export function rescue(): boolean {
  const unsaved = library.unsaved();
  try {
    if (unsaved.length > 0) localStorage.setItem(OWN_RESCUE, JSON.stringify(unsaved));
    else localStorage.removeItem(OWN_RESCUE);
    hasRescued = unsaved.length > 0;
    return true;
  } catch {
    return unsaved.length === 0;
  }
}

async function takeUpRescued(): Promise<void> {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(RESCUED));
  if (keys.length === 0) return;
  const rescued = keys.flatMap((key) => JSON.parse(localStorage.getItem(key)!));
  await library.retry(rescued).catch(() => {});
  // Whatever was refused again is now this page's to rescue.
  for (const key of keys) localStorage.removeItem(key);
  rescue();
}

/** A page of release 1 that is still open may write its draft again, which then comes in too. */
async function adoptFirstDraft(): Promise<void> {
  const draft = await get<FirstDraft>(FIRST_DRAFT, withStore).catch(() => undefined);
  if (!draft) return;
  if (draft.list || draft.pasted.trim()) {
    const { listFromDraft } = await import("./first-draft.ts");
    await library.add(await listFromDraft(draft)).catch((error) => {
      if (!notKeeping.get() || !rescue()) throw error;
    });
  }
  await del(FIRST_DRAFT, withStore);
}

const starting: Promise<unknown> = takeUpRescued()
  .catch(() => {})
  .then(adoptFirstDraft)
  .catch(() =>
    warn(t("Your earlier draft could not be added to My lists yet. It is still stored.")),
  );

addEventListener("pagehide", rescue);
addEventListener("visibilitychange", () => (document.hidden ? rescue() : retrySaving()));
addEventListener("beforeunload", (event) => {
  if (notKeeping.get() && !rescue()) event.preventDefault();
});
