import { type GameSet, type SetWord, wordBank } from "@wordtangle/core";
import { contestWords, shownAnswer, spokenAnswer } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { sizeOf } from "../../games/common/phrases.ts";
import { SayWord } from "../../games/common/say-word.tsx";
import { PathGrid } from "../../games/grid/path-grid.tsx";
import { useSize } from "../../ui/use-size.ts";
import { t } from "../../ui/words.ts";
import { ReadAloud } from "../set/read-aloud.tsx";
import type { Spoken } from "../set/wording.ts";
import { BoardClue, gridLabel } from "./board-clue.tsx";
import { SpellSlide } from "./spell-slide.tsx";

/** A clue of more characters than this is set smaller, to stay on the screen. */
const LONG_CLUE = 70;
const SMALLEST_PIXELS = 14;

/** Shrinks each line whose longest word would otherwise break. */
function keepWordsWhole(slide: HTMLElement): void {
  for (const line of slide.querySelectorAll<HTMLElement>("p, li")) {
    Object.assign(line.style, { fontSize: "", overflowWrap: "normal" });
    // A pixel is spared, since both widths are rounded.
    const scale = (line.clientWidth - 1) / line.scrollWidth;
    if (line.scrollWidth > line.clientWidth) {
      const size = Number.parseFloat(getComputedStyle(line).fontSize);
      line.style.fontSize = `${Math.max(SMALLEST_PIXELS, Math.floor(size * scale))}px`;
    }
    line.style.overflowWrap = "";
  }
}

interface SlideProps {
  set: GameSet;
  words: readonly SetWord[];
  at: number;
  answered: boolean;
  languages: Spoken;
}

/** One word on the whiteboard. */
export function Slide(props: SlideProps): JSX.Element {
  const puzzle = props.set.games[props.words[props.at]!.game]!;
  if (puzzle.kind === "spell") return <SpellSlide {...props} prompt={puzzle.prompt} />;
  return <BoardSlide {...props} />;
}

/** A word with its game's letters, its clue and, once it is shown, its answer. */
function BoardSlide(props: SlideProps): JSX.Element {
  const { set, words, at, answered, languages } = props;
  const word = words[at]!;
  const shown = contestWords(set)[at]!;
  const { grid, path } = answered ? shown.answered : shown.asked;
  const first = words.findIndex(({ game }) => game === word.game);
  const answer = shownAnswer(set, word);
  const spoken = spokenAnswer(word.text, languages.answers);
  const earlier = words.slice(first, at).map((each) => shownAnswer(set, each));
  const bank = wordBank(set, word.game);
  const text = useSize(keepWordsWhole, [at, answered, languages.clues, languages.answers]);
  return (
    <div class="slide" data-one-row={grid.length === 1 || undefined}>
      <div class={set.settings.lowerCase ? "slide-grid lower" : "slide-grid"}>
        <PathGrid
          grid={grid}
          paths={[...Array(at - first).fill(null), path]}
          language={languages.answers}
          label={gridLabel(grid)}
        />
      </div>
      <div ref={text} class="slide-text">
        <div aria-live="polite">
          <h2>
            {t("Word {word} of {words} · {size}", {
              word: at + 1,
              words: words.length,
              size: sizeOf(shown.letters.length, word.lengths),
            })}
          </h2>
          <div class="slide-line">
            <BoardClue
              word={shown}
              class={word.clue.length > LONG_CLUE ? "slide-clue long" : "slide-clue"}
              language={languages.clues}
            />
          </div>
          <div class="slide-line slide-answer">
            {!answered && set.settings.young && !shown.secret && (
              <SayWord text={spoken} language={languages.answers} isQuiet />
            )}
            {answered && (
              <>
                <p dir="auto" lang={languages.answers}>
                  {answer}
                </p>
                <ReadAloud
                  label={t("Hear the answer")}
                  text={spoken}
                  language={languages.answers}
                />
              </>
            )}
          </div>
        </div>
        <ul
          aria-label={bank.length > 0 ? t("Word bank") : t("Words so far")}
          lang={languages.answers}
        >
          {(bank.length > 0 ? bank : earlier).map((text, place) => (
            <li key={place} dir="auto">
              {bank.length > 0 && earlier.includes(text) ? <s>{text}</s> : text}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
