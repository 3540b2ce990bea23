import "./question.css";
import { type GameSet, setWords, wordBank } from "@wordtangle/core";
import {
  type ContestView,
  contestWords,
  shownAnswer,
  spokenAnswer,
} from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Prompt } from "../../games/spell/prompt.tsx";
import { usePrompt } from "../../games/spell/use-prompt.ts";
import { hush } from "../../platform/speech.ts";
import { useSize } from "../../ui/use-size.ts";
import { t } from "../../ui/words.ts";
import { BoardClue } from "../projector/board-clue.tsx";
import { ReadAloud } from "../set/read-aloud.tsx";
import { languagesIn } from "../set/wording.ts";
import { Slots } from "./slots.tsx";
import { TeamBoard, useTrace } from "./team-board.tsx";

const SMALLEST_SCALE = 0.4;

/** Shrinks the text until it fits, since a whiteboard cannot be scrolled from across the room. */
function fit(text: HTMLElement): void {
  for (let scale = 1; scale >= SMALLEST_SCALE; scale -= 0.05) {
    text.style.setProperty("--scale", String(scale));
    if (text.scrollHeight <= text.clientHeight && text.scrollWidth <= text.clientWidth) return;
  }
}

/** One word of a contest: its board, its clue, and its letters as far as they show. */
export function Question(props: {
  set: GameSet;
  view: ContestView;
  /** The answer is still hidden. */
  isOpen: boolean;
  onVerdict: (verdict: "right" | "wrong") => void;
}): JSX.Element {
  const { set, view, isOpen } = props;
  const words = useMemo(() => setWords(set), []);
  const [word, played] = [words[view.word]!, contestWords(set)[view.word]!];
  const languages = useMemo(() => languagesIn(set)(word.game), []);
  const trace = useTrace(played, view, props.onVerdict);
  const puzzle = set.games[word.game]!;
  const isSpelt = puzzle.kind === "spell";
  const asked = usePrompt(
    { prompt: isSpelt ? puzzle.prompt : "clue", clue: word.clue, retype: false },
    isSpelt && isOpen ? word.text : "",
    languages.answers,
    "once",
  );
  useEffect(() => hush, []);
  const text = useSize(fit, [isOpen, asked.looking, asked.clue]);
  const answer = shownAnswer(set, word);
  const linked = words.slice(0, view.word).filter(({ game }) => game === word.game);
  const listed = played.secret
    ? linked.map((each) => shownAnswer(set, each))
    : wordBank(set, word.game);
  const rows = played.asked.grid.length;
  return (
    <div class="question" data-rows={Math.min(rows, 2)}>
      {rows > 0 && (
        <TeamBoard word={played} trace={trace} isOpen={isOpen} language={languages.answers} />
      )}
      <div ref={text} class="question-text">
        <h2>{t("Word {round} of {rounds}", { round: view.word + 1, rounds: words.length })}</h2>
        <div class="question-line">
          {isSpelt ? (
            <Prompt prompting={asked} languages={languages} onLook={asked.look} />
          ) : (
            <BoardClue word={played} class="clue" language={languages.clues} />
          )}
        </div>
        <div class="question-line">
          <Slots
            word={played}
            letters={isOpen ? trace.letters : played.letters}
            answer={isOpen ? undefined : answer}
            language={languages.answers}
          />
          {(!isOpen || (set.settings.young && !isSpelt && !played.secret)) && (
            <ReadAloud
              label={t("Hear the word")}
              text={spokenAnswer(word.text, languages.answers)}
              language={languages.answers}
            />
          )}
        </div>
        {!isOpen && word.written && (
          <p class="question-written" dir="auto" lang={languages.answers}>
            {answer}
          </p>
        )}
        {isOpen && listed.length > 0 && (
          <ul
            aria-label={played.secret ? t("Words so far") : t("Word bank")}
            lang={languages.answers}
          >
            {listed.map((each, at) => (
              <li key={at} dir="auto">
                {each}
              </li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}
