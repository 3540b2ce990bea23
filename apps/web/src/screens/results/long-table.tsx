import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWindowEvents } from "../../ui/use-window-events.ts";

/** A class's worth of rows is drawn whole, so that the browser can search it. */
const MOST_DRAWN_WHOLE = 40;
/** Rows come and go this many at a time. It is even, so that each keeps its stripe. */
const STEP = 4;
/** The share of the window's height that the table's frame may take. */
const FRAME = 0.8;
/** A row with one line of text, in pixels. Guessing it right saves laying the table out twice. */
const USUAL_ROW = 32;

/** A table that scrolls both ways. Of many rows, it draws only those in sight, and all to print. */
export function LongTable<Row>(props: {
  label: string;
  class?: string;
  head: ComponentChildren;
  foot?: ComponentChildren;
  rows: readonly Row[];
  /** Draws a `tr`, which must be given `place` as its `aria-rowindex`. */
  row: (row: Row, place: number) => JSX.Element;
  /** Opens at the last column. */
  atEnd?: boolean;
}): JSX.Element {
  const { rows } = props;
  const frame = useRef<HTMLElement>(null);
  const [first, setFirst] = useState(0);
  const [height, setHeight] = useState(USUAL_ROW);
  const [printing, setPrinting] = useState(false);
  useWindowEvents(["beforeprint", "afterprint"], ({ type }) => setPrinting(type === "beforeprint"));
  const isLong = rows.length > MOST_DRAWN_WHOLE && !printing;
  const inSight = STEP * (Math.ceil((FRAME * innerHeight) / height / STEP) + 2);
  const from = isLong ? Math.max(0, Math.min(first, rows.length - (rows.length % STEP) - STEP)) : 0;
  const to = isLong ? Math.min(rows.length, from + inSight) : rows.length;
  // Every row is made as tall as the tallest seen, so that scrolling can be counted in rows.
  useLayoutEffect(() => {
    if (!isLong) return;
    const drawn = frame.current!.querySelectorAll<HTMLElement>("tbody tr[aria-rowindex]");
    setHeight(Math.max(...[...drawn].map((row) => row.offsetHeight)));
  }, [rows, from, isLong]);
  useLayoutEffect(() => {
    if (props.atEnd) frame.current!.scrollLeft = document.dir === "rtl" ? -1e6 : 1e6;
  }, []);
  const onScroll = (): void => {
    const passed = Math.floor(frame.current!.scrollTop / height / STEP);
    if (isLong) setFirst(STEP * Math.max(0, passed - 1));
  };
  const gap = (count: number): JSX.Element | false =>
    isLong && <tbody aria-hidden="true" class="gap" style={{ height: `${count * height}px` }} />;
  return (
    <section
      ref={frame}
      class={["class-table", props.class, isLong && "long"].filter(Boolean).join(" ")}
      style={{ "--row": `${height}px` }}
      aria-label={props.label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard
      tabIndex={0}
      onScroll={onScroll}
    >
      <table aria-rowcount={rows.length + (props.foot ? 2 : 1)}>
        <thead>
          <tr aria-rowindex={1}>{props.head}</tr>
        </thead>
        {gap(from)}
        <tbody>{rows.slice(from, to).map((row, at) => props.row(row, from + at + 2))}</tbody>
        {gap(rows.length - to)}
        {props.foot && (
          <tfoot>
            <tr aria-rowindex={rows.length + 2}>{props.foot}</tr>
          </tfoot>
        )}
      </table>
    </section>
  );
}
