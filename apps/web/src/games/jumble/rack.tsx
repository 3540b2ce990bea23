import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { columnsFor, offset } from "./letters.tsx";

/** A press becomes a drag after this many pixels. */
const SLACK = 8;
/** The click that follows a drag comes within this many milliseconds. */
const AFTER_DRAG = 100;

/** The keys that choose an operation. */
export type Modifiers = Pick<MouseEvent, "shiftKey" | "ctrlKey" | "metaKey">;

interface RackProps {
  readonly letters: readonly string[];
  /** Where each letter was before the last move, which it glides from. */
  readonly sources: readonly number[];
  /** Changes with each move, to start the glide afresh. */
  readonly turn: number;
  readonly picked: number | null;
  readonly target: number | null;
  readonly hinted: readonly number[];
  onPick(position: number | null): void;
  onAim(position: number | null): void;
  onChoose(position: number, modifiers: Modifiers): void;
}

/** The letters to play with: click two, drag one to another, or use the keyboard. */
export function Rack(props: RackProps): JSX.Element {
  const { letters, picked, onAim, onChoose, onPick } = props;
  const rack = useRef<HTMLFieldSetElement>(null);
  const press = useRef({ from: -1, x: 0, y: 0, dragging: false, droppedAt: -AFTER_DRAG }).current;
  const [pull, setPull] = useState<string>();
  const [tabStop, setTabStop] = useState(0);
  const columns = columnsFor(letters.length);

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
    onAim(positionAt(event));
    const [x, y] = [event.clientX - press.x, event.clientY - press.y];
    if (press.from < 0 || !event.buttons || (!press.dragging && Math.hypot(x, y) < SLACK)) return;
    if (!press.dragging) rack.current!.setPointerCapture(event.pointerId);
    press.dragging = true;
    // With a letter picked already, sliding only tries out other targets.
    if (picked !== null && picked !== press.from) return;
    onPick(press.from);
    setPull(`${x}px ${y}px`);
  };
  const onPointerUp = (event: PointerEvent): void => {
    if (press.dragging) {
      press.droppedAt = event.timeStamp;
      const position = positionAt(event);
      if (position === null) onPick(null);
      else if (position !== picked) onChoose(position, event);
    }
    release();
  };
  const onKeyDown = (event: KeyboardEvent, at: number): void => {
    const to = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at - columns,
      ArrowDown: at + columns,
      Home: 0,
      End: letters.length - 1,
    }[event.key];
    if (to !== undefined) (rack.current!.children[to] as HTMLElement | undefined)?.focus();
    else if (event.key !== "Enter") return;
    else if (!event.repeat) onChoose(at, event);
    event.preventDefault();
  };

  return (
    <fieldset
      ref={rack}
      class="letters rack"
      aria-label="Letters"
      style={{ "--columns": columns }}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onPointerCancel={release}
      onPointerLeave={() => onAim(null)}
    >
      {letters.map((letter, at) => (
        <button
          key={at}
          type="button"
          class={at === props.target ? "aimed" : undefined}
          tabIndex={at === tabStop ? 0 : -1}
          aria-pressed={at === picked}
          onPointerDown={(event) => {
            if (event.button !== 0 || !event.isPrimary) return;
            Object.assign(press, { from: at, x: event.clientX, y: event.clientY });
            press.droppedAt = -AFTER_DRAG;
            onAim(at);
          }}
          onClick={(event) => event.timeStamp - press.droppedAt > AFTER_DRAG && onChoose(at, event)}
          onFocus={() => {
            setTabStop(at);
            onAim(at);
          }}
          onKeyDown={(event) => onKeyDown(event, at)}
        >
          <span
            key={props.turn}
            class={props.sources[at] === at ? undefined : "gliding"}
            style={{
              ...offset(at, props.sources[at]!, letters.length),
              translate: at === picked ? pull : undefined,
            }}
          >
            <span
              class={`face ${at === picked ? "picked" : ""} ${props.hinted.includes(at) ? "hinted" : ""}`}
            >
              {letter}
            </span>
          </span>
          <small>
            <span class="unseen">position </span>
            {at}
            {props.hinted.includes(at) && <span class="unseen">, hinted</span>}
          </small>
        </button>
      ))}
    </fieldset>
  );
}
