import "./overlay.css";
import { type Cell, sameCell, type ThreadEvent, type ThreadView } from "@wordtangle/core";
import type { JSX } from "preact";
import { lazy } from "../../ui/lazy.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { placedAt } from "../grid/tiles.ts";

const DrawnOut = lazy(() => import("./drawn-out.tsx"), "playing");

const placed = (cell: Cell, at: number) => ({ ...placedAt(cell), "--at": at });

/** What lies over the tiles: the order of a hint's marks, and the last word as it leaves. */
export function Overlay(props: {
  view: ThreadView;
  /** What has just happened; nothing, in a game as it was opened. */
  event: ThreadEvent | undefined;
  marked: readonly Cell[];
}): JSX.Element {
  const { view, event } = props;
  const path = event?.type === "found" ? view.clues[event.clue]!.path : view.threadPath;
  // Fetched once play has begun, to be ready for the pull. Without it, the tiles only fall.
  const { value: canDraw } = useAsync(
    async () => event && DrawnOut.load().then(() => true),
    [!event],
  );
  const isDrawn = canDraw && event?.type === "pulled" && view.status === "playing";
  return (
    <div class="overlay" aria-hidden="true">
      {props.marked.map((cell, at) => (
        <small key={at} style={placed(cell, at)}>
          {at + 1}
        </small>
      ))}
      {isDrawn && <DrawnOut view={view} />}
      {!isDrawn && event && "fallen" in event && (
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
