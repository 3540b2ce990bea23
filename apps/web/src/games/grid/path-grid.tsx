import "./path-grid.css";
import type { Cell, Grid } from "@wordtangle/core";
import type { JSX } from "preact";
import { pathColour, ribbonPoints } from "./ribbon.ts";

/** A picture of a grid with paths through it, or with only the `active` one. */
export function PathGrid(props: {
  grid: Grid;
  paths: readonly (readonly Cell[] | null)[];
  label: string;
  /** The letters' language. */
  language?: string;
  active?: number | null;
}): JSX.Element {
  const { grid, active = null } = props;
  const columns = grid[0]!.length;
  const shown = props.paths.flatMap((path, index) =>
    path && (active === null || active === index) ? [{ path, index }] : [],
  );
  const indexOf = ({ column, row }: Cell): number => row * columns + column;
  const starts = new Set(shown.map(({ path }) => indexOf(path[0]!)));
  const colours: string[][] = [];
  for (const { path, index } of shown) {
    for (const at of path.map(indexOf)) colours[at] = [...(colours[at] ?? []), pathColour(index)];
  }
  return (
    <svg
      class="path-grid"
      viewBox={`0 0 ${columns} ${grid.length}`}
      role="img"
      aria-label={props.label}
      style={{ maxWidth: `${columns * 4.5}rem` }}
    >
      {shown.map(({ path, index }) => (
        <polyline
          key={`${index} ${active}`}
          points={ribbonPoints(path)}
          pathLength={1}
          stroke={pathColour(index)}
        />
      ))}
      {grid.flat().map((letter, at) => (
        <g
          key={at}
          lang={props.language}
          transform={`translate(${(at % columns) + 0.5} ${Math.floor(at / columns) + 0.5}) scale(.01)`}
        >
          {colours[at] ? (
            <Bead colours={colours[at]} start={starts.has(at)} />
          ) : (
            letter && <rect x={-43} y={-43} width={86} height={86} rx={20} />
          )}
          <text dy=".35em">{letter}</text>
        </g>
      ))}
    </svg>
  );
}

/** A tile on a path. One that several paths share has a slice in the colour of each. */
function Bead({ colours, start }: { colours: readonly string[]; start: boolean }): JSX.Element {
  return (
    <>
      {colours.map((colour, slice) => (
        <circle
          key={slice}
          r={19}
          stroke={colour}
          stroke-width={38}
          pathLength={colours.length}
          stroke-dasharray={slice === 0 ? undefined : `0 ${slice} 1 ${colours.length}`}
          transform="rotate(-45)"
        />
      ))}
      {start && <circle class="path-start" r={39} />}
    </>
  );
}
