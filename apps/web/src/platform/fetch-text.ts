import { inTime } from "../ui/in-time.ts";

/** One of the app's own files, or `null` if the request fails or hangs. */
export function fetchText(path: string, cache?: RequestCache): Promise<string | null> {
  const text = fetch(path, { cache }).then((response) => (response.ok ? response.text() : null));
  return inTime(text).catch(() => null);
}
