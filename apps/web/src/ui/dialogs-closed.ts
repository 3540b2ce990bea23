import { sharedValue } from "./shared-value.ts";

/** Counts the dialogs that have been closed, for whatever must mend itself after being covered. */
export const dialogsClosed = sharedValue(0);
