import "./tangle.css";
import "./board.css";
import {
  type Cell,
  narrate,
  sameCell,
  splitLetters,
  stepFrom,
  type TanglePlaythrough,
  type TanglePuzzle,
  type TangleView,
  UNLIMITED,
} from "@wordtangle/core";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { preferences } from "../../platform/preferences.ts";
import { lazy } from "../../ui/lazy.tsx";
import { Page } from "../../ui/page.tsx";
import { Confirm, Controls } from "../common/controls.tsx";
import { type GameProps, type Play, useApplause, usePlay } from "../common/open-game.ts";
import { Board } from "./board.tsx";
import { ClueCard, type ShownRound, Solved, spell, UndoCounts } from "./panels.tsx";
import { useBoardKeys } from "./use-board-keys.ts";

const Ending = lazy(() => import("./tangle-ending.tsx"));

const FIRST_STEP = "Spell the answer from the gold tile: up, down, left or right.";

type Props = GameProps & { readonly playthrough: TanglePlaythrough };
type TanglePlay = Play<Parameters<TanglePlaythrough["play"]>[0], TangleView>;

/** A game of WordTangle. */
export default function TangleGame(props: Props): JSX.Element {
  const play = usePlay(props.playthrough, props.game);
  const { view, move } = play;
  const solved = useApplause(move && !play.refusal ? view.justSolved : null);
  const shown: ShownRound = solved
    ? {
        round: view.results.length - 1,
        clue: solved.hint,
        slots: splitLetters(solved.answer),
        verdict: "correct",
        path: solved.path!,
      }
    : view;
  const playing = view.status === "playing" || solved;
  const title = props.title ?? ((props.game.record.puzzle as TanglePuzzle).title || "WordTangle");
  return (
    <Page {...props} title={title} class={playing ? "play tangle" : "play"}>
      {playing ? (
        <Playing {...props} {...play} shown={shown} />
      ) : (
        <Ending {...props} view={view} fresh={move !== null} />
      )}
    </Page>
  );
}

function lastLetter({ slots, path }: TangleView): string {
  return slots[path.length - 1]!;
}

/** What an undo cost, which is easy to miss among the counts. Nothing, if undos are unlimited. */
function undoCost({ undos }: TangleView, letter: string): string {
  const left = undos[letter]!;
  return left === UNLIMITED ? "" : `Took back ${letter}. Undos left for ${letter}: ${left}.`;
}

function Playing(props: Props & TanglePlay & { shown: ShownRound }): JSX.Element {
  const { playthrough, view, shown, play } = props;
  const board = useRef<HTMLTableElement>(null);
  const [asking, setAsking] = useState(false);
  const live = (): TangleView => playthrough.getView();
  const undone = useRef("");
  const undo = (): void => {
    if (live().undo === "fatal") setAsking(true);
    else {
      undone.current = lastLetter(live());
      play({ type: "undo" });
    }
  };
  const pick = (cell: Cell): void => {
    if (live().status !== "playing") return;
    if (sameCell(cell, live().path.at(-1)!)) undo();
    else play({ type: "tile", cell });
  };
  useBoardKeys(board, { live, pick, play });

  const canUndo = view.undo !== "none";
  const controls = useMemo(
    () => (
      <Controls
        canUndo={canUndo}
        onUndo={undo}
        onHint={() => play({ type: "ask-hint" })}
        onGiveUp={() => play({ type: "give-up" })}
      />
    ),
    [canUndo],
  );

  const last = shown.path.at(-1)!;
  const opening = view.round === 0 && view.path.length === 1 ? FIRST_STEP : "";
  const cost = props.move?.type === "undo" ? undoCost(view, undone.current) : "";
  const danger = view.undo === "fatal" ? `Careful: ${lastLetter(view)} has no undos left.` : "";
  const advice = `${cost} ${danger}`.trim() || (props.coach?.(view) ?? opening);
  const newRound = view.justSolved && view.status === "playing" ? `Next clue: ${view.clue}. ` : "";
  return (
    <>
      <ClueCard shown={shown} rounds={view.rounds} />
      <Board
        element={board}
        grid={view.grid}
        path={shown.path}
        verdict={shown.verdict}
        hinted={view.hint?.kind === "next" ? stepFrom(last, view.hint.direction) : null}
        live={live}
        pick={pick}
      />
      <p class="message" role="status">
        {props.refusal || (view.justSolved && props.coach ? "" : narrate(view)) || advice}
        <span class="unseen">{` ${newRound}${spell(view.slots)}`}</span>
      </p>
      <UndoCounts undos={view.undos} />
      {controls}
      <Solved results={view.results} />
      <p id="board-keys" class="muted keys">
        {preferences.get().arrows === "play"
          ? "Type letters or use the arrow keys. Shift and an arrow looks around"
          : "Type letters, or look around with the arrow keys"}
        ; Enter picks a tile, Backspace undoes and ? gives a hint.
      </p>
      {asking && (
        <Confirm
          title="This undo loses the game"
          text={`${lastLetter(view)} has no undos left.`}
          action="Undo and lose"
          onConfirm={() => play({ type: "undo" })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
