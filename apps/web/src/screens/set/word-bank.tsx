import { type SetRun, wordBank } from "@wordtangle/core";
import { spokenAnswer, unusedInBank } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useVoice } from "../../platform/speech.ts";
import { t } from "../../ui/words.ts";

/** The answers to choose from, each crossed off once it is used. A tap says one. */
export function WordBank(props: {
  run: SetRun;
  game: number;
  language: string;
}): JSX.Element | null {
  const { run, game, language } = props;
  const { set } = run;
  const bank = useMemo(() => wordBank(set, game), [set, game]);
  const speak = useVoice(language);
  if (bank.length === 0) return null;
  const left = unusedInBank(set, game, run.outcomes());
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long bank scrolls, also by keyboard
    <ul class="word-bank" aria-label={t("Word bank")} tabIndex={0}>
      {bank.map((word) => {
        const Text = left.has(word) ? "span" : "s";
        const text = (
          <Text dir="auto" lang={language}>
            {word}
          </Text>
        );
        return (
          <li key={word}>
            {speak ? (
              <button type="button" onClick={() => speak(spokenAnswer(word, language))}>
                {text}
              </button>
            ) : (
              text
            )}
            {!left.has(word) && <span class="unseen"> {t("(used)")}</span>}
          </li>
        );
      })}
    </ul>
  );
}
