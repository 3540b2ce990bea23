import "./jumble.css";
import { applyStep, type JumbleMove, type JumbleView, stepSources } from "@wordtangle/core";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { lazy } from "../../ui/lazy.tsx";
import { t } from "../../ui/words.ts";
import { Controls } from "../common/controls.tsx";
import { languagesOf } from "../common/languages.ts";
import type { BoardPropsOf } from "../common/open-game.ts";
import { sizeOf, spelt } from "../common/phrases.ts";
import { Status, Surface } from "../common/surface.tsx";
import { type Play, useApplause, usePlay } from "../common/use-play.ts";
import { LetterRow, matchSources } from "./letters.tsx";
import { OperationPicker } from "./operations.tsx";
import { Rack } from "./rack.tsx";
import { usePicking } from "./use-picking.ts";
import { describeStep, newsOf, tip } from "./wording.ts";

const Ending = lazy(() => import("./jumble-ending.tsx"));

type Props = BoardPropsOf<"jumble">;

/** A game of Jumble. */
export default function JumbleBoard(props: Props): JSX.Element {
  const play = usePlay(props.playthrough, props);
  const { view } = play;
  const win = view.status === "won" ? view : null;
  return useApplause(win).holds(win) || view.status === "playing" ? (
    <Playing {...props} play={play} />
  ) : (
    <Ending {...props} view={view} fresh={play.move !== null} />
  );
}

/** Where each letter was before the last move, and a number that changes with each. */
function useGlide({ view, move }: Play<JumbleMove, JumbleView>): {
  sources: number[];
  turn: number;
} {
  const { letters } = view;
  const last = useRef({ letters, turn: 0 });
  const word = letters.join("");
  return useMemo(() => {
    const { letters: was, turn } = last.current;
    last.current = { letters, turn: turn + 1 };
    const played = move?.type === "step" && applyStep(was, move.step).join("") === word;
    return { sources: played ? stepSources(was, move.step) : matchSources(was, letters), turn };
  }, [word]);
}

function Playing(props: Props & { play: Play<JumbleMove, JumbleView> }): JSX.Element {
  const { playthrough, coach } = props;
  const { view, notice, play } = props.play;
  const { letters, hint, lengths, par, bestFound } = view;
  const picking = usePicking(playthrough, props.play);
  const { picked, step } = picking;
  const languages = useMemo(() => languagesOf(props, view.language, letters), []);
  const script = { language: languages.answers, direction: view.direction, lengths };

  const onKey = (event: KeyboardEvent): boolean => {
    // Shift+Tab only moves the focus.
    picking.hold(event.key === "Tab" ? null : event);
    const action = { Escape: picking.drop, Backspace: picking.undo, "?": picking.hint }[event.key];
    if (!event.repeat) action?.();
    return action !== undefined;
  };

  const next = hint?.kind === "step" ? hint.route[0]! : null;
  const hinted = hint?.kind === "letter" ? [hint.position] : next ? [next.i, next.j] : [];
  const clue =
    view.clue ??
    (lengths
      ? t("Find the phrase")
      : t("Find the {letters}-letter word", { letters: letters.length }));
  const playing = view.status === "playing";
  const advice = playing ? (coach?.() ?? tip(view, picked !== null, props.teach)) : "";
  const news = picking.thinking
    ? t("Looking for the shortest way…")
    : notice || newsOf(view, playthrough.puzzle.scrambled);
  // The standing advice would otherwise be read out ahead of the result of every move.
  const heardAlready = view.attempts > 0 && !coach;
  const preview =
    step && t("Preview: {move}", { move: describeStep(letters, step, view.language) });
  return (
    <Surface
      class={`jumble ${view.status}`}
      takeFocus={props.takeFocus}
      onKey={onKey}
      onKeyUp={(event) => picking.hold(event.key === "Tab" ? null : event)}
      onLeave={() => picking.hold(null)}
    >
      <section class="card jumble-clue" aria-label={t("Clue")}>
        <p class="clue">
          <bdi lang={view.clue ? languages.clue(clue) : undefined}>{clue}</bdi>
          {lengths && ` (${lengths.join(", ")})`}
        </p>
        <dl>
          <Score name={t("attempts")} value={view.attempts} />
          <Score name={par === null ? t("best found") : t("par")} value={par ?? bestFound} />
          <Score name={t("hints")} value={view.hintsOff ? null : view.hintsUsed} />
        </dl>
      </section>
      <div class="jumble-table">
        <Rack
          {...useGlide(props.play)}
          {...script}
          label={t("Letters. Clue: {clue}, {size}: {letters}", {
            clue,
            size: sizeOf(letters.length, lengths),
            letters: spelt(letters, lengths),
          })}
          letters={letters}
          hinted={hinted}
          picking={picking}
          onHeld={() => props.play.notify(t("That was only a preview. Tap the letter to play it."))}
        />
        <div class={step ? "preview" : "preview idle"}>
          <LetterRow
            {...script}
            key={letters.join("")}
            letters={letters}
            sources={step ? stepSources(letters, step) : undefined}
            picked={picked}
          />
          <p class="eyebrow" aria-hidden="true">
            {preview ?? "\u00a0"}
          </p>
        </div>
        <p class="unseen" role="status">
          {step && `${preview}. ${spelt(applyStep(letters, step), lengths)}.`}
        </p>
      </div>
      <Status
        shown={news || advice}
        spoken={
          // The closing panel tells of the win.
          playing
            ? [
                news || (heardAlready ? "" : advice),
                `${spelt(letters, lengths)}.`,
                t("Attempts: {attempts}.", { attempts: view.attempts }),
              ]
            : []
        }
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
