import { fillBlanks, type JumblePlaythrough, type JumbleView, stepSources } from "@wordtangle/core";
import { placeOfTyped } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../ui/words.ts";
import { Face, useWidth } from "../letters.tsx";
import type { Picking } from "../use-picking.ts";
import { useDragging } from "./use-dragging.ts";

/** A row has no more tiles than this, or they would be too small for a finger. */
const MOST_IN_A_ROW = 9;
/** The room that the gap between two words, or a sign, takes, as a part of a tile's. */
const GAP = 0.45;

/** How many tiles wide the rack is: the whole phrase if it fits, or else its longest word. */
function columnsOf(words: readonly (readonly unknown[])[]): number {
  const widths = words.map((word) =>
    word.reduce<number>((sum, part) => sum + (typeof part === "string" ? GAP : 1), 0),
  );
  const whole = widths.reduce((sum, width) => sum + GAP + width);
  if (whole < MOST_IN_A_ROW + 1) return whole;
  const longest = Math.max(...widths, MOST_IN_A_ROW - 2);
  return longest < MOST_IN_A_ROW + 1
    ? longest
    : Math.ceil(longest / Math.ceil(longest / MOST_IN_A_ROW));
}

/** Letters to put in order: drag one, tap two, carry one with Shift and an arrow, or type. */
export function PlainRack(props: {
  /** Said when the focus arrives, so it should hold the clue. */
  label: string;
  letters: readonly string[];
  /** Where each letter was before the last move, which it glides from. */
  sources: readonly number[];
  /** Changes with each move, to start the glide afresh. */
  turn: number;
  writing: JumbleView;
  language?: string;
  hinted: number | null;
  picking: Picking;
  playthrough: JumblePlaythrough;
  onMove(from: number, to: number): void;
}): JSX.Element {
  const { letters, writing, picking, playthrough, onMove } = props;
  const rack = useWidth();
  const slots = (): HTMLElement[] => [...(rack.current?.querySelectorAll("button") ?? [])];
  const [tabStop, setTabStop] = useState(0);
  const { drag, isDropped, wasDragged, press, handlers } = useDragging(
    slots,
    props.turn,
    (from, to) => {
      picking.pick(null);
      onMove(from, to);
    },
  );
  const isOver = writing.status !== "playing";

  const onKeyDown = (event: KeyboardEvent, at: number): void => {
    const { key, shiftKey, ctrlKey, metaKey } = event;
    const rightwards = writing.direction === "rtl" ? -1 : 1;
    const last = letters.length - 1;
    const to = { ArrowLeft: at - rightwards, ArrowRight: at + rightwards, Home: 0, End: last }[key];
    // Keys may come faster than moves are drawn.
    const typed = ctrlKey || metaKey ? null : placeOfTyped(playthrough, key, at);
    if (to !== undefined) {
      if (shiftKey && to !== at && letters[to]) onMove(at, to);
      slots()[to]?.focus();
    } else if (typed !== null) {
      picking.pick(null);
      if (typed !== at) onMove(typed, at);
      slots()[at + 1]?.focus();
    } else if (key === "Backspace") slots()[at - 1]?.focus();
    // A space that is typed between two words must not pick a letter.
    else if (key !== " " || !writing.lengths) return;
    event.preventDefault();
  };

  const places = slots();
  /** How far the slot `to` lies from the slot `from`. */
  const between = (from: number, to: number): string =>
    places[to]
      ? `${places[to].offsetLeft - places[from]!.offsetLeft}px ${places[to].offsetTop - places[from]!.offsetTop}px`
      : "0";
  // While a letter is dragged, the others make room for it.
  const order = drag && stepSources(letters, { op: "move", i: drag.from, j: drag.to });
  const tile = (letter: string, at: number): JSX.Element => {
    const isHeld = at === drag?.from;
    const shift = isHeld ? drag.pull : order ? between(at, order.indexOf(at)) : undefined;
    return (
      <button
        key={at}
        type="button"
        tabIndex={at === tabStop ? 0 : -1}
        aria-pressed={at === picking.picked}
        onPointerDown={(event) => isOver || press(at, event)}
        onClick={(event) => wasDragged(event) || picking.choose(at, event)}
        onFocus={() => setTabStop(at)}
        onKeyDown={(event) => onKeyDown(event, at)}
      >
        <span
          key={props.turn}
          class={isHeld ? "held" : isDropped ? undefined : "arriving"}
          style={{ translate: shift, "--from": between(at, props.sources[at]!) }}
        >
          <Face
            letter={letter}
            language={props.language}
            class={`${at === picking.picked || isHeld ? "picked" : ""} ${at === props.hinted ? "hinted" : ""}`}
          />
        </span>
        {at === props.hinted && <span class="unseen">{t("Hinted.")}</span>}
      </button>
    );
  };

  const words = fillBlanks(letters.map(tile), writing);
  return (
    <div
      {...handlers}
      ref={rack}
      class="plain-rack"
      // In a toolbar a screen reader passes the arrow keys on, and says each letter.
      role="toolbar"
      aria-label={props.label}
      dir={writing.direction ?? "ltr"}
      style={{ "--columns": columnsOf(words), "--gap": GAP }}
    >
      {words.map((word, at) => (
        <div key={at}>{word.map((part) => (typeof part === "string" ? <i>{part}</i> : part))}</div>
      ))}
    </div>
  );
}
