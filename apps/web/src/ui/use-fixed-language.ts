import { useLayoutEffect, useState } from "preact/hooks";
import { inTime } from "./in-time.ts";
import { loadLanguage, wishes } from "./language.ts";

/**
 * Holds the interface in a language, such as a set's, while the component is on the page. It gives
 * false until there is no more to wait for. A language that the app lacks changes nothing.
 */
export function useFixedLanguage(tag: string | undefined): boolean {
  const [settled, setSettled] = useState<string>();
  useLayoutEffect(() => {
    if (!tag) return;
    const settle = (): void => setSettled(tag);
    const before = wishes.fixed;
    wishes.fixed = tag;
    inTime(loadLanguage()).then(settle, settle);
    return () => {
      wishes.fixed = before;
      loadLanguage();
    };
  }, [tag]);
  return !tag || settled === tag;
}
