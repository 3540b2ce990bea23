import { type Cell, sameCell } from "@wordtangle/core";
import { useRef } from "preact/hooks";
import { DOUBLE_TAP, isSecondTap } from "../../ui/slips.ts";
import { cellOf } from "./tiles.ts";

/** A drag takes a tile only this near its middle, in tiles: a wrong one may cost an undo. */
const REACH = 0.42;
/** A press that strays further than this, in tiles, is no longer a tap. */
const WOBBLE = 0.3;

/** A path that is being traced, which may be a move ahead of the screen. */
export interface Trace {
  readonly path: readonly Cell[];
  /** The tiles that can be added. */
  readonly options: readonly Cell[];
  /** Whether going back along the path is free, so that a drag or an arrow key may do it. */
  readonly retraces: boolean;
  /** A press on any tile but the last picks it, so that a drag can begin anywhere. */
  readonly restarts?: boolean;
  /** A drag ends when this changes, or it would run on into the next word. */
  readonly turn: number;
}

/** What a grid needs of its game. */
export interface Tracer {
  /** The path as it stands, or `null` while the game takes no input. */
  live(): Trace | null;
  /** A tile was chosen: to add, or by a clean tap on any other. */
  pick(cell: Cell, dragging?: boolean): void;
  /** Takes the last tile back. */
  back(): void;
  /** A drag has left its first tile. A game may begin the word afresh there. */
  begin?(cell: Cell): void;
  /** A drag has ended. */
  drop?(): void;
}

type PointerHandlers = Record<
  "onPointerDown" | "onPointerMove" | "onPointerUp" | "onPointerCancel",
  (event: PointerEvent) => void
> & { onClick(event: MouseEvent): void; onTouchMove(event: TouchEvent): void };

/**
 * Turns taps and drags into picks. A tile is added on the way down, so that it feels instant.
 * Anything that may cost something takes a clean tap of its own.
 */
export function useTracing(
  table: { readonly current: HTMLTableElement | null },
  { live, pick, back, begin, drop }: Tracer,
): PointerHandlers {
  const gesture = useRef({
    x: 0,
    y: 0,
    cell: { column: -1, row: -1 },
    turn: 0,
    tracing: false,
    dragged: false,
    /** The press has done its work, so the click that follows does none. */
    spent: false,
    endedAt: -DOUBLE_TAP,
  }).current;
  const among = (cells: readonly Cell[], cell: Cell): boolean =>
    cells.some((other) => sameCell(other, cell));
  const dragTo = ({ clientX, clientY }: PointerEvent, box: DOMRect): void => {
    const size = box.height / table.current!.rows.length;
    if (Math.hypot(clientX - gesture.x, clientY - gesture.y) > WOBBLE * size) gesture.spent = true;
    const x = (clientX - box.left) / size - 0.5;
    const y = (clientY - box.top) / size - 0.5;
    const cell = { column: Math.round(x), row: Math.round(y) };
    const reached = gesture.spent && Math.hypot(x - cell.column, y - cell.row) <= REACH;
    if (!reached || sameCell(cell, gesture.cell) || live()?.turn !== gesture.turn) return;
    if (!gesture.dragged) begin?.(gesture.cell);
    gesture.dragged = true;
    const trace = live()!;
    if (among(trace.options, cell)) pick(cell, true);
    else if (trace.retraces && among(trace.path.slice(-2, -1), cell)) back();
    else return;
    gesture.cell = cell;
  };

  return {
    onPointerDown(event) {
      const cell = cellOf(event);
      if (!cell || !event.isPrimary || event.button !== 0) return;
      const trace = live();
      // Where the grid or the page scrolls, a finger may have come down only to move it.
      const traces =
        trace && (event.pointerType === "mouse" || !table.current!.closest("[data-pans]"));
      const onEnd = traces && among(trace.path.slice(-1), cell);
      const adding =
        traces && !isSecondTap() && (trace.restarts ? !onEnd : among(trace.options, cell));
      Object.assign(gesture, {
        x: event.clientX,
        y: event.clientY,
        cell,
        turn: trace?.turn,
        tracing: traces && (trace.restarts || adding || onEnd),
        dragged: false,
        spent: adding || !trace,
      });
      if (adding) pick(cell);
    },

    onPointerMove(event) {
      if (!gesture.tracing || !event.isPrimary || !event.buttons) return;
      const box = table.current!.getBoundingClientRect();
      // A slow frame gathers several moves into one event, and the last may be past a tile.
      for (const point of [...(event.getCoalescedEvents?.() ?? []), event]) dragTo(point, box);
    },

    // Chromium takes a quick drag for a fling, though nothing scrolls, and spends the next tap on it.
    onTouchMove(event) {
      if (gesture.tracing && event.touches.length === 1) event.preventDefault();
    },

    onPointerUp({ timeStamp }) {
      if (gesture.tracing && gesture.dragged) drop?.();
      Object.assign(gesture, { tracing: false, endedAt: timeStamp });
    },

    onPointerCancel() {
      gesture.tracing = false;
    },

    // A screen reader may click with no press before it, so an old gesture must not swallow that.
    onClick(event) {
      const cell = cellOf(event);
      const done = gesture.spent && event.timeStamp - gesture.endedAt < DOUBLE_TAP;
      if (cell && !done && live()) pick(cell);
    },
  };
}
