import type { KeptGame } from "@wordtangle/io";
import { openShareCode } from "@wordtangle/io/internal/progress";
import { progress } from "../../platform/progress.ts";
import { solver } from "../../platform/workers/solver.ts";

/** The game of a share code, with a Jumble's par worked out off the main thread. */
export function openCode(code: string): Promise<KeptGame> {
  return openShareCode(progress, code, { makeJumble: (options) => solver("makeJumble", options) });
}
