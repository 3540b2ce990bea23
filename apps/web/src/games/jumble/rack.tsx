import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../ui/words.ts";
import { breakAfter, columnsFor, Face, offset, type Script, useWidth } from "./letters.tsx";
import { CLICK_DELAY, SLACK, withoutGestures } from "./pressing.ts";
import type { Picking } from "./use-picking.ts";

/** A finger that stays down this long, in milliseconds, is holding and not tapping. */
const HOLD = 400;

interface RackProps extends Script {
  /** Said when the focus arrives, so it should hold the clue. */
  readonly label: string;
  readonly letters: readonly string[];
  /** Where each letter was before the last move, which it glides from. */
  readonly sources: readonly number[];
  /** Changes with each move, to start the glide afresh. */
  readonly turn: number;
  readonly hinted: readonly number[];
  readonly picking: Picking;
  /** A second letter was held for its preview, and let go. */
  onHeld(): void;
}

/** The letters to play with: click two, drag one to another, or use the keyboard. */
export function Rack(props: RackProps): JSX.Element {
  const { letters, picking, direction } = props;
  const { picked, aim, choose, pick } = picking;
  const rack = useWidth();
  const press = useRef({
    from: -1,
    x: 0,
    y: 0,
    downAt: 0,
    dragging: false,
    /** When the last drag or hold ended. The click that follows it is ignored. */
    spentAt: -CLICK_DELAY,
    /** The letter whose preview was left showing. A press on it plays, however slow. */
    previewed: null as number | null,
  }).current;
  const [pull, setPull] = useState<string>();
  const [tabStop, setTabStop] = useState(0);
  const columns = columnsFor(letters.length);
  if (picked === null) press.previewed = null;

  const positionAt = ({ clientX, clientY }: PointerEvent): number | null => {
    const button = document.elementFromPoint(clientX, clientY)?.closest("button");
    const position = [...rack.current!.children].indexOf(button!);
    return position < 0 ? null : position;
  };
  const release = (): void => {
    Object.assign(press, { from: -1, dragging: false });
    setPull(undefined);
  };
  const onPointerMove = (event: PointerEvent): void => {
    aim(positionAt(event));
    const [x, y] = [event.clientX - press.x, event.clientY - press.y];
    if (press.from < 0 || !event.buttons || (!press.dragging && Math.hypot(x, y) < SLACK)) return;
    if (!press.dragging) rack.current!.setPointerCapture(event.pointerId);
    press.dragging = true;
    // With a letter picked already, sliding only tries out other targets.
    if (picked !== null && picked !== press.from) return;
    pick(press.from);
    setPull(`translate(${x}px, ${y}px)`);
  };
  const onPointerUp = (event: PointerEvent): void => {
    const position = positionAt(event);
    const onSecond = press.from >= 0 && picked !== null && picked !== press.from;
    const held = event.pointerType !== "mouse" && event.timeStamp - press.downAt > HOLD;
    const lingered = onSecond && (held || (press.dragging && position !== press.from));
    if (lingered || press.dragging) {
      press.spentAt = event.timeStamp;
      if (lingered && (position === null || position !== press.previewed)) {
        press.previewed = position;
        props.onHeld();
      } else if (position === null) pick(null);
      else if (position !== picked) choose(position, event);
    }
    release();
  };
  const onKeyDown = (event: KeyboardEvent, at: number): void => {
    const rightwards = direction === "rtl" ? -1 : 1;
    const to = {
      ArrowLeft: at - rightwards,
      ArrowRight: at + rightwards,
      ArrowUp: at - columns,
      ArrowDown: at + columns,
      Home: 0,
      End: letters.length - 1,
    }[event.key];
    if (to !== undefined) rack.current!.querySelectorAll("button")[to]?.focus();
    else if (event.key !== "Enter") return;
    else if (!event.repeat) choose(at, event);
    event.preventDefault();
  };

  return (
    <div
      ref={rack}
      class="letters rack"
      // In a toolbar a screen reader passes the arrow keys on, and says each letter.
      role="toolbar"
      aria-label={props.label}
      dir={direction ?? "ltr"}
      style={{ "--columns": columns }}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onPointerCancel={release}
      onPointerLeave={() => aim(press.previewed)}
      {...withoutGestures(press)}
    >
      {letters.map((letter, at) => (
        <button
          key={at}
          type="button"
          class={`${breakAfter(at, props.lengths)} ${at === picking.step?.j ? "aimed" : ""}`}
          tabIndex={at === tabStop ? 0 : -1}
          aria-pressed={at === picked}
          onPointerDown={({ button, isPrimary, clientX: x, clientY: y, timeStamp }) => {
            if (button !== 0 || !isPrimary) return;
            Object.assign(press, { from: at, x, y, downAt: timeStamp, spentAt: -CLICK_DELAY });
            aim(at);
          }}
          onClick={(event) => event.timeStamp - press.spentAt > CLICK_DELAY && choose(at, event)}
          onFocus={() => {
            setTabStop(at);
            aim(at);
          }}
          onKeyDown={(event) => onKeyDown(event, at)}
        >
          <span
            key={props.turn}
            class={props.sources[at] === at ? undefined : "gliding"}
            style={{
              ...offset(at, props.sources[at]!, letters.length),
              transform: at === picked ? pull : undefined,
            }}
          >
            <Face
              letter={letter}
              language={props.language}
              class={`${at === picked ? "picked" : ""} ${props.hinted.includes(at) ? "hinted" : ""}`}
            />
          </span>
          <small>
            <span aria-hidden="true">{at}</span>
            <span class="unseen">
              {props.hinted.includes(at)
                ? t("position {at}, hinted", { at })
                : t("position {at}", { at })}
            </span>
          </small>
        </button>
      ))}
    </div>
  );
}
