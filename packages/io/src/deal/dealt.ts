import { requireArgument } from "@wordtangle/core";
import type { SaveStore } from "../progress/save-store.ts";

/** The player that a game is dealt to. */
export interface DealtTo {
  /** The store of their saves. What has been dealt is noted there, under `dealt/`. */
  readonly store: SaveStore;
  /** Their own date, as YYYY-MM-DD. */
  readonly today: string;
  /** The default is random. The deal depends on the date and on earlier deals as well. */
  readonly seed?: string | number;
}

/** The words that a device has been dealt from each pack since that pack last ran out. */
type Dealt = Map<string, string[]>;

/** Reads the note. One that is missing or damaged costs only a repeat, so it reads as empty. */
export async function readDealt(store: SaveStore, pile: string): Promise<Dealt> {
  try {
    const [entry] = await store.entries(`dealt/${pile}/`);
    const packs: [string, unknown][] = JSON.parse(entry![1]);
    return new Map(packs.filter((pack): pack is [string, string[]] => Array.isArray(pack[1])));
  } catch {
    return new Map();
  }
}

/** Keeps the note, if the store will have it. */
export async function writeDealt(store: SaveStore, pile: string, dealt: Dealt): Promise<void> {
  await store.write(`dealt/${pile}/words.json`, JSON.stringify([...dealt])).catch(() => {});
}

/** Checks a deal's arguments for callers that the types do not check, and fills in the seed. */
export function checkedDevice(options: object, device: DealtTo): Required<DealtTo> {
  requireArgument(options, "options", "an object, which may be empty");
  requireArgument(device?.store, "device", "{ store, today }");
  return { ...device, seed: device.seed ?? Math.random() };
}
