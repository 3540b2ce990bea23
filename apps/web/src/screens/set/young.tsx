import "./young.css";
import type { SetRun } from "@wordtangle/core";
import { spokenAnswer, stickerOf, wordsToSay } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { SayWord } from "../../games/common/say-word.tsx";
import { t } from "../../ui/words.ts";

/** Says each word to a young reader as it comes, and again at a press. */
export function HearWord({ run, language }: { run: SetRun; language: string }): JSX.Element {
  const text = wordsToSay(run)
    .map((word) => spokenAnswer(word.text, language))
    .join(". ");
  return <SayWord text={text} language={language} />;
}

/** What a young reader gets for reaching the end. */
export function Sticker({ run }: { run: SetRun }): JSX.Element | null {
  const sticker = stickerOf(run);
  if (!sticker) return null;
  return (
    <figure class="sticker">
      <span>{sticker}</span>
      <figcaption>{t("A sticker for you!")}</figcaption>
    </figure>
  );
}
