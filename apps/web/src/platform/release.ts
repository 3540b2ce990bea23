import { sharedValue } from "../ui/shared-value.ts";

/** Switches to a release that has been downloaded; `null` while there is none. */
export const update = sharedValue<(() => void) | null>(null);

/** Installs the app; `null` unless the browser has offered to. */
export const installer = sharedValue<(() => Promise<unknown>) | null>(null);

/** Every open tab holds a share of this lock, so that tabs can be counted. */
export const TAB_LOCK = "wordtangle-tab";
