import {
  type Cell,
  DIRECTIONS,
  type Direction,
  type Grid,
  sameCell,
  stepFrom,
} from "@wordtangle/core";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { LetterGrid, type Mark } from "../../../games/grid/letter-grid.tsx";
import { ribbonPoints } from "../../../games/grid/ribbon.ts";
import { cellOf, tileAt } from "../../../games/grid/tiles.ts";
import { t } from "../../../ui/words.ts";

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: "north",
  ArrowDown: "south",
  ArrowLeft: "west",
  ArrowRight: "east",
};

/** The grid that an author draws on. Give it another `key` to drop a half-drawn path. */
export function DrawingBoard(props: {
  grid: Grid;
  language?: string;
  /** The letters of the word to draw. Without them, a press chooses a tile. */
  letters?: readonly string[];
  /** Where the chosen word lies now. */
  wordPath: readonly Cell[];
  marks: readonly Mark[];
  help: string;
  /** The path stays on show until this settles. */
  onDrawn(path: readonly Cell[]): Promise<void>;
  onTile(cell: Cell): void;
  /** Gives whether the key was a letter. */
  onTyped(cell: Cell, key: string): boolean;
}): JSX.Element {
  const { grid, letters } = props;
  const table = useRef<HTMLTableElement>(null);
  // In a ref too, since a drag may add two tiles between renders.
  const live = useRef<readonly Cell[]>([]);
  const [drawn, setDrawn] = useState(live.current);
  const isOnGrid = ({ column, row }: Cell): boolean => grid[row]?.[column] !== undefined;
  const path = drawn.filter(isOnGrid);
  const size = `${grid[0]!.length} ${grid.length}`;
  const lastKeyedTile = useRef<Cell>(null);
  // A grid of another size has new tiles, and the keyboard must not lose its place.
  useLayoutEffect(() => {
    const isLost = lastKeyedTile.current && document.activeElement === document.body;
    if (isLost) tileAt(table.current, lastKeyedTile.current!)?.focus();
  }, [size]);
  const draw = (next: readonly Cell[]): void => {
    live.current = next;
    setDrawn(next);
  };
  const isWhole = (): boolean => live.current.length === letters?.length;
  const options = (): Cell[] =>
    live.current
      .slice(-1)
      .flatMap((last) => DIRECTIONS.map((direction) => stepFrom(last, direction)))
      .filter((cell) => isOnGrid(cell) && !live.current.some((on) => sameCell(on, cell)));
  const back = (): void => draw(live.current.slice(0, -1));
  const pick = (cell: Cell): void => {
    if (!letters) props.onTile(cell);
    if (!letters || isWhole()) return;
    const at = live.current.findIndex((on) => sameCell(on, cell));
    const goesOn = options().some((option) => sameCell(option, cell));
    if (at >= 0) draw(live.current.slice(0, at === live.current.length - 1 ? at : at + 1));
    else draw(goesOn ? [...live.current, cell] : [cell]);
    if (isWhole()) props.onDrawn(live.current).then(() => draw([]));
  };

  const onKey = (event: KeyboardEvent): void => {
    const { key, ctrlKey, metaKey } = event;
    const cell = cellOf(event);
    if (!cell || ((ctrlKey || metaKey) && !event.getModifierState("AltGraph"))) return;
    lastKeyedTile.current = cell;
    const direction = ARROWS[key];
    if (direction) tileAt(table.current, stepFrom(cell, direction))?.focus();
    else if (key === "Enter" || key === " ") pick(cell);
    else if (key === "Backspace") back();
    else if (key === "Escape") draw([]);
    else if (live.current.length > 0 || !props.onTyped(cell, key)) return;
    event.preventDefault();
  };

  const shown = useMemo(() => {
    const rows = grid.map((row) => [...row]);
    for (const [at, { column, row }] of path.entries()) rows[row]![column] = letters![at]!;
    return rows;
  }, [grid, drawn]);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the tiles inside
    <div class="by-hand-board" data-draws onKeyDown={onKey}>
      <LetterGrid
        // Marks are applied by difference, which holds only while the tiles stay the same.
        key={size}
        table={table}
        grid={shown}
        language={props.language}
        label={t("The grid that you are making")}
        help={props.help}
        path={path}
        marks={props.marks}
        tracer={{
          live: () =>
            isWhole()
              ? null
              : {
                  path: live.current,
                  options: options(),
                  retraces: true,
                  restarts: Boolean(letters) && live.current.length === 0,
                  turn: 0,
                },
          pick,
          back,
        }}
      >
        <svg class="by-hand-word-path" viewBox={`0 0 ${size}`} aria-hidden="true">
          <polyline points={ribbonPoints(path.length > 0 ? [] : props.wordPath)} />
        </svg>
      </LetterGrid>
    </div>
  );
}
