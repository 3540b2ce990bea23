import { deviceNotes } from "./notes.ts";

/** A player who has heard that games may be erased has heard nothing of lists. */
const TOLD = { games: "wordtangle-told-of-erasure", lists: "wordtangle-told-of-list-erasure" };
type Kept = keyof typeof TOLD;

let asked: Promise<boolean> | undefined;

/**
 * Asks the browser not to erase the saves, and says whether it still might. Some browsers put the
 * question to the player, so call it once there is something to keep.
 */
export async function isAtRisk(): Promise<boolean> {
  // Plain http has no such request.
  asked ??= navigator.storage?.persist?.().catch(() => false);
  return !(await asked) && !matchMedia("(display-mode: standalone)").matches;
}

/** `isAtRisk`, while the player has yet to hear of it. */
export async function mayBeErased(kept: Kept = "games"): Promise<boolean> {
  // Where storage is blocked, the player has had a warning of that.
  return (await isAtRisk()) && deviceNotes.read(TOLD[kept]) === null;
}

/** Notes that the player has heard. */
export function noteToldOfErasure(kept: Kept = "games"): void {
  deviceNotes.write(TOLD[kept], "yes");
}
