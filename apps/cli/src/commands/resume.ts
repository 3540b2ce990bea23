import { PROGRAM } from "../launch.ts";
import { ANSWER_IS_NO, type Modes, warn } from "../output.ts";
import { Table } from "../table.ts";

export async function resume(modes: Modes): Promise<void> {
  const table = new Table(modes);
  const [latest] = await table.progress.unfinished();
  if (latest) {
    await table.play(latest);
    table.close();
  } else {
    warn(`There is no unfinished game. Try: ${PROGRAM} daily`);
    process.exitCode = ANSWER_IS_NO;
  }
}
