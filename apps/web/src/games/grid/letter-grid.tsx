import { dialogsClosed } from "../../ui/dialogs-closed.ts";
import { t } from "../../ui/words.ts";
import "./letter-grid.css";
import { type Cell, DIRECTIONS, type Grid, stepFrom } from "@wordtangle/core";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Typist } from "./grid-keys.ts";
import { LetterField } from "./letter-field.tsx";
import { pathColour, ribbonPoints } from "./ribbon.ts";
import { cellOf, tileAt } from "./tiles.ts";
import { useFit } from "./use-fit.ts";
import { type Tracer, useTracing } from "./use-tracing.ts";

/** What is special about a tile: its classes, and the same as a sentence. */
export type Mark = readonly [cell: Cell, classes: string, words?: string];

export interface LetterGridProps {
  readonly table: RefObject<HTMLTableElement | null>;
  /** An empty string is a cell with no tile. */
  readonly grid: Grid;
  readonly language?: string;
  /** Said when the focus arrives, so it should hold the clue. */
  readonly label: string;
  /** The id of the text that explains the keys, where no status line says it. */
  readonly help?: string;
  readonly path: readonly Cell[];
  /** When this changes, the focus leaves the last word for the new path. */
  readonly round?: number;
  /** Earlier paths, which stay faintly. */
  readonly traces?: readonly (readonly Cell[])[];
  readonly marks: readonly Mark[];
  /** A class for the whole grid: `correct` or `incorrect` colours the path. */
  readonly state?: string;
  /** The most pixels across a tile, where the usual limit is too small. */
  readonly largestTile?: number;
  readonly tracer: Tracer;
  /** Takes the letters that come from an input method. */
  readonly typist?: Typist;
  /** Drawn over the tiles. */
  readonly children?: ComponentChildren;
}

const CORNER: Cell = { column: 0, row: 0 };

/** A grid of tiles to trace, and the ribbon through those that are selected. It is never mirrored. */
export function LetterGrid(props: LetterGridProps): JSX.Element {
  const { table, grid, path, traces = [], language } = props;
  const last = path.at(-1) ?? CORNER;
  // Once a dialog has covered the tiles, Orca no longer knows them for part of a grid, and keeps
  // the keys for itself. So they are drawn afresh.
  const drawing = dialogsClosed.use();
  const focused =
    table.current?.matches(":focus-within") && cellOf({ target: document.activeElement });
  const focus = (cell: Cell): void => tileAt(table.current, cell)!.focus({ preventScroll: true });
  useLayoutEffect(() => void (focused && focus(last)), [props.round]);
  const describe = useMarks(table, grid, drawing, [
    ...traces.flat().map((cell): Mark => [cell, "traced"]),
    ...props.marks,
    ...path.map(
      (cell, at): Mark =>
        cell === last
          ? [cell, "on last", t("Letter {number}, the last so far.", { number: at + 1 })]
          : [cell, "on", t("Letter {number}.", { number: at + 1 })],
    ),
  ]);
  useTabStop(table, last, drawing);
  useLayoutEffect(() => void (focused && focus(focused)), [drawing]);
  // Preact skips a component that it has drawn before, but it goes through every plain element.
  const tiles = useMemo(
    () => <Tiles key={drawing} grid={grid} language={language} />,
    [grid, drawing],
  );
  return (
    <div
      class="board-frame"
      dir="ltr"
      ref={useFit(grid, last, props.largestTile)}
      style={{ "--rows": grid.length }}
    >
      <div class={`board ${props.state ?? ""}`}>
        <svg viewBox={`0 0 ${grid[0]!.length} ${grid.length}`} aria-hidden="true">
          <g class="traces">
            {traces.map((trace, at) => (
              <polyline key={at} points={ribbonPoints(trace)} stroke={pathColour(at)} />
            ))}
          </g>
          <polyline points={ribbonPoints(path)} />
        </svg>
        <table
          ref={table}
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid pattern is a table
          role="grid"
          aria-label={props.label}
          aria-multiselectable
          data-once
          aria-describedby={props.help}
          onFocusOut={(event) => describe(cellOf(event))}
          {...useTracing(table, props.tracer)}
        >
          {tiles}
        </table>
        {props.children}
        {props.typist && <LetterField {...props} typist={props.typist} />}
      </div>
    </div>
  );
}

