import { type Cell, DIRECTIONS, type Grid, stepFrom } from "@wordtangle/core";
import type { JSX, RefObject } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { ribbonPoints } from "./ribbon.ts";
import { tileAt } from "./use-board-keys.ts";
import { useFit } from "./use-fit.ts";
import { type Tracer, useTracing } from "./use-tracing.ts";

/** What is special about a tile: its classes, and the same in words. */
type Mark = readonly [classes: string, words: string];

interface BoardProps extends Tracer {
  readonly element: RefObject<HTMLTableElement | null>;
  readonly grid: Grid;
  readonly path: readonly Cell[];
  readonly hinted: Cell | null;
  readonly verdict: string;
}

/** The tiles, and the ribbon through those that are selected. */
export function Board(props: BoardProps): JSX.Element {
  const { grid, path, hinted } = props;
  const drawRow = useMemo(() => rowDrawer(grid), [grid]);
  const columns = grid[0]!.length;
  const marks = grid.map((): Record<number, Mark> => ({}));
  const mark = ({ column, row }: Cell, ...special: Mark): void => {
    if (marks[row]) marks[row][column] = special;
  };
  if (hinted) mark(hinted, "hinted", ", hinted");
  for (const [at, cell] of path.entries()) {
    if (at < path.length - 1) mark(cell, "on", `, letter ${at + 1}`);
    else mark(cell, "on last", `, letter ${at + 1}, the last so far`);
  }
  // Done after the paint: changing the focused tile's tabindex makes Chromium restyle at once.
  const last = path.at(-1)!;
  useEffect(() => {
    const tabStop = tileAt(props.element.current, last)!;
    tabStop.tabIndex = 0;
    if (document.documentElement.dataset.motion !== "reduced") {
      tabStop.animate({ scale: [1, 1.16, 1] }, 140);
    }
    return () => {
      tabStop.tabIndex = -1;
    };
  }, [last]);
  return (
    <div class="board-frame" ref={useFit(grid, last)} style={{ "--rows": grid.length }}>
      <div class={`board ${props.verdict}`}>
        <svg viewBox={`0 0 ${columns} ${grid.length}`} aria-hidden="true">
          <polyline points={ribbonPoints(path)} />
        </svg>
        <table
          ref={props.element}
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid pattern is a table
          role="grid"
          aria-label="Letters"
          aria-multiselectable
          aria-describedby="clue board-keys"
          {...useTracing(props)}
        >
          <tbody>{marks.map((special, row) => drawRow(row, special))}</tbody>
        </table>
      </div>
    </div>
  );
}

/** Preact skips an element that it has drawn before, so reusing them makes any grid cheap. */
function rowDrawer(grid: Grid): (row: number, marks: Record<number, Mark>) => JSX.Element {
  const drawn = new Map<string, { state: string; element: JSX.Element }>();
  const reuse = (name: string, state: string, draw: () => JSX.Element): JSX.Element => {
    if (drawn.get(name)?.state !== state) drawn.set(name, { state, element: draw() });
    return drawn.get(name)!.element;
  };
  return (row, marks) =>
    reuse(`${row}`, JSON.stringify(marks), () => (
      <tr key={row}>
        {grid[row]!.map((_, column) =>
          reuse(`${row} ${column}`, `${marks[column]}`, () =>
            tile(grid, { column, row }, marks[column]),
          ),
        )}
      </tr>
    ));
}

function tile(grid: Grid, cell: Cell, [classes, words]: Mark = ["", ""]): JSX.Element {
  const letter = grid[cell.row]![cell.column];
  return (
    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: in a grid, a td is a gridcell
    <td
      key={cell.column}
      class={`tile ${classes}`}
      data-row={cell.row}
      data-column={cell.column}
      tabIndex={-1}
      aria-selected={classes.startsWith("on")}
      aria-label={`${letter}${words}. ${place(grid, cell)}`}
    >
      {letter}
    </td>
  );
}

function place(grid: Grid, cell: Cell): string {
  const neighbours = DIRECTIONS.flatMap((direction) => {
    const { column, row } = stepFrom(cell, direction);
    const letter = grid[row]?.[column];
    return letter ? `${direction} ${letter}` : [];
  });
  return `Row ${cell.row + 1}, column ${cell.column + 1}. Neighbours: ${neighbours.join(", ")}`;
}
