import type { GameSet } from "@wordtangle/core";
import { readSetCode } from "@wordtangle/io/sets";
import type { JSX } from "preact";
import { ErrorPage } from "../../ui/page.tsx";
import { sayError } from "../../ui/say.ts";
import { useAsync } from "../../ui/use-async.ts";
import { useFixedLanguage } from "../../ui/use-fixed-language.ts";

/** Draws the set that a code holds, in the set's own language, or says why it cannot be read. */
export function WithSet(props: {
  code: string;
  draw: (set: GameSet) => JSX.Element;
}): JSX.Element | null {
  const { value: set, error } = useAsync(async () => readSetCode(props.code), []);
  const worded = useFixedLanguage(set?.settings.locale);
  if (error) return <ErrorPage message={sayError(error)} />;
  return set && worded ? props.draw(set) : null;
}
