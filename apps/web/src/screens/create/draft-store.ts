import { createStore, get, set, type UseStore } from "idb-keyval";
import { sharedValue } from "../../ui/shared-value.ts";
import { warn } from "../../ui/warnings.tsx";
import { type Draft, emptyDraft } from "./draft.ts";

/** A change to the shape of `Draft` needs a new key. */
const KEY = "draft-2";

/** The draft being edited. */
export const draft = sharedValue<Draft>(emptyDraft());

/** The draft as it was before something was thrown away, and a sentence saying what. */
export const discarded = sharedValue<{ before: Draft; what: string } | null>(null);

let store: UseStore | undefined;
let loading: Promise<void> | undefined;
let saved: Draft | undefined;
let saving = false;

// A database of its own, because a draft holds a file's bytes and saves hold only text.
const drafts = (): UseStore => (store ??= createStore("wordtangle-create", "drafts"));

const cannotKeep = (): void => warn("This browser will not keep your draft, so a reload loses it.");

/** Brings back the draft of the last visit, once. */
export function loadDraft(): Promise<void> {
  loading ??= (async () => draft.set((await get(KEY, drafts())) ?? draft.get()))().catch(
    cannotKeep,
  );
  return loading;
}

/** One write at a time, of whatever is newest: typing in a long list does not queue up copies. */
async function save(): Promise<void> {
  if (saving) return;
  saving = true;
  try {
    while (saved !== draft.get()) {
      saved = draft.get();
      await set(KEY, saved, drafts());
    }
  } catch {
    cannotKeep();
  }
  saving = false;
}

/** Changes the draft and keeps it. */
export function update(change: (draft: Draft) => Draft): void {
  draft.set(change(draft.get()));
  save();
}

/** An edit by the author. With `what`, it throws something away and can be undone until the next. */
export function edit(change: (draft: Draft) => Draft, what?: string): void {
  discarded.set(what ? { before: draft.get(), what } : null);
  update(change);
}