function Tiles({ grid, language }: Pick<LetterGridProps, "grid" | "language">): JSX.Element {
  return (
    <tbody lang={language}>
      {grid.map((letters, row) => (
        <tr key={row}>
          {letters.map((letter, column) => (
            // biome-ignore lint/a11y/useAriaPropsSupportedByRole: in a grid, a td is a gridcell
            <td
              key={column}
              class="tile"
              data-row={row}
              data-column={column}
              tabIndex={-1}
              aria-selected={false}
            >
              {letter}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  );
}

/**
 * The tiles are drawn once. A move then touches only those whose marks changed, on any grid. Gives
 * what to call when the focus leaves a tile.
 */
function useMarks(
  table: LetterGridProps["table"],
  grid: Grid,
  drawing: number,
  marks: readonly Mark[],
): (cell: Cell | null) => void {
  const shown = useMemo(() => ({ grid: [] as Grid, marks: new Map<number, Mark>() }), [drawing]);
  const indexOf = ({ column, row }: Cell): number => row * grid[0]!.length + column;
  // A screen reader says a cell's text in place of its label, but adds its description.
  const describe = (cell: Cell | null): void => {
    const tile = cell && tileAt(table.current, cell);
    // It also reads out any change to the focused tile, which it has only just described.
    if (!tile || tile === document.activeElement) return;
    const words = shown.marks.get(indexOf(cell))?.[2] ?? "";
    tile.setAttribute("aria-description", `${words} ${describePlace(grid, cell)}`.trim());
  };
  useLayoutEffect(() => {
    const before = { ...shown };
    const now = new Map(marks.map((mark) => [indexOf(mark[0]), mark]));
    Object.assign(shown, { grid, marks: now });
    for (const [index, [cell]] of new Map([...before.marks, ...now])) {
      const [, classes = "", words] = now.get(index) ?? [];
      const [, oldClasses, oldWords] = before.marks.get(index) ?? [];
      if (classes === oldClasses && words === oldWords) continue;
      const tile = tileAt(table.current, cell)!;
      tile.className = `tile ${classes}`;
      tile.setAttribute("aria-selected", `${tile.matches(".on")}`);
      describe(cell);
    }
    if (grid === before.grid) return;
    for (const [row, letters] of grid.entries()) {
      for (const column of letters.keys()) describe({ column, row });
    }
  });
  return describe;
}

function useTabStop(table: LetterGridProps["table"], cell: Cell, drawing: number): void {
  const stop = useRef<HTMLElement>(null);
  const move = (): HTMLElement => {
    if (stop.current) stop.current.tabIndex = -1;
    stop.current = tileAt(table.current, cell)!;
    stop.current.tabIndex = 0;
    return stop.current;
  };
  useLayoutEffect(() => void move(), [drawing]);
  // Done after the paint: changing the focused tile's tabindex makes Chromium restyle at once.
  useEffect(() => {
    const tile = move();
    if (!tile.closest("[data-motion=reduced]")) tile.animate({ scale: [1, 1.16, 1] }, 140);
  }, [cell]);
}

/** Where a tile is and what lies next to it, for a screen reader. */
export function describePlace(grid: Grid, cell: Cell): string {
  const neighbours = DIRECTIONS.flatMap((direction) => {
    const { column, row } = stepFrom(cell, direction);
    const letter = grid[row]?.[column];
    return letter
      ? {
          north: t("north {letter}", { letter }),
          east: t("east {letter}", { letter }),
          south: t("south {letter}", { letter }),
          west: t("west {letter}", { letter }),
        }[direction]
      : [];
  });
  return t("Row {row}, column {column}. Neighbours: {neighbours}", {
    row: cell.row + 1,
    column: cell.column + 1,
    neighbours: neighbours.join(", ") || 0,
  });
}
