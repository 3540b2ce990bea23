import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "./problem.tsx";
import { sayError } from "./say.ts";

export interface Task {
  busy: boolean;
  /** Why the last piece of work failed, ready to draw. */
  problem: JSX.Element;
  run(work: () => Promise<unknown>): void;
}

/** Runs one piece of work at a time. */
export function useTask(): Task {
  const [{ busy, message }, setState] = useState({ busy: false, message: "" });
  return {
    busy,
    problem: <Problem>{message}</Problem>,
    async run(work) {
      if (busy) return;
      setState({ busy: true, message: "" });
      try {
        await work();
        setState({ busy: false, message: "" });
      } catch (error) {
        setState({ busy: false, message: sayError(error) });
      }
    },
  };
}
