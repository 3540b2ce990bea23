import "./jumble.css";
import { applyStep, type JumbleMove, type JumbleView, stepSources } from "@wordtangle/core";
import { enumeration, shownLetters } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { lazy } from "../../ui/lazy.tsx";
import { t } from "../../ui/words.ts";
import { ClueText } from "../common/clue-text.tsx";
import { Controls } from "../common/controls.tsx";
import { languagesOf } from "../common/languages.ts";
import type { BoardPropsOf } from "../common/open-game.ts";
import { boardLabel, sizeOf, spelt, withHintKey } from "../common/phrases.ts";
import { Status } from "../common/status.tsx";
import { Surface } from "../common/surface.tsx";
import { type Play, useApplause, usePlay } from "../common/use-play.ts";
import { LetterRow } from "./letters.tsx";
import { OperationPicker } from "./operations.tsx";
import { Rack } from "./rack.tsx";
import { useGlide } from "./use-glide.ts";
import { pressKey, usePicking } from "./use-picking.ts";
import { capital, describeStep, nameLetter, newsOf, tip } from "./wording.ts";

const Ending = lazy(() => import("./jumble-ending.tsx"));
const Plain = lazy(() => import("./plain/plain-board.tsx"), "spelling");

type Props = BoardPropsOf<"jumble">;

/** A game of Jumble. */
export default function JumbleBoard(props: Props): JSX.Element {
  return props.playthrough.puzzle.plain ? <Plain {...props} /> : <Full {...props} />;
}

function Full(props: Props): JSX.Element {
  const play = usePlay(props.playthrough, props);
  const { view } = play;
  const win = view.status === "won" ? view : null;
  return useApplause(win).holds(win) || view.status === "playing" ? (
    <Playing {...props} play={play} />
  ) : (
    <Ending {...props} view={view} fresh={play.move !== null} />
  );
}

function Playing(props: Props & { play: Play<JumbleMove, JumbleView> }): JSX.Element {
  const { playthrough, coach } = props;
  const { view, moved, notice, turn, play } = props.play;
  const { letters, hint, lengths, par, bestFound } = view;
  const picking = usePicking(playthrough, props.play);
  const { picked, step } = picking;
  const languages = useMemo(() => languagesOf(props, view.language, letters), []);
  const script = { language: languages.answers, direction: view.direction, lengths };

  // Shift+Tab only moves the focus.
  const followKeys = (event: KeyboardEvent): void =>
    picking.hold(event.key === "Tab" ? null : event);
  const onKey = (event: KeyboardEvent): boolean => {
    followKeys(event);
    return pressKey(event, picking, { Backspace: picking.undo });
  };

  const next = hint?.kind === "step" ? hint.route[0]! : null;
  const hinted = hint?.kind === "letter" ? [hint.position] : next ? [next.i, next.j] : [];
  const clue =
    view.clue ??
    (lengths
      ? t("Find the phrase")
      : t("Find the {letters}-letter word", { letters: letters.length }));
  const size = enumeration(letters.length, view);
  const playing = view.status === "playing";
  const advice = playing ? (coach?.() ?? tip(view, picking, props.teach)) : "";
  const reply = picking.thinking ? t("Looking for the shortest way…") : notice;
  const result = newsOf(view, playthrough.puzzle.scrambled);
  const preview =
    step && t("Preview: {move}", { move: describeStep(letters, step, view.language) });
  // A voice would read a small "a" as a word.
  const spell = (row: readonly string[]): string =>
    spelt(
      shownLetters(view, row).map((letter) => capital(letter, view.language)),
      lengths,
    );
  const spoken = (): string[] => {
    if (step) return [`${preview}.`, `${spell(applyStep(letters, step))}.`];
    if (picking.thinking && moved && !hint) return [reply, `${spell(letters)}.`];
    if (reply) return [reply];
    if (picked !== null)
      return [t("Picked {letter}.", { letter: nameLetter(letters, picked, view.language) })];
    if (!moved || hint) return [moved || turn === 0 ? result : ""];
    return [`${spell(letters)}.`, result, t("Attempts: {attempts}.", { attempts: view.attempts })];
  };
  const keys = withHintKey(
    t(
      "The arrow keys go along the letters, and Enter picks one. Tab leads to the operations. Backspace undoes.",
    ),
    view.hintsOff,
  );
  return (
    <Surface
      class={`jumble ${view.status}`}
      takeFocus={props.takeFocus}
      onKey={onKey}
      onKeyUp={followKeys}
      onLeave={() => picking.hold(null)}
    >
      <section class="card jumble-clue" aria-label={t("Clue")}>
        <p class="clue">
          <bdi lang={view.clue ? languages.clue(clue) : undefined}>
            <ClueText clue={clue} />
          </bdi>
          {/\D/.test(size) && ` (${size})`}
        </p>
        <dl>
          <Score name={t("attempts")} value={view.attempts} />
          <Score name={par === null ? t("best found") : t("par")} value={par ?? bestFound} />
          <Score name={t("hints")} value={view.hintsOff ? null : view.hintsUsed} />
        </dl>
      </section>
      <div class="jumble-table">
        <Rack
          {...useGlide(letters, props.play.move)}
          {...script}
          label={boardLabel(
            props.title,
            t("Letters. Clue: {clue}, {size}: {letters}", {
              clue,
              size: sizeOf(letters.length, lengths),
              letters: spell(letters),
            }),
          )}
          letters={letters}
          hinted={hinted}
          picking={picking}
          onHeld={() => props.play.notify(t("That was only a preview. Tap the letter to play it."))}
        />
        <div class={step ? "preview" : "preview idle"}>
          <LetterRow
            {...script}
            key={letters.join("")}
            solution={view.solution}
            letters={letters}
            sources={step ? stepSources(letters, step) : undefined}
            picked={picked}
          />
          <p class="eyebrow" aria-hidden="true">
            {preview ?? "\u00a0"}
          </p>
        </div>
      </div>
      <Status
        play={props.play}
        shown={reply || result || advice}
        // The closing panel tells of the win.
        spoken={() => (playing ? spoken() : [])}
        advice={[par !== null && t("Par: {par}.", { par }), advice, keys]}
      />
      <OperationPicker
        operations={view.operations}
        value={picking.operation}
        onChange={picking.setOperation}
      />
      <Controls
        canUndo={view.canUndo}
        hintsOff={view.hintsOff}
        quit={props.quit}
        hintLabel={hint?.kind === "letter" ? t("More help") : undefined}
        lesson={Boolean(coach)}
        onUndo={picking.undo}
        onHint={picking.hint}
        onGiveUp={() => play({ type: "give-up" })}
      />
    </Surface>
  );
}

function Score({ name, value }: { name: string; value: number | null }): JSX.Element | null {
  return value === null ? null : (
    <div>
      <dt class="eyebrow">{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}
