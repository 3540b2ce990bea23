const TOLD = "wordtangle-told-of-erasure";
let asked: Promise<boolean> | undefined;

function wasTold(): boolean {
  try {
    return localStorage.getItem(TOLD) !== null;
  } catch {
    // Where nothing can be stored, the player has had a warning of that.
    return true;
  }
}

/**
 * Asks the browser not to erase the saves, and says whether the player has yet to hear that it
 * might. Some browsers put the question to the player, so call it once there is something to keep.
 */
export async function mayBeErased(): Promise<boolean> {
  // Plain http has no such request.
  asked ??= navigator.storage?.persist?.().catch(() => false);
  return !(await asked) && !wasTold() && !matchMedia("(display-mode: standalone)").matches;
}

/** Notes that the player has heard. */
export function noteToldOfErasure(): void {
  try {
    localStorage.setItem(TOLD, "yes");
  } catch {
    // With storage full, they will hear again.
  }
}
