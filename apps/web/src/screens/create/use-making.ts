import { useLayoutEffect, useState } from "preact/hooks";
import type { Draft } from "./draft.ts";
import { update } from "./draft-store.ts";
import { make, type Tally } from "./maker.ts";

/** A pause in typing, in milliseconds, after which the games are made again. */
const PAUSE = 300;

/** How the making of a stale draft's games is going. */
export interface Making {
  readonly tally?: Tally;
  /** Why it stopped short. */
  readonly problem?: string;
  readonly cancelled?: boolean;
  cancel(): void;
  retry(): void;
}

/** Keeps the games in step with the table and the options. */
export function useMaking(draft: Draft): Making {
  const [state, setState] = useState<Omit<Making, "cancel" | "retry">>({});
  const [attempt, setAttempt] = useState(0);
  const [controller, setController] = useState<AbortController>();
  useLayoutEffect(() => {
    setState({});
    if (!draft.stale) return;
    const job = new AbortController();
    setController(job);
    const start = async (): Promise<void> => {
      try {
        const report = (tally: Tally): void => setState({ tally });
        const { made, suggestions } = await make(draft, report, job.signal);
        const rows = draft.rows.map((row) => ({ ...row, suggestion: suggestions[row.id] }));
        // An edit can land between the end of the job and the redraw that would have stopped it.
        update((now) => (sameJob(now, draft) ? { ...now, rows, made, stale: false } : now));
      } catch (error) {
        if (!job.signal.aborted) setState({ problem: (error as Error).message });
      }
    };
    const timer = setTimeout(start, draft.made ? PAUSE : 0);
    job.signal.addEventListener("abort", () => clearTimeout(timer));
    return () => job.abort();
  }, [draft.stale, draft.rows, draft.title, draft.layout, attempt]);
  return {
    ...state,
    cancel() {
      controller?.abort();
      setState({ cancelled: true });
    },
    retry: () => setAttempt(attempt + 1),
  };
}

function sameJob(a: Draft, b: Draft): boolean {
  return a.rows === b.rows && a.title === b.title && a.layout === b.layout;
}
