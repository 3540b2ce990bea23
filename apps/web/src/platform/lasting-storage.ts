import { deviceNotes } from "./notes.ts";

/** The warnings about games and about lists are dismissed separately. */
const TOLD = { games: "wordtangle-told-of-erasure", lists: "wordtangle-told-of-list-erasure" };
type Kept = keyof typeof TOLD;

let asked: Promise<boolean> | undefined;

/** Says whether the browser agrees. Some ask the player, so call it once there is something to keep. */
export async function askToKeepSaves(): Promise<boolean | undefined> {
  // Plain http has no such request.
  asked ??= navigator.storage?.persist?.().catch(() => false);
  return asked;
}

/** Asks the browser to keep the saves, and says whether it might still erase them. */
export async function isAtRisk(): Promise<boolean> {
  return !(await askToKeepSaves()) && !matchMedia("(display-mode: standalone)").matches;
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
