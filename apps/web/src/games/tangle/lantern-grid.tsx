import "./lantern-grid.css";
import type { Cell, Grid, TangleView } from "@wordtangle/core";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../ui/words.ts";
import {
  describePlace,
  LetterGrid,
  type LetterGridProps,
  type Mark,
} from "../grid/letter-grid.tsx";
import { cellOf, focusGrid, tileAt } from "../grid/tiles.ts";

const placed = ({ column, row }: Cell): Record<string, number> => ({
  "--column": column,
  "--row": row,
});

function shades(grid: Grid, lit?: readonly Cell[]): Mark[] {
  const litPlaces = new Set(lit?.map(({ column, row }) => `${column} ${row}`));
  return grid.flatMap((letters, row) =>
    letters.map((letter, column): Mark => {
      const cell = { column, row };
      if (!letter) return [cell, "dark", t("Dark.|a tile")];
      return [cell, !lit || litPlaces.has(`${column} ${row}`) ? "lit" : "dim"];
    }),
  );
}

/**
 * The board by lantern. The view is dark already, so this only sets the scene. While a solved word
 * is shown, it is all that is lit; after the last, everything is.
 */
export default function LanternGrid(
  props: LetterGridProps & { view: TangleView; paused: boolean; takeFocus?: boolean },
): JSX.Element {
  const { view, paused, table, path } = props;
  const { light } = view;
  const grid = (paused && light?.lastWord) || view.grid;
  useLayoutEffect(() => {
    // This may arrive after the rest of the board has looked for a tile to focus.
    if (props.takeFocus && !document.activeElement?.closest("button,a,dialog"))
      focusGrid(table.current);
  }, []);
  useLayoutEffect(() => {
    // A tile keeps its description while it has the focus, but a new round changes all around it.
    const cell = cellOf({ target: document.activeElement });
    if (cell)
      tileAt(table.current, cell)?.setAttribute("aria-description", describePlace(grid, cell));
  }, [props.round]);
  // What a step would put at stake, on the tiles whose letters have already cost undos.
  const scarce = paused
    ? []
    : view.options.filter(({ letter }) => view.undos[letter]! < (light?.otherUndos ?? 0));
  return (
    <LetterGrid
      {...props}
      grid={grid}
      traces={light ? [] : props.traces}
      marks={[...shades(grid, paused ? undefined : light?.lit), ...props.marks]}
      state={`${props.state} lantern ${light ? "" : "dawn"}`}
    >
      <div class="night">
        <i key={props.round} style={placed(path.at(-1)!)} />
      </div>
      {scarce.map(({ letter, ...cell }) => (
        <small
          key={cell.direction}
          class="spare"
          data-left={view.undos[letter]}
          style={placed(cell)}
          aria-hidden="true"
        >
          {view.undos[letter]}
        </small>
      ))}
    </LetterGrid>
  );
}
