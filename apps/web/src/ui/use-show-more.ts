import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * For a button that lengthens a list, and may then be gone. Put `list` on the rows' parent and call
 * `showMore` on a press: the first control of the first new row then takes the focus.
 */
export function useShowMore<List extends HTMLElement>(
  lengthen: () => void,
  shown: number,
): { list: RefObject<List | null>; showMore(): void } {
  const list = useRef<List>(null);
  const firstNew = useRef<number | null>(null);
  useLayoutEffect(() => {
    if (firstNew.current === null) return;
    list.current?.children[firstNew.current]?.querySelector<HTMLElement>("a, button")?.focus();
    firstNew.current = null;
  }, [shown]);
  const showMore = (): void => {
    firstNew.current = shown;
    lengthen();
  };
  return { list, showMore };
}
