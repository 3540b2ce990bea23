import "./jumble.css";
import {
  applyStep,
  formatStep,
  formatTarget,
  type JumbleMove,
  type JumblePlaythrough,
  type JumblePuzzle,
  type JumbleView,
  narrate,
  type Operation,
  stepSources,
} from "@wordtangle/core";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { solver } from "../../platform/workers/solver.ts";
import { lazy } from "../../ui/lazy.tsx";
import { Page } from "../../ui/page.tsx";
import { Controls, useKeys } from "../common/controls.tsx";
import { type GameProps, type Play, useApplause, usePlay } from "../common/open-game.ts";
import { LetterRow, matchSources } from "./letters.tsx";
import { EXPLANATIONS, OperationPicker, operationHeld, useHeldOperation } from "./operations.tsx";
import { type Modifiers, Rack } from "./rack.tsx";

const Ending = lazy(() => import("./jumble-ending.tsx"));

type Props = GameProps & { readonly playthrough: JumblePlaythrough };

/** A game of Jumble. */
export default function JumbleGame(props: Props): JSX.Element {
  const play = usePlay(props.playthrough, props.game);
  const { view, move } = play;
  const applauding = useApplause(move !== null && view.status === "won");
  const playing = view.status === "playing" || applauding;
  return (
    <Page
      {...props}
      title={props.title ?? "Jumble"}
      class={playing ? `play jumble ${view.status}` : "play"}
    >
      {playing ? (
        <Playing {...props} {...play} />
      ) : (
        <Ending {...props} view={view} fresh={move !== null} />
      )}
    </Page>
  );
}

function Playing(props: Props & Play<JumbleMove, JumbleView>): JSX.Element {
  const { playthrough, view, move, play } = props;
  const { letters, hint, operations } = view;
  const [chosen, setChosen] = useState<Operation>("swap");
  /** The first letter, and the operation whose key was held when it was picked. */
  const [picked, setPicked] = useState<{ at: number; held?: Operation } | null>(null);
  const [target, setTarget] = useState<number | null>(null);
  const [thinking, setThinking] = useState(false);
  const op = useHeldOperation(operations) ?? picked?.held ?? chosen;
  const step =
    picked && target !== null && target !== picked.at ? { op, i: picked.at, j: target } : null;

  const choose = (at: number, modifiers: Modifiers): void => {
    const held = operationHeld(operations, modifiers);
    setPicked(picked ? null : { at, held });
    if (picked && picked.at !== at)
      play({ type: "step", step: { op: held ?? op, i: picked.at, j: at } });
  };
  const undo = (): void => {
    setPicked(null);
    play({ type: "undo" });
  };
  const askHint = async (): Promise<void> => {
    if (thinking || view.status !== "playing") return;
    const asked = playthrough.getView();
    setThinking(true);
    try {
      const puzzle = props.game.record.puzzle as JumblePuzzle;
      const found = await solver("findJumbleHint", puzzle, playthrough.getMoves());
      // Play went on meanwhile, so the hint is for an arrangement that has gone.
      if (playthrough.getView() !== asked) return;
      if (found.kind === "step") setChosen(found.route[0]!.op);
      setPicked(null);
      play({ type: "hint", hint: found });
    } catch (error) {
      props.refuse((error as Error).message);
    } finally {
      setThinking(false);
    }
  };
  useKeys(({ key, repeat }) => {
    const action = { Escape: () => setPicked(null), Backspace: undo, "?": askHint }[key];
    if (!repeat) action?.();
    return action !== undefined;
  });

  const before = useRef(letters);
  const word = letters.join("");
  const glide = useMemo(() => {
    const was = before.current;
    before.current = letters;
    const played = move?.type === "step" && applyStep(was, move.step).join("") === word;
    const sources = played ? stepSources(was, move.step) : matchSources(was, letters);
    return { sources, turn: playthrough.getMoves().length };
  }, [word]);

  const next = hint?.kind === "step" ? hint.route[0]! : null;
  const hinted = hint?.kind === "letter" ? [hint.position] : next ? [next.i, next.j] : [];
  const advice =
    props.coach?.(view) ??
    (picked ? "Pick the second letter, or hold it to preview." : "Pick two letters, or drag one.");
  const news = thinking ? "Looking for the shortest way…" : props.refusal || narrate(view);
  // The standing advice would otherwise be read out ahead of the result of every move.
  const heardAlready = view.attempts > 0 && !props.coach;
  const [measure, ...number] = formatTarget(view).split(/ (?=\d)/);
  return (
    <>
      <section class="card jumble-clue" aria-label="Clue">
        <p class="clue" dir="auto">
          {view.clue ?? `Find the ${letters.length}-letter word`}
        </p>
        <dl>
          <Score name="attempts" value={view.attempts} />
          {measure && <Score name={measure} value={Number(number[0])} />}
          <Score name="hints" value={view.hintsUsed} />
        </dl>
      </section>
      <div class="jumble-table">
        <Rack
          {...glide}
          letters={letters}
          picked={picked?.at ?? null}
          target={step?.j ?? null}
          hinted={hinted}
          onAim={setTarget}
          onChoose={choose}
          onPick={(at) => setPicked(at === null ? null : { ...picked, at })}
        />
        <div class={picked ? "preview" : "preview idle"}>
          <LetterRow
            key={word}
            letters={letters}
            sources={step ? stepSources(letters, step) : undefined}
            step={picked && { op, i: picked.at, j: picked.at }}
          />
          <p class="eyebrow" role="status">
            {step ? `Preview of ${formatStep(step)}` : <span aria-hidden="true">Preview</span>}
            {step && <span class="unseen">: {applyStep(letters, step).join(" ")}</span>}
          </p>
        </div>
      </div>
      <p class="message" role="status">
        {news || <span aria-hidden={heardAlready}>{advice}</span>}
        <span class="unseen">{` ${letters.join(" ")}. Attempts: ${view.attempts}.`}</span>
      </p>
      <OperationPicker
        operations={operations}
        value={op}
        onChange={(operation) => {
          setChosen(operation);
          setPicked(picked && { at: picked.at });
        }}
      />
      <p id="explanation" class="muted center explanation">
        {EXPLANATIONS[op]}
      </p>
      <Controls
        canUndo={view.canUndo}
        hintLabel={hint?.kind === "letter" ? "More help" : "Hint"}
        onUndo={undo}
        onHint={askHint}
        onGiveUp={() => play({ type: "give-up" })}
      />
    </>
  );
}

function Score({ name, value }: { name: string; value: number }): JSX.Element {
  return (
    <div>
      <dt class="eyebrow">{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}
