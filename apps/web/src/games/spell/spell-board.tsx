import type { ComparedLetter, SpellMove, SpellPuzzle, SpellView } from "@wordtangle/core";
import { differenceOf } from "@wordtangle/core/internal";
import { spellLanguages } from "@wordtangle/io/internal/sets";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { interfaceLanguage } from "../../ui/words.ts";
import type { BoardPropsOf } from "../common/open-game.ts";
import { useApplause, usePlay } from "../common/use-play.ts";
import { SpellEnding } from "./spell-ending.tsx";
import { SpellQuestion } from "./spell-question.tsx";
import { lettersOf, WordTiles } from "./word-tiles.tsx";
import { placeOf, runOf } from "./wording.ts";

/** A run shows a bead for each word, up to this many. */
const MOST_BEADS = 5;
/** The latest words that stay under the field. */
const MOST_KEPT = 12;

/** A test of spelling. */
export default function SpellBoard(props: BoardPropsOf<"spell">): JSX.Element {
  const { puzzle } = props.playthrough;
  const play = usePlay<SpellMove, SpellMove, SpellView>(props.playthrough, props);
  const { view } = play;
  const languages = useMemo(() => spellLanguages(puzzle, interfaceLanguage()), []);
  // Of a word's alternatives, the one that the player wrote is the one to keep.
  const [chosen] = useState(() => new Map<string, readonly ComparedLetter[]>());
  const { marked, language } = view;
  if (marked?.right && !marked.why) chosen.set(marked.text, differenceOf(marked, language).word);
  const lastWord = view.status === "won" && play.move?.type !== "give-up" ? view : null;
  const applause = useApplause(lastWord);
  if (view.status !== "playing" && !applause.holds(lastWord)) {
    return <SpellEnding {...props} view={view} fresh={play.move !== null} languages={languages} />;
  }
  return (
    <SpellQuestion
      play={play}
      text={view.word === null ? "" : puzzle.words[view.word]!.text}
      languages={languages}
      keys={view.keys}
      place={placeOf(view)}
      title={props.title}
      takeFocus={props.takeFocus}
      tally={<Run length={view.run} />}
    >
      <div class="spell-kept">
        {keptWords(puzzle, view).map(([at, text]) => (
          <WordTiles
            key={at}
            letters={chosen.get(text) ?? lettersOf(text)}
            language={languages.answers}
            class="settling"
          />
        ))}
      </div>
    </SpellQuestion>
  );
}

/** The words that were right, the latest first, without any that is still to be written again. */
function keptWords({ words }: SpellPuzzle, { outcomes }: SpellView): [number, string][] {
  const isRight = (at: number): boolean => (outcomes[at] ?? "missed") !== "missed";
  const waiting = new Set(words.filter((_, at) => !isRight(at)).map(({ text }) => text));
  return words
    .flatMap(({ text }, at): [number, string][] => (waiting.has(text) ? [] : [[at, text]]))
    .slice(-MOST_KEPT)
    .reverse();
}

/** Gold beads on a thread, one for each word of the run. */
function Run({ length }: { length: number }): JSX.Element | null {
  if (length === 0) return null;
  const beads = Math.min(length, MOST_BEADS);
  return (
    <span class="spell-run">
      {length > 1 && runOf(length)}
      <span aria-hidden="true">
        {Array.from({ length: beads }, (_, at) => (
          <i key={length - beads + at} />
        ))}
      </span>
    </span>
  );
}
