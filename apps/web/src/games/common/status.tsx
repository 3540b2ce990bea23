import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { dialogsClosed } from "../../ui/dialogs-closed.ts";
import type { Play } from "./use-play.ts";

/** Speech waits this long, in milliseconds, so that it follows what is said of the focus. */
const SETTLE = 150;

/** A screen reader ignores a message that is the same as the last, so they end in these by turns. */
const SILENT_SPACES = "\u00a0\u202f";

/**
 * The line under a board. A screen reader is told `spoken` in its place, as one piece of text: it
 * runs the parts of a live region together.
 */
export function Status(props: {
  play: Pick<Play<unknown, unknown>, "turn" | "saving">;
  shown: string;
  /** Said whenever it changes, and again on each turn. It is asked for only after the paint. */
  spoken(): readonly (string | false)[];
  /** Each of these is said only once, however long it is shown. */
  advice?: readonly (string | false)[];
}): JSX.Element {
  const { turn, saving } = props.play;
  const region = useRef<HTMLParagraphElement>(null);
  const told = useRef({ count: 0, news: "", advice: new Set<string | false>() }).current;
  // A region that a dialog uncovers is read again, perhaps on top of the next message. So it is
  // emptied then, and told afresh.
  const closed = dialogsClosed.use();
  useLayoutEffect(() => region.current!.replaceChildren(), [closed]);
  const tell = (): void => {
    const spoken = props.spoken().filter(Boolean).join(" ");
    const news = `${closed} ${turn} ${spoken}`;
    const isNew = news !== told.news;
    const advice = props.advice?.filter((each) => each && !told.advice.has(each)) ?? [];
    if (!isNew && advice.length === 0) return;
    told.news = news;
    for (const each of advice) told.advice.add(each);
    const text = [isNew && spoken, ...advice].filter(Boolean).join(" ");
    // Changed in place, or a screen reader may hear of both the new node and its words.
    const node = region.current!.firstChild ?? region.current!.appendChild(new Text());
    node.nodeValue = text && text + SILENT_SPACES[told.count++ % 2];
  };
  useEffect(() => {
    // A board that is embedded in a page stays quiet until the player comes to it.
    if (saving || (turn === 0 && !document.hasFocus())) return;
    const timer = setTimeout(() => region.current && tell(), SETTLE);
    return () => clearTimeout(timer);
  });
  return (
    <div class="message">
      <p aria-hidden="true">{props.shown}</p>
      <p ref={region} class="unseen" role="status" />
    </div>
  );
}
