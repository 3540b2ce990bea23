import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sayError } from "./say.ts";

/** Runs one piece of work at a time, and gives the message of its failure to draw. */
export function useTask(): {
  busy: boolean;
  problem: JSX.Element | null;
  run(work: () => Promise<unknown>): void;
} {
  const [{ busy, message }, setState] = useState({ busy: false, message: "" });
  return {
    busy,
    problem: message ? (
      <p class="problem" role="alert">
        {message}
      </p>
    ) : null,
    run(work) {
      if (busy) return;
      setState({ busy: true, message: "" });
      work().then(
        () => setState({ busy: false, message: "" }),
        (error) => setState({ busy: false, message: sayError(error) }),
      );
    },
  };
}
