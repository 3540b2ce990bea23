import { type Cell, sameCell, type TangleView } from "@wordtangle/core";
import { useRef } from "preact/hooks";

/** A drag takes a tile only this near its middle, in tiles: a wrong one may cost an undo. */
const REACH = 0.42;
/** A press that strays further than this, in tiles, is no longer a tap. */
const WOBBLE = 0.3;
/** A finger that lands again this soon, in milliseconds, has bounced. */
const BOUNCE = 350;

/** What the board needs of the game. */
export interface Tracer {
  /** The game as it stands, which may be a move ahead of the screen. */
  live(): TangleView;
  /** Adds a tile, or undoes the last one. */
  pick(cell: Cell): void;
}

type Handler = (event: PointerEvent) => void;

/** The cell of the tile that an event happened on. */
export function cellOf({ target }: Event): Cell | null {
  const tile = (target as Element).closest<HTMLElement>("[data-row]");
  return tile && { column: Number(tile.dataset.column), row: Number(tile.dataset.row) };
}

/**
 * Turns taps and drags into picks. A tile is added on the way down, so that it feels instant.
 * Dragging back undoes only where that is free: a limited undo takes a clean tap of its own.
 */
export function useTracing({ live, pick }: Tracer) {
  const gesture = useRef({
    x: 0,
    y: 0,
    tracing: false,
    spent: false,
    round: 0,
    endedAt: 0,
  }).current;
  const isOption = (cell: Cell): boolean => live().options.some((option) => sameCell(option, cell));

  const onPointerDown: Handler = (event) => {
    const cell = cellOf(event);
    if (!cell || !event.isPrimary || event.button !== 0) return;
    const { path, round, undo } = live();
    const { clientX: x, clientY: y } = event;
    const bounced =
      event.pointerType !== "mouse" &&
      undo !== "free" &&
      event.timeStamp - gesture.endedAt < BOUNCE &&
      Math.hypot(x - gesture.x, y - gesture.y) < (event.target as Element).clientWidth / 2;
    // On a grid that scrolls, a finger may have come down only to pan.
    const panning =
      event.pointerType !== "mouse" && (event.target as Element).closest("[data-scrolls]");
    const adding = !bounced && !panning && isOption(cell);
    const tracing = adding || sameCell(cell, path.at(-1)!);
    Object.assign(gesture, { x, y, round, tracing, spent: adding || bounced });
    if (adding) pick(cell);
  };

  const onPointerMove: Handler = (event) => {
    const { grid, path, round, undo } = live();
    // A drag ends with its word, or it would run on into the next.
    if (!gesture.tracing || !event.isPrimary || !event.buttons || round !== gesture.round) return;
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const size = box.width / grid[0]!.length;
    if (Math.hypot(event.clientX - gesture.x, event.clientY - gesture.y) > WOBBLE * size) {
      gesture.spent = true;
    }
    if (!gesture.spent) return;
    const x = (event.clientX - box.left) / size - 0.5;
    const y = (event.clientY - box.top) / size - 0.5;
    const cell = { column: Math.round(x), row: Math.round(y) };
    if (Math.hypot(x - cell.column, y - cell.row) > REACH) return;
    if (isOption(cell)) pick(cell);
    else if (undo === "free" && sameCell(cell, path.at(-2)!)) pick(path.at(-1)!);
  };

  const onPointerUp: Handler = ({ timeStamp }) => {
    Object.assign(gesture, { tracing: false, endedAt: timeStamp });
  };

  // A screen reader may click with no press before it, so an old gesture must not swallow that.
  const onClick = (event: MouseEvent): void => {
    const cell = cellOf(event);
    if (cell && !(gesture.spent && event.timeStamp - gesture.endedAt < BOUNCE)) pick(cell);
  };

  return { onPointerDown, onPointerMove, onPointerUp, onClick };
}
