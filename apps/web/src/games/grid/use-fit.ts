import type { Cell, Grid } from "@wordtangle/core";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useSize } from "../../ui/use-size.ts";

/** The sides of a tile, in pixels. Below the least a finger cannot hit one, so the grid scrolls. */
const LEAST = 26;
const MOST = 84;
/** Room for the ring round a tile at the edge. */
const MARGIN = 4;

/**
 * Sizes the tiles to the element that is given the result, and keeps `followed` in view. Container
 * units could do the sizing, but they restyle every tile on every move.
 */
export function useFit(
  grid: Grid,
  followed: Cell,
  most: number = MOST,
): RefObject<HTMLDivElement | null> {
  const frame = useSize(
    (element) => {
      const across = (element.offsetWidth - MARGIN) / grid[0]!.length;
      const size = Math.min(most, across, (element.offsetHeight - MARGIN) / grid.length);
      const { scrollHeight, clientHeight } = document.documentElement;
      const pageMoves = scrollHeight > clientHeight + 1 || (visualViewport?.scale ?? 1) > 1.01;
      element.style.setProperty("--size", `${Math.max(LEAST, Math.floor(size))}px`);
      element.toggleAttribute("data-scrolls", size < LEAST);
      // Wherever a swipe could mean "scroll", it means nothing else, unless an author is drawing.
      const pans = size < LEAST || (pageMoves && !element.closest("[data-draws]"));
      element.toggleAttribute("data-pans", pans);
    },
    [grid.length, grid[0]!.length],
  );
  useLayoutEffect(() => {
    const element = frame.current!;
    if (!element.hasAttribute("data-scrolls")) return;
    // scrollIntoView would move the page too. Two tiles either side are kept in sight.
    const nearest = (scrolled: number, at: number, room: number): number => {
      const edge = Math.min(2.5 * LEAST, room / 2);
      const middle = (at + 0.5) * LEAST;
      return Math.min(middle - edge, Math.max(scrolled, middle + edge - room));
    };
    element.scrollTo(
      nearest(element.scrollLeft, followed.column, element.clientWidth),
      nearest(element.scrollTop, followed.row, element.clientHeight),
    );
  }, [followed]);
  return frame;
}
