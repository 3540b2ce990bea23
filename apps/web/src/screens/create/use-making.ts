import type { SavedList } from "@wordtangle/io/library";
import { useLayoutEffect, useState } from "preact/hooks";
import { sayError } from "../../ui/say.ts";
import { make, type Tally } from "./maker.ts";
import { editing } from "./open-lists.ts";

/** A pause in typing, in milliseconds, after which the games are made again. */
const PAUSE = 300;

/** How the making of a stale list's games is going. */
export interface Making {
  readonly tally?: Tally;
  /** Why it stopped short. */
  readonly problem?: string;
  readonly cancelled?: boolean;
  cancel(): void;
  retry(): void;
}

/** Keeps the games in step with the table and the options. */
export function useMaking(list: SavedList): Making {
  const [state, setState] = useState<Omit<Making, "cancel" | "retry">>({});
  const [attempt, setAttempt] = useState(0);
  const [controller, setController] = useState<AbortController>();
  useLayoutEffect(() => {
    setState({});
    if (!list.stale) return;
    const opened = editing();
    const job = new AbortController();
    setController(job);
    const start = async (): Promise<void> => {
      try {
        const report = (tally: Tally): void => setState({ tally });
        const made = await make(list, report, job.signal);
        // An edit can land between the end of the job and the redraw that would have stopped it.
        const now = opened.list.get();
        if (sameJob(now, list)) opened.settle({ ...now, ...made });
      } catch (error) {
        if (!job.signal.aborted) setState({ problem: sayError(error) });
      }
    };
    const timer = setTimeout(start, list.made ? PAUSE : 0);
    job.signal.addEventListener("abort", () => clearTimeout(timer));
    return () => job.abort();
  }, [list.stale, list.rows, list.layout, attempt]);
  return {
    ...state,
    cancel() {
      controller?.abort();
      setState({ cancelled: true });
    },
    retry: () => setAttempt(attempt + 1),
  };
}

function sameJob(a: SavedList, b: SavedList): boolean {
  return a.rows === b.rows && a.layout === b.layout;
}
