import { lstatSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";

const TEMPORARY = /^\.wordtangle-(\d+)-[a-z0-9]*\.tmp$/;
/** Release 1 added a number to the name of the save. */
const OLD_TEMPORARY = /^[a-z0-9]{14}\.json\.\d+$/;
/** No write takes this long, so the writer is gone even if another process now has its id. */
const LONGEST_WRITE = 3_600_000;

const cleared = new Set<string>();

/** A new name for a file that is being written. It tells which process is writing. */
export function temporaryName(): string {
  return `.wordtangle-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 sends nothing; it only asks whether the process is there.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Removes a file if it is a temporary one whose writer was killed. Never fails. */
export function clearIfAbandoned(folder: string, name: string): void {
  const writer = TEMPORARY.exec(name)?.[1];
  if (!writer && !OLD_TEMPORARY.test(name)) return;
  const path = join(folder, name);
  try {
    const killed = writer && !isRunning(Number(writer));
    if (killed || Date.now() - lstatSync(path).mtimeMs > LONGEST_WRITE) rmSync(path);
  } catch {
    // It is gone already, or is not ours to remove.
  }
}

/** Clears what kills have left in a folder, the first time that this process writes there. */
export function clearAbandoned(folder: string): void {
  if (cleared.has(folder)) return;
  cleared.add(folder);
  try {
    for (const name of readdirSync(folder)) clearIfAbandoned(folder, name);
  } catch {
    // A folder may allow writing without allowing a listing.
  }
}
