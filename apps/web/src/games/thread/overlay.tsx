import { type Cell, sameCell, type ThreadEvent, type ThreadView } from "@wordtangle/core";
import type { JSX } from "preact";

const placed = ({ column, row }: Cell, at: number): Record<string, number> => ({
  "--column": column,
  "--row": row,
  "--at": at,
});

/** What lies over the tiles: the order of a hint's marks, and the last word as it falls away. */
export function Overlay(props: {
  view: ThreadView;
  /** What has just happened; nothing, in a game as it was opened. */
  event: ThreadEvent | undefined;
  marked: readonly Cell[];
}): JSX.Element {
  const { view, event } = props;
  const path = event?.type === "found" ? view.clues[event.clue]!.path : view.threadPath;
  return (
    <div class="overlay" aria-hidden="true">
      {props.marked.map((cell, at) => (
        <small key={at} style={placed(cell, at)}>
          {at + 1}
        </small>
      ))}
      {event && "fallen" in event && (
        <div key={view.events.length} class={event.type}>
          {path!.map((cell, at) => (
            <span
              key={at}
              class={event.fallen.some((other) => sameCell(other, cell)) ? "falls" : undefined}
              style={placed(cell, at)}
            >
              {view.tangle[cell.row]![cell.column]}
            </span>
          ))}
        </div>
      )}
    </div>
  );
}
