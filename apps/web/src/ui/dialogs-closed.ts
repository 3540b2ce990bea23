import { sharedValue } from "./shared-value.ts";

/** Counts the dialogs that have been closed, so that a board can take back the focus and speak. */
export const dialogsClosed = sharedValue(0);
