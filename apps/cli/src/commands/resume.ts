import type { Modes } from "../output/modes.ts";
import { PROGRAM } from "../output/program.ts";
import { ANSWER_IS_NO, warn } from "../output/streams.ts";
import { Session } from "../play/session.ts";

export async function resume(modes: Modes): Promise<void> {
  const session = new Session(modes);
  const [latest] = await session.progress.unfinished();
  if (latest) {
    await session.play(latest);
    session.close();
  } else {
    warn(`There is no unfinished game. Try: ${PROGRAM} daily`);
    process.exitCode = ANSWER_IS_NO;
  }
}
