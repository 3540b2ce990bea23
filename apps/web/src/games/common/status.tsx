import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { dialogsClosed } from "../../ui/dialogs-closed.ts";
import type { Play } from "./use-play.ts";

/** Speech waits this long, in milliseconds, so that it follows what is said of the focus. */
const SETTLE = 150;

/** A screen reader ignores a message that is the same as the last, so they end in these by turns. */
const UNHEARD = "\u00a0\u202f";

/**
 * The line under a board. A screen reader is told `spoken` in its place, as one piece of text: it
 * runs the parts of a live region together.
 */
export function Status(props: {
  play: Pick<Play<unknown, unknown>, "turn" | "saving">;
  shown: string;
  /** Said whenever it changes, and again on each turn. */
  spoken: readonly (string | false)[];
  /** Each of these is said only once, however long it is shown. */
  advice: readonly (string | false)[];
}): JSX.Element {
  const { turn, saving } = props.play;
  const region = useRef<HTMLParagraphElement>(null);
  const told = useRef({ count: 0, news: "", advice: new Set<string | false>() }).current;
  const spoken = props.spoken.filter(Boolean).join(" ");
  // A region that a dialog uncovers is read again, perhaps on top of the next message. So it is
  // emptied then, and told afresh.
  const closed = dialogsClosed.use();
  useLayoutEffect(() => region.current!.replaceChildren(), [closed]);
  const news = `${closed} ${turn} ${spoken}`;
  const tell = (): void => {
    const advice = props.advice.filter((each) => !told.advice.has(each));
    for (const each of advice) told.advice.add(each);
    const text = [news !== told.news && spoken, ...advice].filter(Boolean).join(" ");
    // Changed in place, or a screen reader may hear of both the new node and its words.
    const node = region.current!.firstChild ?? region.current!.appendChild(new Text());
    if (text || !spoken) node.nodeValue = text && text + UNHEARD[told.count++ % 2];
    told.news = news;
  };
  useEffect(() => {
    // A board that is embedded in a page stays quiet until the player comes to it.
    if (saving || (turn === 0 && !document.hasFocus())) return;
    const timer = setTimeout(() => region.current && tell(), SETTLE);
    return () => clearTimeout(timer);
  }, [news, props.advice.join(), saving]);
  return (
    <div class="message">
      <p aria-hidden="true">{props.shown}</p>
      <p ref={region} class="unseen" role="status" />
    </div>
  );
}
