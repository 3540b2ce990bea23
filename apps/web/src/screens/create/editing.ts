import { InputError } from "@wordtangle/core";
import { erasedError } from "@wordtangle/io/internal/library";
import { newList, type OpenList, type SavedList } from "@wordtangle/io/library";
import { refresh, tellOtherTabs } from "../../platform/changes.ts";
import { library, notKeeping, retrySaving } from "../../platform/library.ts";
import { sharedValue } from "../../ui/shared-value.ts";
import { t } from "../../ui/words.ts";
import { History, type Step } from "./history.ts";

/** A list that is open in this tab, with its history. Every change is stored as it is made. */
export class Editing {
  readonly list = sharedValue<SavedList>(newList());
  readonly history = new History<SavedList>();
  /** The game on show, which is still there after its play-test. */
  readonly showing = sharedValue(0);
  readonly id: string;
  readonly #stored: OpenList;
  #waiting = false;
  #saving = 0;
  /** The last edit was made in another tab, so that tab stores the games that follow from it. */
  #editedElsewhere = false;

  constructor(id: string) {
    this.id = id;
    this.#stored = library.open(id);
  }

  /** Takes in what another tab or My lists has stored since. Rejects once the list is erased. */
  async catchUp(): Promise<void> {
    if (await library.wasErased(this.id)) throw erasedError();
    if (this.#saving > 0) return;
    const before = this.list.get();
    const stored = await this.#stored.read();
    if (!stored) return;
    if (before.reading) {
      this.history.add(before, { what: t("The list was changed in another tab, or in My lists.") });
      this.#editedElsewhere = true;
    }
    this.list.set(stored);
  }

  /** A change by the author. With a step, it can be undone. */
  edit(change: (list: SavedList) => SavedList, step?: Step): void {
    if (step) this.history.add(this.list.get(), step);
    this.#put(change(this.list.get()));
  }

  /** A change that follows from the last one, as new grids follow from a new word. */
  settle(list: SavedList): void {
    if (this.#editedElsewhere) this.list.set(list);
    else this.#put(list);
  }

  undo(steps = 1): void {
    this.#put(this.history.undo(this.list.get(), steps));
  }

  redo(): void {
    this.#put(this.history.redo(this.list.get()));
  }

  /** Starts to store a change that is waiting for an earlier one, since the page may be closing. */
  flush(): void {
    if (this.#waiting) this.#save();
  }

  #put(list: SavedList): void {
    this.list.set(list);
    this.#editedElsewhere = false;
    // One write at a time, of whatever is newest: typing in a long list does not queue up copies.
    if (this.#saving > 0) this.#waiting = true;
    else this.#save();
  }

  async #save(): Promise<void> {
    this.#waiting = false;
    this.#saving++;
    try {
      await this.#stored.save(this.list.get());
      tellOtherTabs();
      if (notKeeping.get()) await retrySaving();
    } catch (error) {
      // An InputError means that the list was erased, which a refresh shows. After any other
      // failure the library holds on to the list, and `notKeeping` tells the author.
      if (error instanceof InputError) refresh();
    }
    this.#saving--;
    this.flush();
  }
}
