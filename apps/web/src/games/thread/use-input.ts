import {
  type Cell,
  DIRECTIONS,
  pathForTyped,
  pickTile,
  sameCell,
  spell,
  stepFrom,
  type ThreadInput,
  type ThreadPlaythrough,
  type ThreadView,
  tileCells,
} from "@wordtangle/core";
import { isPassedOver } from "@wordtangle/core/internal";
import { useRef, useState } from "preact/hooks";
import type { Play } from "../common/use-play.ts";
import { playKey, type Typist } from "../grid/grid-keys.ts";

/** The word being built. It is no move, so it is not saved. */
export interface Draft {
  readonly path: readonly Cell[];
  /** What the path spells, and after it any typed letters that no tile follows on with. */
  readonly word: string;
  /** It was offered and answers no clue. It stays to be pulled, until the next word is begun. */
  readonly held: boolean;
}

const EMPTY: Draft = { path: [], word: "", held: false };

/** Everything that a player can do on the board. */
export interface Input extends Typist {
  readonly draft: Draft;
  /** Plays one key, and says whether it was the board's. */
  key(event: KeyboardEvent, table: HTMLTableElement | null): boolean;
  clear(): void;
  pull(): void;
}

/** Taps, drags and keys as paths. A word is found the moment that it is spelt, or let go of. */
export function useInput(
  playthrough: ThreadPlaythrough,
  { play, notify, notice }: Play<ThreadInput, ThreadView>,
  hint: () => void,
): Input {
  // Input may run ahead of drawing, so it reads this and not the last render's values.
  const now = useRef({ draft: EMPTY, typing: false }).current;
  const [draft, show] = useState(EMPTY);
  const view = (): ThreadView => playthrough.getView();
  const begun = (): Draft => (now.draft.held ? EMPTY : now.draft);

  const set = (next: Draft): void => {
    now.draft = next;
    show(next);
  };
  const change = (path: readonly Cell[], word = spell(view().grid, path)): void => {
    set({ path, word, held: false });
    if (notice) notify("");
  };
  const isTraced = (): boolean => now.draft.word === spell(view().grid, now.draft.path);
  const findQuietly = (): void => {
    if (!isTraced() || !play({ type: "trace", path: now.draft.path }, { quiet: true }).ok) return;
    set(EMPTY);
    now.typing = true;
  };
  const offer = (): void => {
    const { path, word } = now.draft;
    if (!word) return;
    const found = play(isTraced() ? { type: "trace", path } : { type: "trace", word }).ok;
    set(found || !isTraced() || path.length < 2 ? EMPTY : { path, word, held: true });
  };
  const retype = (text: string): void => {
    const { grid, language } = view();
    const path = text ? pathForTyped(grid, text, language) : [];
    if (path) change(path);
    else change(now.draft.held ? [] : now.draft.path, text.toLocaleUpperCase(language));
  };

  const input: Input = {
    draft,
    hint,
    key(event, table) {
      // People end a word with Enter or a space, even one that was found at its last letter. That
      // must not begin the next word with whichever tile has the focus.
      const ends = event.key === "Enter" || event.key === " ";
      if (ends && now.typing && table?.parentElement?.contains(document.activeElement)) {
        if (event.key === "Enter") offer();
        return true;
      }
      if (event.key.startsWith("Arrow") || event.key === "Tab") now.typing = false;
      return playKey(event, table, input);
    },
    clear: () => change([]),
    last: () => begun().path.at(-1),
    live() {
      const { status, grid, events } = view();
      const { path } = begun();
      const extending = (cell: Cell): boolean => pickTile(grid, path, cell).length > path.length;
      const end = path.at(-1);
      const options = end
        ? DIRECTIONS.map((way) => stepFrom(end, way)).filter(extending)
        : tileCells(grid);
      const trace = { path, options, retraces: true, restarts: true, turn: events.length };
      return status === "playing" ? trace : null;
    },
    pick(cell, dragging) {
      const { path } = begun();
      const isEnd = path.length > 0 && sameCell(path.at(-1)!, cell);
      if (isEnd) return path.length > 1 ? offer() : change([]);
      change(pickTile(view().grid, path, cell));
      if (!dragging) findQuietly();
    },
    back() {
      if (isTraced()) change(now.draft.path.slice(0, -1));
      else retype([...now.draft.word].slice(0, -1).join(""));
    },
    type(letter) {
      if (isPassedOver(letter, view().grid)) return;
      now.typing = true;
      retype(begun().word + letter);
      findQuietly();
    },
    enter: offer,
    begin: (cell) => change(pickTile(view().grid, [], cell)),
    drop: () => (now.draft.path.length > 1 ? offer() : change([])),
    pull() {
      const { path, word } = now.draft;
      play(isTraced() ? { type: "pull", path } : { type: "pull", word });
      set(EMPTY);
    },
  };
  return input;
}
