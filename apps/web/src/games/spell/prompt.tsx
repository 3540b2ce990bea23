import type { SpellView } from "@wordtangle/core";
import type { Spoken } from "@wordtangle/io/internal/sets";
import type { JSX } from "preact";
import { SPEAKER_ICON } from "../../platform/speech.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";
import { ClueText } from "../common/clue-text.tsx";
import type { Prompting } from "./use-prompt.ts";
import { lettersOf, WordTiles } from "./word-tiles.tsx";

const SNAIL_ICON = "M2 19h14a4 4 0 0 0 4-4V9m0 0-2-3m2 3 2-3M10 19a6 6 0 1 1 6-6c0 4-6 5-6 0";
const EYE_ICON = "M2 12c5-9 15-9 20 0-5 9-15 9-20 0m10-3a3 3 0 1 0 .01 0";
/** A clue of more characters than this is set smaller. */
const LONG_CLUE = 44;

/** What asks for the word or, after a wrong attempt, how the two differ. */
export function Prompt(props: {
  difference?: SpellView["difference"];
  prompting: Prompting;
  languages: Spoken;
  onLook: () => void;
}): JSX.Element {
  const { difference, prompting, languages } = props;
  const { clue, say, looking } = prompting;
  const language = languages.answers;
  if (difference) {
    return (
      <div class="spell-difference">
        <WordTiles letters={difference.wrote} language={language} class="plain" />
        <WordTiles letters={difference.word} language={language} />
      </div>
    );
  }
  if (looking) return <WordTiles letters={lettersOf(looking)} language={language} class="look" />;
  const button = (icon: string, label: string, onClick: () => void, isMain = false) => (
    <button
      type="button"
      class={isMain ? "button primary" : "button"}
      title={label}
      onClick={onClick}
    >
      <Icon path={icon} />
      <span class={clue ? "unseen" : undefined}>{label}</span>
    </button>
  );
  return (
    <>
      {clue && (
        <p class={clue.length > LONG_CLUE ? "clue long" : "clue"} dir="auto" lang={languages.clues}>
          <ClueText clue={clue} />
        </p>
      )}
      {say && button(SPEAKER_ICON, t("Hear the word"), () => say(), true)}
      {say && button(SNAIL_ICON, t("Slowly"), () => say(true))}
      {prompting.byLooking && button(EYE_ICON, t("Look at the word"), props.onLook)}
    </>
  );
}
