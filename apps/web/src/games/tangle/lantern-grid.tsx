import "./lantern-grid.css";
import type { Cell, Grid, TangleView } from "@wordtangle/core";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../ui/words.ts";
import { LetterGrid, type LetterGridProps } from "../grid/letter-grid.tsx";
import { focusGrid, placedAt } from "../grid/tiles.ts";
import type { Mark } from "../grid/use-tiles.ts";

/** Marks each letter that shows as lit or dim. Without `lit`, all are lit. */
function shades(grid: Grid, lit?: readonly Cell[]): Mark[] {
  const marks: Mark[] = [];
  grid.forEach((letters, row) => {
    letters.forEach((letter, column) => {
      if (letter) marks.push([{ column, row }, lit ? "dim" : "lit"]);
    });
  });
  return [...marks, ...(lit ?? []).map((cell): Mark => [cell, "lit"])];
}

/**
 * The board by lantern. The view leaves out the dark letters, so this only adds the night. While a solved word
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
  // The focus reaches the next word's first tile before its letter does, and must not hear "Dark".
  const awaited: Mark[] = paused ? [[view.path[0]!, "", ""]] : [];
  // What a step would put at stake, on the tiles whose letters have already cost undos.
  const scarce = paused
    ? []
    : view.options.filter(({ letter }) => view.undos[letter]! < (light?.otherUndos ?? 0));
  return (
    <LetterGrid
      {...props}
      grid={grid}
      blank={t("Dark.|a tile")}
      traces={light ? [] : props.traces}
      // A step's tile is reached before the light moves, so the status line tells its neighbours.
      terse={Boolean(light)}
      marks={[...awaited, ...shades(grid, paused ? undefined : light?.lit), ...props.marks]}
      state={`${props.state} lantern ${light ? "" : "dawn"}`}
    >
      <div class="night">
        <i key={props.round} style={placedAt(path.at(-1)!)} />
      </div>
      {scarce.map(({ letter, ...cell }) => (
        <small
          key={cell.direction}
          class="spare"
          data-left={view.undos[letter]}
          style={placedAt(cell)}
          aria-hidden="true"
        >
          {view.undos[letter]}
        </small>
      ))}
    </LetterGrid>
  );
}
