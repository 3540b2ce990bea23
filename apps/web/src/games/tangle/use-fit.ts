import type { Cell, Grid } from "@wordtangle/core";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { tileAt } from "./use-board-keys.ts";

/** The sides of a tile, in pixels. Below the least a finger cannot hit one, so the grid scrolls. */
const LEAST = 26;
const MOST = 84;
/** Room for the ring round a tile at the edge. */
const MARGIN = 4;

/**
 * Sizes the tiles to the element that is given the result, and keeps `followed` in view. Container
 * units could do the sizing, but they restyle every tile on every move.
 */
export function useFit(grid: Grid, followed: Cell): RefObject<HTMLDivElement | null> {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = frame.current!;
    const fit = (): void => {
      const across = (element.offsetWidth - MARGIN) / grid[0]!.length;
      const size = Math.min(MOST, across, (element.offsetHeight - MARGIN) / grid.length);
      element.style.setProperty("--size", `${Math.max(LEAST, Math.floor(size))}px`);
      element.toggleAttribute("data-scrolls", size < LEAST);
    };
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    return () => observer.disconnect();
  }, [grid]);
  useLayoutEffect(() => {
    if (!frame.current!.hasAttribute("data-scrolls")) return;
    tileAt(frame.current!.querySelector("table"), followed)?.scrollIntoView({
      block: "nearest",
      inline: "nearest",
    });
  }, [followed]);
  return frame;
}
