import type { JSX } from "preact";
import { useState } from "preact/hooks";

/** A bar that shows how far a long job has got, from the first `show` until `end`. */
export function useProgress(label: string): {
  bar: JSX.Element | null;
  show(done: number, total: number): void;
  end(): void;
} {
  const [percent, setPercent] = useState<number>();
  // What follows the last counted step has no measure, so the bar then only shows that it is busy.
  const value = percent === 100 ? undefined : percent;
  const style = { flex: "none", width: "100%", accentColor: "var(--accent)" };
  return {
    bar:
      percent === undefined ? null : (
        <progress
          key={value === undefined}
          aria-label={label}
          max={100}
          value={value}
          style={style}
        />
      ),
    show: (done, total) => setPercent(Math.floor((100 * done) / total)),
    end: () => setPercent(undefined),
  };
}
