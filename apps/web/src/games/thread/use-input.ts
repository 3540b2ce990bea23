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
  // Input may run ahead of drawing, so the draft is kept here and not in state.
  const now = useRef({ draft: EMPTY, typing: false }).current;
  const [, redraw] = useState({});
  const view = (): ThreadView => playthrough.getView();
  const begun = (): Draft => (now.draft.held ? EMPTY : now.draft);

  const set = (next: Draft): void => {
    now.draft = next;
    redraw({});
  };
  const change = (path: readonly Cell[], word = spell(view().grid, path)): void => {
    set({ path, word, held: false });
    if (notice) notify("");
  };
  const isTraced = (): boolean => now.draft.word === spell(view().grid, now.draft.path);
  /** A word that is found stays on the tiles until its move has been saved and drawn. */
  const find = (input: ThreadInput, how?: { quiet: boolean }): boolean => {
    const { ok } = play(input, how);
    if (ok) now.draft = EMPTY;
    return ok;
  };
  const findQuietly = (path: readonly Cell[]): boolean => {
    const found = find({ type: "trace", path }, { quiet: true });
    now.typing ||= found;
    return found;
  };
  const offer = (): void => {
    const { path, word } = now.draft;
    if (!word || find(isTraced() ? { type: "trace", path } : { type: "trace", word })) return;
    set(isTraced() && path.length > 1 ? { path, word, held: true } : EMPTY);
  };
  const pathOf = (text: string): readonly Cell[] | null =>
    text ? pathForTyped(view().grid, text, view().language) : [];
  const retype = (text: string, path = pathOf(text)): void => {
    if (path) change(path);
    else change(begun().path, text.toLocaleUpperCase(view().language));
  };

  const input: Input = {
    get draft() {
      return now.draft;
    },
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
      const picked = pickTile(view().grid, path, cell);
      if (dragging || !findQuietly(picked)) change(picked);
    },
    back() {
      if (isTraced()) change(now.draft.path.slice(0, -1));
      else retype([...now.draft.word].slice(0, -1).join(""));
    },
    type(letter) {
      if (isPassedOver(letter, view().grid)) return;
      now.typing = true;
      const text = begun().word + letter;
      const path = pathOf(text);
      if (!path || !findQuietly(path)) retype(text, path);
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
