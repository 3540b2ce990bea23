import "../jumble.css";
import "./plain.css";
import { JUMBLE, type JumbleMove, type JumbleView, jumbleLetters } from "@wordtangle/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { say } from "../../../ui/say.ts";
import { t } from "../../../ui/words.ts";
import { ClueText } from "../../common/clue-text.tsx";
import { Controls } from "../../common/controls.tsx";
import { languagesOf } from "../../common/languages.ts";
import type { BoardPropsOf } from "../../common/open-game.ts";
import { asSentence, boardLabel, sizeOf, spelt, withHintKey } from "../../common/phrases.ts";
import { Ending } from "../../common/result.tsx";
import { Status } from "../../common/status.tsx";
import { Surface } from "../../common/surface.tsx";
import { type Play, TIME_TO_READ, useApplause, usePlay } from "../../common/use-play.ts";
import { useGlide } from "../use-glide.ts";
import { pressKey, usePicking } from "../use-picking.ts";
import { capital, narration } from "../wording.ts";
import { PlainRack } from "./plain-rack.tsx";

type Props = BoardPropsOf<"jumble">;

/** A plain Jumble: the letters are only put in order, and nothing is counted. */
export default function PlainBoard(props: Props): JSX.Element {
  const play = usePlay(props.playthrough, props);
  const { view } = play;
  const end = view.status === "playing" ? null : view;
  const applause = useApplause(end, view.status === "lost" ? TIME_TO_READ : undefined);
  if (!end || applause.holds(end)) return <Playing {...props} play={play} />;
  const outcome = asSentence(say(JUMBLE.narrate(view)));
  return props.ending ?? <Ending {...props} view={view} fresh={!!play.move} outcome={outcome} />;
}

function Playing(props: Props & { play: Play<JumbleMove, JumbleView> }): JSX.Element {
  const { playthrough } = props;
  const { view, moved, notice, play } = props.play;
  const { hint, lengths, language, status } = view;
  const letters = status === "lost" ? jumbleLetters(playthrough.puzzle).solution : view.letters;
  const picking = usePicking(playthrough, props.play);
  const { picked } = picking;
  const languages = useMemo(() => languagesOf(props, language, letters), []);

  const clue = view.clue || (lengths ? t("Find the phrase") : t("Find the word"));
  const capitals = letters.map((letter) => capital(letter, language));
  const arrangement = spelt(capitals, lengths);
  const news = notice || narration(view, playthrough.puzzle.scrambled);
  const isLeftToEnding = status !== "playing" && !props.ending;
  const advice =
    picked === null
      ? t("Drag a letter to its place, or tap two to swap them.")
      : t("Now tap the letter to swap it with.");
  const keys = t(
    "Type the word. Or go along the letters with the arrow keys: Shift takes one along, and Enter on two swaps them.",
  );
  return (
    <Surface
      class={`plain-jumble ${status}`}
      takeFocus={props.takeFocus}
      onKey={(event) => pressKey(event, picking)}
    >
      <section class="card center" aria-label={t("Clue")}>
        <h2 class="eyebrow">{t("Put the letters in order")}</h2>
        <p class="clue" dir="auto" lang={view.clue ? languages.clue(clue) : undefined}>
          <ClueText clue={clue} />
        </p>
      </section>
      <PlainRack
        {...useGlide(letters, props.play.move)}
        label={boardLabel(
          props.title,
          t("Letters. Clue: {clue}, {size}: {letters}", {
            clue,
            size: sizeOf(letters.length, lengths),
            letters: arrangement,
          }),
        )}
        letters={letters}
        writing={view}
        language={languages.answers}
        hinted={hint && (hint.kind === "letter" ? hint.position : hint.route[0]!.i)}
        picking={picking}
        playthrough={playthrough}
        onMove={(i, j) => play({ type: "step", step: { op: "move", i, j } }, { quiet: true })}
      />
      <Status
        play={props.play}
        shown={news || advice}
        spoken={() =>
          picked === null
            ? [moved && !hint && status === "playing" && `${arrangement}.`, !isLeftToEnding && news]
            : [t("Picked {letter}.", { letter: capitals[picked]! })]
        }
        advice={[!props.knowsKeys && withHintKey(keys, view.hintsOff)]}
      />
      <Controls
        canUndo={view.canUndo}
        hintsOff={view.hintsOff}
        quit={props.quit}
        hintLabel={hint?.kind === "letter" ? t("More help") : undefined}
        lesson={false}
        onUndo={picking.undo}
        onHint={picking.hint}
        onGiveUp={() => play({ type: "give-up" }, { quiet: true })}
      />
      <p class="muted center keys">{keys}</p>
    </Surface>
  );
}
