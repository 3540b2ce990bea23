import { type Remote, remote } from "./remote.ts";
import type { SolverApi } from "./solver.worker.ts";
import SolverWorker from "./solver.worker.ts?worker";

/** Core's Jumble solver, off the main thread. */
export const solver: Remote<SolverApi> = remote(() => new SolverWorker());
