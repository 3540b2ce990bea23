import { useLayoutEffect, useState } from "preact/hooks";

/** A value that outlives any one component. */
export interface SharedValue<T> {
  get(): T;
  set(value: T): void;
  /** A hook that gives the value, and redraws its component on each change. */
  use(): T;
}

/** Creates a `SharedValue`. */
export function sharedValue<T>(value: T): SharedValue<T> {
  const listeners = new Set<(change: object) => void>();
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const listener of listeners) listener({});
    },
    use() {
      const [, redraw] = useState({});
      const drawn = value;
      useLayoutEffect(() => {
        listeners.add(redraw);
        if (drawn !== value) redraw({});
        return () => void listeners.delete(redraw);
      }, []);
      return value;
    },
  };
}
