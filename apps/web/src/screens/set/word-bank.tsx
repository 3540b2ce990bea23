import { type SetRun, setWords, wordBank } from "@wordtangle/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useVoice } from "../../platform/speech.ts";
import { t } from "../../ui/words.ts";
import { classGame } from "./class-games.ts";
import { lowered, shownAnswer } from "./wording.ts";

/** The answers to choose from, each crossed off once it is used. A tap says one. */
export function WordBank(props: {
  run: SetRun;
  game: number;
  language: string;
}): JSX.Element | null {
  const { run, game, language } = props;
  const { set } = run;
  const [bank, words] = useMemo(() => [wordBank(set, game), setWords(set)] as const, [set, game]);
  const speak = useVoice(language);
  if (bank.length === 0) return null;
  const outcomes = run.outcomes();
  // Games of one word share a bank, where a word that comes twice is not used up until both are past.
  const isOneWord = (at: number): boolean => Boolean(classGame(set.games[at]!).oneWord);
  const sharesBank = (at: number): boolean =>
    at === game || (at > game && isOneWord(at) && isOneWord(game));
  const waiting = words.filter(
    (word, at) => sharesBank(word.game) && outcomes[at] === "not-reached",
  );
  const left = new Set(waiting.map((word) => shownAnswer(set, word)));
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
              <button type="button" onClick={() => speak(lowered(word, language))}>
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
