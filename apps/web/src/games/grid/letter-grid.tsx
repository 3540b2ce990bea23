import "./letter-grid.css";
import type { Cell, Grid } from "@wordtangle/core";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { dialogsClosed } from "../../ui/dialogs-closed.ts";
import { t } from "../../ui/words.ts";
import type { Typist } from "./grid-keys.ts";
import { LetterField } from "./letter-field.tsx";
import { pathColour, ribbonPoints } from "./ribbon.ts";
import { cellOf, placedAt, tileAt } from "./tiles.ts";
import { useFit } from "./use-fit.ts";
import { type Mark, useTiles } from "./use-tiles.ts";
import { type Tracer, useTracing } from "./use-tracing.ts";

export type { Mark };

export interface LetterGridProps {
  readonly table: RefObject<HTMLTableElement | null>;
  /** An empty string is a cell with no tile. */
  readonly grid: Grid;
  /** What a screen reader is told of such a cell. */
  readonly blank?: string;
  /** Only the path's last tile tells its place and neighbours. */
  readonly terse?: boolean;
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
  const { table, grid, path, traces = [], language, blank, terse } = props;
  const [rows, columns] = [grid.length, grid[0]!.length];
  const end = path.at(-1);
  const last = end ?? CORNER;
  // Once a dialog has covered the tiles, Orca no longer knows them for part of a grid, and keeps
  // the keys for itself. So they are drawn afresh.
  const tableKey = `${dialogsClosed.use()} ${rows} ${columns}`;
  const focused =
    table.current?.matches(":focus-within") && cellOf({ target: document.activeElement });
  const focus = (cell: Cell): void => tileAt(table.current, cell)?.focus({ preventScroll: true });
  useLayoutEffect(() => void (focused && focus(last)), [props.round]);
  const marks = [
    ...traces.flat().map((cell): Mark => [cell, "traced"]),
    ...props.marks,
    ...path.map(
      (cell, at): Mark =>
        cell === end
          ? [cell, "on last", t("Letter {number}, the last so far.", { number: at + 1 })]
          : [cell, "on", t("Letter {number}.", { number: at + 1 })],
    ),
  ];
  const describe = useTiles(table, tableKey, { grid, marks, blank, terse });
  useTabStop(table, tableKey, last);
  useLayoutEffect(() => void (focused && focus(focused)), [tableKey]);
  const cells = useMemo(
    () => <Cells key={tableKey} grid={grid} language={language} />,
    [tableKey, language],
  );
  return (
    <div
      class="board-frame"
      dir="ltr"
      ref={useFit(grid, last, props.largestTile)}
      style={{ "--rows": rows }}
    >
      <div class={`board ${props.state ?? ""}`}>
        <svg viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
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
          {cells}
        </table>
        {end && <div key={props.round} class="ring" style={placedAt(end)} />}
        {props.children}
        {props.typist && <LetterField {...props} typist={props.typist} />}
      </div>
    </div>
  );
}

/** The grid's empty cells, which are drawn once. `useTiles` fills them in. */
function Cells({ grid, language }: Pick<LetterGridProps, "grid" | "language">): JSX.Element {
  return (
    <tbody lang={language}>
      {grid.map((letters, row) => (
        <tr key={row}>
          {letters.map((_, column) => (
            // biome-ignore lint/a11y/useAriaPropsSupportedByRole: in a grid, a td is a gridcell
            <td
              key={column}
              class="tile"
              data-row={row}
              data-column={column}
              tabIndex={-1}
              aria-selected={false}
            />
          ))}
        </tr>
      ))}
    </tbody>
  );
}

/** Makes a cell the one that Tab reaches. */
function useTabStop(table: LetterGridProps["table"], tableKey: string, cell: Cell): void {
  const stop = useRef<HTMLElement>(null);
  const move = (): void => {
    if (stop.current) stop.current.tabIndex = -1;
    stop.current = tileAt(table.current, cell)!;
    stop.current.tabIndex = 0;
  };
  useLayoutEffect(move, [tableKey]);
  // Done after the paint: changing the focused tile's tabindex makes Chromium restyle at once.
  useEffect(move, [cell]);
}
