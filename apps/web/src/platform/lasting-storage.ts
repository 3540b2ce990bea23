/** A player who has heard that games may be erased has heard nothing of lists. */
const TOLD = { games: "wordtangle-told-of-erasure", lists: "wordtangle-told-of-list-erasure" };
type Kept = keyof typeof TOLD;

let asked: Promise<boolean> | undefined;

function wasTold(kept: Kept): boolean {
  try {
    return localStorage.getItem(TOLD[kept]) !== null;
  } catch {
    // Where nothing can be stored, the player has had a warning of that.
    return true;
  }
}

/**
 * Asks the browser not to erase the saves, and says whether the player has yet to hear that it
 * might. Some browsers put the question to the player, so call it once there is something to keep.
 */
export async function mayBeErased(kept: Kept = "games"): Promise<boolean> {
  // Plain http has no such request.
  asked ??= navigator.storage?.persist?.().catch(() => false);
  return !(await asked) && !wasTold(kept) && !matchMedia("(display-mode: standalone)").matches;
}

/** Notes that the player has heard. */
export function noteToldOfErasure(kept: Kept = "games"): void {
  try {
    localStorage.setItem(TOLD[kept], "yes");
  } catch {
    // With storage full, they will hear again.
  }
}
