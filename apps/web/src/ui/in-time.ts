import { t } from "./words.ts";

/** How long a request may hang before the player is told, in milliseconds. */
const PATIENCE = 10_000;

/** Settles as the request does, or fails when it has hung for too long. */
export function inTime<T>(request: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const late = new Error(t("Part of WordTangle could not be loaded. Check your connection."));
    setTimeout(reject, PATIENCE, late);
    // An `InputError`, which has `values`, names its own cause. A browser's error would not help.
    request.then(resolve, (error) => reject(error?.values ? error : late));
  });
}
