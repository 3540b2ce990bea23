import { useRef, useState } from "preact/hooks";
import { CLICK_DELAY, SLACK, withoutGestures } from "../pressing.ts";

/** A letter that is being dragged. */
interface Drag {
  readonly from: number;
  /** The slot that it would drop into. */
  readonly to: number;
  /** How far it has been pulled, as a CSS translation. */
  readonly pull: string;
  /** The arrangement that it began in. A drop stays in sight until its move is drawn. */
  readonly turn: number;
}

/** The slot whose middle is nearest, so that a letter need not be dropped exactly. */
function nearest(slots: readonly HTMLElement[], { clientX, clientY }: PointerEvent): number {
  const distances = slots.map((slot) => {
    const { x, y, width, height } = slot.getBoundingClientRect();
    return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
  });
  return distances.indexOf(Math.min(...distances));
}

/** Drags one of some slots' letters to another. The `handlers` go on the element around them. */
export function useDragging(
  slots: () => HTMLElement[],
  turn: number,
  onDrop: (from: number, to: number) => void,
) {
  const [drag, setDrag] = useState<Drag | null>(null);
  const press = useRef({ from: -1, x: 0, y: 0, dragging: false, endedAt: -CLICK_DELAY }).current;
  const release = (): void => void Object.assign(press, { from: -1, dragging: false });
  return {
    drag: drag?.turn === turn ? drag : null,
    /** The last move was a drop, so the letters are in their places already. */
    isDropped: drag !== null && turn - drag.turn <= 1,
    wasDragged: (click: Event): boolean => click.timeStamp - press.endedAt < CLICK_DELAY,
    press(from: number, { button, isPrimary, clientX: x, clientY: y }: PointerEvent): void {
      if (button === 0 && isPrimary) Object.assign(press, { from, x, y, endedAt: -CLICK_DELAY });
    },
    handlers: {
      onPointerMove(event: PointerEvent): void {
        const [x, y] = [event.clientX - press.x, event.clientY - press.y];
        if (press.from < 0 || !event.buttons || !event.isPrimary) return;
        if (!press.dragging && Math.hypot(x, y) < SLACK) return;
        if (!press.dragging) (event.currentTarget as Element).setPointerCapture(event.pointerId);
        press.dragging = true;
        setDrag({ from: press.from, to: nearest(slots(), event), pull: `${x}px ${y}px`, turn });
      },
      onPointerUp(event: PointerEvent): void {
        if (!event.isPrimary) return;
        if (press.dragging) {
          const to = nearest(slots(), event);
          press.endedAt = event.timeStamp;
          if (to === press.from) setDrag(null);
          else onDrop(press.from, to);
        }
        release();
      },
      onPointerCancel(): void {
        release();
        setDrag(null);
      },
      ...withoutGestures(press),
    },
  };
}
