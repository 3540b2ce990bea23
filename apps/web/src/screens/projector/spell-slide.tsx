import "./spell-slide.css";
import type { SetWord, SpellPrompt } from "@wordtangle/core";
import { spelledForm, spokenAnswer } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { Prompt } from "../../games/spell/prompt.tsx";
import { usePrompt } from "../../games/spell/use-prompt.ts";
import { lettersOf, WordTiles } from "../../games/spell/word-tiles.tsx";
import { t } from "../../ui/words.ts";
import { ReadAloud } from "../set/read-aloud.tsx";
import type { Spoken } from "../set/wording.ts";

/** A word of a test on the whiteboard: its prompt, which gives no length, and then its tiles. */
export function SpellSlide(props: {
  prompt: SpellPrompt;
  words: readonly SetWord[];
  at: number;
  answered: boolean;
  languages: Spoken;
}): JSX.Element {
  const { prompt, words, at, answered, languages } = props;
  const { text, clue } = words[at]!;
  const language = languages.answers;
  const asked = usePrompt({ prompt, clue, retype: answered }, text, language, `${at} ${answered}`);
  const prompting = answered ? { ...asked, clue, say: null, byLooking: false, looking: "" } : asked;
  return (
    <div class="slide-text spell-slide" aria-live="polite">
      <h2>{t("Word {round} of {rounds}", { round: at + 1, rounds: words.length })}</h2>
      <div class="slide-line">
        <Prompt prompting={prompting} languages={languages} onLook={asked.look} />
      </div>
      <div class="spell-slide-answer">
        {answered && (
          <>
            <WordTiles letters={lettersOf(text)} language={language} class="settling gold" />
            <div class="slide-line">
              <p
                class={spelledForm(text) === text ? "unseen" : undefined}
                dir="auto"
                lang={language}
              >
                {text}
              </p>
              <ReadAloud
                label={t("Hear the answer")}
                text={spokenAnswer(text, language)}
                language={language}
              />
            </div>
          </>
        )}
      </div>
    </div>
  );
}
