import "./tangle.css";
import {
  answerLetters,
  stepFrom,
  TANGLE,
  type TangleInput,
  type TangleMove,
  type TangleView,
} from "@wordtangle/core";
import { blanksOf } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { preferences } from "../../platform/preferences.ts";
import { lazy } from "../../ui/lazy.tsx";
import { say } from "../../ui/say.ts";
import { t } from "../../ui/words.ts";
import { AfterPaint } from "../common/after-paint.ts";
import { Confirm } from "../common/confirm.tsx";
import { Controls } from "../common/controls.tsx";
import { languagesOf } from "../common/languages.ts";
import type { BoardPropsOf } from "../common/open-game.ts";
import { boardLabel, sizeOf } from "../common/phrases.ts";
import { Status } from "../common/status.tsx";
import { Surface } from "../common/surface.tsx";
import { type Applause, type Play, useApplause, usePlay } from "../common/use-play.ts";
import { playKey } from "../grid/grid-keys.ts";
import { LetterGrid } from "../grid/letter-grid.tsx";
import { describePlace, type Mark } from "../grid/use-tiles.ts";
import { keysHelp, question, tip, undoWarning } from "./advice.ts";
import { ClueCard, type ShownRound, spellGuess } from "./clue-card.tsx";
import { LanternChoice, mayChooseLantern } from "./lantern-choice.tsx";
import { Solved, Tally } from "./tally.tsx";
import { lastLetter, useInput } from "./use-input.ts";

const Ending = lazy(() => import("./tangle-ending.tsx"));
const LanternGrid = lazy(() => import("./lantern-grid.tsx"), "playing");

type Props = BoardPropsOf<"tangle">;

/** A game of WordTangle. */
export default function TangleBoard(props: Props): JSX.Element {
  // Before the first view is taken, so that a lit board never shows.
  useState(() => {
    const isWanted = preferences.get().lantern && mayChooseLantern(props.game);
    if (isWanted) props.playthrough.allow({ lantern: true });
  });
  const play = usePlay<TangleInput, TangleMove, TangleView>(props.playthrough, props);
  const { view } = play;
  const applause = useApplause(view.justSolved);
  return view.status === "playing" || applause.holds(view.justSolved) ? (
    <Playing {...props} play={play} applause={applause} />
  ) : (
    (props.ending ?? <Ending {...props} view={view} fresh={play.move !== null} />)
  );
}

/** The round that has just been solved, as it looked with its last tile. */
function solvedRound({ grid, light, results, direction }: TangleView): ShownRound {
  const result = results.at(-1)!;
  const { answer, hint, path, lengths } = result;
  const slots = answerLetters(answer, light?.lastWord ?? grid);
  const round = results.length - 1;
  const writing = { lengths, blanks: blanksOf(slots, result), direction };
  return { round, clue: hint, slots, verdict: "correct", path: path!, ...writing };
}

function Playing(
  props: Props & { play: Play<TangleInput, TangleView>; applause: Applause },
): JSX.Element {
  const { playthrough, applause, coach } = props;
  const { view, move, moved, notice, turn, play } = props.play;
  const { grid, hint, results } = view;
  const table = useRef<HTMLTableElement>(null);
  const input = useInput(playthrough, props.play, applause);
  const languages = useMemo(() => languagesOf(props, view.language, grid.flat()), []);
  const paused = applause.holds(view.justSolved);
  const shown = paused ? solvedRound(view) : view;

  const marks = input.doubt.map(([fork]): Mark => [fork!, "offered", t("A choice.")]);
  if (hint?.kind === "next") {
    marks.push([stepFrom(view.path.at(-1)!, hint.direction), "hinted", t("Hinted.")]);
  }
  // Letters in doubt show in the guess, unless the first of them may be the gold tile itself.
  const typed = input.doubt.some(([fork]) => fork === view.path[0]) ? [] : input.doubt[0];

  const solved = move && view.justSolved;
  // Once the game is won, the narration is of the win, which the closing panel tells.
  const correct = solved ? say(TANGLE.narrate({ ...view, status: "playing", loss: null })) : "";
  const reply = `${notice} ${question(view, input.doubt)}`.trim();
  const result =
    (view.justSolved ? "" : say(TANGLE.narrate(view))) ||
    undoWarning(view, move?.type === "undo" ? input.undone : null);
  const advice = view.status === "playing" ? (coach?.() ?? tip(view, props.teach)) : "";
  const newRound = moved && (view.justSolved || view.justSkipped);
  const spoken = () => [
    reply || ((moved || turn === 0) && result),
    newRound ? t("Next clue: {clue}.", { clue: view.clue }) : "",
    `${spellGuess(view)}.`,
    // The focus moves before the light does, so the tile cannot tell what has just been lit.
    view.light ? `${describePlace(grid, view.path.at(-1)!)}.` : "",
  ];

  const canUndo = view.undo !== "none";
  const mayChoose = !move && mayChooseLantern(props.game);
  const keys = keysHelp(view);

  const onKey = (event: KeyboardEvent): boolean => {
    const { justSolved } = playthrough.getView();
    if (event.key !== "Enter" || !applause.holds(justSolved)) {
      return playKey(event, table.current, input);
    }
    applause.end(justSolved);
    return true;
  };
  const Grid = view.lantern ? LanternGrid : LetterGrid;
  return (
    <Surface class="tangle beside-grid" takeFocus={props.takeFocus} onKey={onKey}>
      <ClueCard
        shown={shown}
        rounds={view.rounds}
        typed={typed?.map(({ column, row }) => grid[row]![column]!) ?? []}
        languages={languages}
      />
      <Grid
        view={view}
        paused={paused}
        takeFocus={props.takeFocus}
        table={table}
        grid={grid}
        language={languages.answers}
        label={boardLabel(
          props.title,
          t("Letters. Clue: {clue}, {size}", {
            clue: view.clue,
            size: sizeOf(view.slots.length, view.lengths),
          }),
        )}
        path={shown.path}
        round={shown.round}
        traces={results.slice(0, shown.round).map(({ path }) => path ?? [])}
        marks={marks}
        state={shown.verdict}
        tracer={input}
        typist={input}
      />
      <Status
        play={props.play}
        shown={paused ? correct : reply || result || advice || correct}
        spoken={paused ? () => [correct] : spoken}
        advice={paused ? [] : [advice, keys]}
      />
      <AfterPaint inputs={[canUndo, mayChoose, grid, view.undosUsed, results.length]}>
        <Tally view={view} languages={languages} />
        <Controls
          canUndo={canUndo}
          beforeUndo={
            mayChoose && (
              <LanternChoice
                game={props.game}
                playthrough={playthrough}
                notify={props.play.notify}
              />
            )
          }
          hintsOff={view.hintsOff}
          quit={props.quit}
          lesson={Boolean(coach)}
          onUndo={input.back}
          onHint={input.hint}
          onGiveUp={(how) => play({ type: "give-up", ...how })}
        />
        <Solved view={view} languages={languages} />
        <p class="muted keys">{keys}</p>
      </AfterPaint>
      {input.asking && (
        <Confirm
          title={t("This undo loses the game")}
          text={t("{letter} has no undos left.", { letter: lastLetter(playthrough.getView()) })}
          action={t("Undo and lose")}
          onConfirm={() => play({ type: "undo" })}
          onClose={input.stopAsking}
        />
      )}
    </Surface>
  );
}
