import { t } from "../../ui/words.ts";
import "./letter-grid.css";
import { type Cell, DIRECTIONS, type Grid, stepFrom } from "@wordtangle/core";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { pathColour, ribbonPoints } from "./ribbon.ts";
import { tileAt } from "./tiles.ts";
import { useFit } from "./use-fit.ts";
import { type Tracer, useTracing } from "./use-tracing.ts";

/** What is special about a tile: its classes, and the same as a sentence. */
export type Mark = readonly [cell: Cell, classes: string, words?: string];

interface LetterGridProps {
  readonly table: RefObject<HTMLTableElement | null>;
  /** An empty string is a cell with no tile. */
  readonly grid: Grid;
  readonly language?: string;
  /** Said when the focus arrives, so it should hold the clue. */
  readonly label: string;
  /** The id of the text that explains the keys. */
  readonly help: string;
  readonly path: readonly Cell[];
  /** Earlier paths, which stay faintly. */
  readonly traces?: readonly (readonly Cell[])[];
  readonly marks: readonly Mark[];
  /** A class for the whole grid: `correct` or `incorrect` colours the path. */
  readonly state?: string;
  readonly tracer: Tracer;
  /** Drawn over the tiles. */
  readonly children?: ComponentChildren;
}

const CORNER: Cell = { column: 0, row: 0 };

/** A grid of tiles to trace, and the ribbon through those that are selected. It is never mirrored. */
export function LetterGrid(props: LetterGridProps): JSX.Element {
  const { table, grid, path, traces = [], language } = props;
  const last = path.at(-1) ?? CORNER;
  useMarks(table, grid, [
    ...traces.flat().map((cell): Mark => [cell, "traced"]),
    ...props.marks,
    ...path.map(
      (cell, at): Mark =>
        cell === last
          ? [cell, "on last", t("Letter {number}, the last so far.", { number: at + 1 })]
          : [cell, "on", t("Letter {number}.", { number: at + 1 })],
    ),
  ]);
  useTabStop(table, last);
  // Preact skips a component that it has drawn before, but it goes through every plain element.
  const tiles = useMemo(() => <Tiles grid={grid} language={language} />, [grid]);
  const faint = useMemo(() => <Traces paths={traces} />, [traces.length]);
  return (
    <div class="board-frame" dir="ltr" ref={useFit(grid, last)} style={{ "--rows": grid.length }}>
      <div class={`board ${props.state ?? ""}`}>
        <svg viewBox={`0 0 ${grid[0]!.length} ${grid.length}`} aria-hidden="true">
          {faint}
          <polyline points={ribbonPoints(path)} />
        </svg>
        <table
          ref={table}
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid pattern is a table
          role="grid"
          aria-label={props.label}
          aria-multiselectable
          aria-describedby={props.help}
          {...useTracing(table, props.tracer)}
        >
          {tiles}
        </table>
        {props.children}
      </div>
    </div>
  );
}

function Traces({ paths }: { paths: readonly (readonly Cell[])[] }): JSX.Element {
  return (
    <g class="traces">
      {paths.map((path, at) => (
        <polyline key={at} points={ribbonPoints(path)} stroke={pathColour(at)} />
      ))}
    </g>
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
              // A screen reader says a cell's text in place of its label, but adds its description.
              aria-description={describePlace(grid, { column, row })}
            >
              {letter}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  );
}

/** The tiles are drawn once. A move then touches only those whose marks changed, on any grid. */
function useMarks(table: LetterGridProps["table"], grid: Grid, marks: readonly Mark[]): void {
  const shown = useRef({ grid, marks: new Map<number, Mark>() });
  useLayoutEffect(() => {
    const before = shown.current;
    const now = new Map(
      marks.map((mark) => [mark[0].row * grid[0]!.length + mark[0].column, mark]),
    );
    for (const [index, [cell]] of new Map([...before.marks, ...now])) {
      const [, classes = "", words] = now.get(index) ?? [];
      const [, oldClasses, oldWords] = before.marks.get(index) ?? [];
      if (classes === oldClasses && words === oldWords && grid === before.grid) continue;
      const tile = tileAt(table.current, cell)!;
      tile.className = `tile ${classes}`;
      tile.setAttribute("aria-selected", `${tile.matches(".on")}`);
      tile.setAttribute("aria-description", `${words ?? ""} ${describePlace(grid, cell)}`.trim());
    }
    shown.current = { grid, marks: now };
  });
}

function useTabStop(table: LetterGridProps["table"], cell: Cell): void {
  const stop = useRef<HTMLElement>(null);
  const move = (): HTMLElement => {
    if (stop.current) stop.current.tabIndex = -1;
    stop.current = tileAt(table.current, cell)!;
    stop.current.tabIndex = 0;
    return stop.current;
  };
  useLayoutEffect(() => void move(), []);
  // Done after the paint: changing the focused tile's tabindex makes Chromium restyle at once.
  useEffect(() => {
    const tile = move();
    if (!tile.closest("[data-motion=reduced]")) tile.animate({ scale: [1, 1.16, 1] }, 140);
  }, [cell]);
}

function describePlace(grid: Grid, cell: Cell): string {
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
    neighbours: neighbours.join(", "),
  });
}
