import "./thread.css";
import {
  type Cell,
  type ThreadClue,
  type ThreadInput,
  type ThreadMove,
  type ThreadView,
  tileCells,
  tileLetters,
} from "@wordtangle/core";
import { threadNudge } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { IconButton } from "../../ui/icon.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { say } from "../../ui/say.ts";
import { t } from "../../ui/words.ts";
import { AfterPaint } from "../common/after-paint.ts";
import { languagesOf } from "../common/languages.ts";
import type { BoardPropsOf } from "../common/open-game.ts";
import { spelt } from "../common/phrases.ts";
import { Status } from "../common/status.tsx";
import { Surface } from "../common/surface.tsx";
import { type Play, useApplause, usePlay } from "../common/use-play.ts";
import { LetterGrid, type Mark } from "../grid/letter-grid.tsx";
import { focusGrid, tileAt } from "../grid/tiles.ts";
import { describePlace } from "../grid/use-tiles.ts";
import { Evidence, openClues } from "./clues.tsx";
import { ThreadControls } from "./controls.tsx";
import { Overlay } from "./overlay.tsx";
import { PullDialog } from "./pull-dialog.tsx";
import { useInput } from "./use-input.ts";
import { wordsOf } from "./wording.ts";

const Ending = lazy(() => import("./thread-ending.tsx"));

type Props = BoardPropsOf<"thread">;

/** A game of Thread. */
export default function ThreadBoard(props: Props): JSX.Element {
  const play = usePlay<ThreadInput, ThreadMove, ThreadView>(props.playthrough, props);
  const { view } = play;
  const lastFind = view.status === "won" ? view.events.at(-1)! : null;
  const applause = useApplause(lastFind);
  // Fetched ahead, or a blank page would follow the last word. The ending reports its own failure.
  useEffect(() => {
    if (view.thread) Ending.load().catch(() => {});
  }, [view.thread]);
  return view.status === "playing" || applause.holds(lastFind) ? (
    <Playing {...props} play={play} />
  ) : (
    <Ending {...props} view={view} fresh={play.move !== null} />
  );
}

/** The clue that the player chose while it is open, and otherwise the first that is. */
function clueToHint(view: ThreadView, wanted: number | null): [number, ThreadClue] | undefined {
  const open = openClues(view);
  return open.find(([at]) => at === wanted) ?? open[0];
}

function Playing(props: Props & { play: Play<ThreadInput, ThreadView> }): JSX.Element {
  const { view, move, notice, play, notify } = props.play;
  const table = useRef<HTMLTableElement>(null);
  const [wanted, choose] = useState<number | null>(null);
  const [askingToPull, setAskingToPull] = useState(false);
  const [chosen = null, clue] = clueToHint(view, wanted) ?? [];
  // A key may come before the last find is drawn, so the hint goes by the game and not the screen.
  const input = useInput(props.playthrough, props.play, () =>
    play({ type: "hint", clue: clueToHint(props.playthrough.getView(), wanted)?.[0] ?? null }),
  );
  const { path, held } = input.draft;
  const word = props.playthrough.masked(input.draft.word);
  const languages = useMemo(() => languagesOf(props, view.language, view.tangle.flat()), []);
  const grid = useMemo(() => tileLetters(view.grid), [view.grid]);

  const canPull = !view.thread && !view.onlyThreadLeft;
  const ready = word.length > 1;
  const askToPull = (): void => {
    // The button is redrawn a frame late, so this goes by the draft and not by `ready`.
    if (input.draft.word.length > 1) setAskingToPull(true);
    else notify(t("First trace the word that you think links the answers."));
  };
  // The pull's button goes once it has done its work, and must not take the focus with it.
  useLayoutEffect(() => {
    if (!move || !document.activeElement?.matches("body, .pull")) return;
    // Descriptions follow the paint, so a tile beside one that has just fallen would still name it.
    const cells = tileCells(view.grid);
    const isCurrent = (cell: Cell): boolean =>
      tileAt(table.current, cell)!.getAttribute("aria-description") === describePlace(grid, cell);
    const cell = cells.find(isCurrent) ?? cells[0];
    if (cell) tileAt(table.current, cell)!.focus({ preventScroll: true });
  }, [canPull]);
  const onKey = (event: KeyboardEvent): boolean => {
    if (event.key === "Escape" && word) input.clear();
    else if (event.key === "Enter" && event.shiftKey && canPull) askToPull();
    else return input.key(event, table.current);
    return true;
  };

  const event = move ? view.events.at(-1) : undefined;
  const marked = clue?.marked ?? view.threadMarked;
  const { daily } = props.game.record;
  const nudge = daily ? () => notify(say(threadNudge(daily))) : undefined;
  // A tap that finds nothing redraws none of these.
  const evidence = useMemo(
    () => (
      <Evidence
        view={view}
        chosen={chosen}
        onChoose={choose}
        onNudge={nudge}
        languages={languages}
      />
    ),
    [view, chosen],
  );
  const overlay = useMemo(
    () => <Overlay view={view} event={event} marked={marked} />,
    [view, chosen],
  );
  const { narration, advice, result, label, keys } = useMemo(
    () => wordsOf(props, props.play),
    [view],
  );

  const invitation = held && canPull && notice ? t("If it is the thread, pull it.") : "";
  const news = [notice, invitation].filter(Boolean).join(" ");
  const spelling = news ? "" : word;
  // Once the draft has changed, the last move is old news.
  const draftAtMove = useMemo(() => input.draft, [view]);
  const redrafted = input.draft !== draftAtMove;
  return (
    <Surface class="thread beside-grid" takeFocus={props.takeFocus} onKey={onKey}>
      {evidence}
      <div
        class={`spelling ${spelling ? "begun" : word && "held"}`}
        data-event={news ? undefined : event?.type}
      >
        <Status
          play={props.play}
          shown={news || advice || narration}
          spoken={() =>
            news ? [news] : redrafted ? [word ? `${spelt([...word])}.` : t("Cleared.")] : result
          }
          advice={[advice, keys]}
        />
        <strong aria-hidden="true" dir={view.direction} lang={languages.answers}>
          {spelling}
        </strong>
        {word && (
          <IconButton
            icon="close"
            label={t("Clear the word")}
            onClick={() => {
              input.clear();
              focusGrid(table.current);
            }}
          />
        )}
      </div>
      <LetterGrid
        table={table}
        grid={grid}
        language={languages.answers}
        label={label}
        path={path}
        blank={t("No tile.")}
        marks={marked.map(
          (cell, at): Mark => [cell, "hinted", t("Hinted as letter {number}.", { number: at + 1 })],
        )}
        state={event?.type === "wrong-pull" && !word && !redrafted ? "incorrect" : ""}
        tracer={input}
        typist={input}
      >
        {overlay}
      </LetterGrid>
      <AfterPaint inputs={[view, wanted, ready]}>
        <ThreadControls
          view={view}
          canPull={canPull}
          ready={ready}
          lesson={Boolean(props.coach)}
          onHint={input.hint}
          onPull={askToPull}
          onGiveUp={() => play({ type: "give-up" })}
        />
      </AfterPaint>
      <p class="muted keys">{keys}</p>
      {askingToPull && (
        <PullDialog
          word={word}
          view={view}
          free={props.playthrough.whyPullIsFree(input.draft.word)}
          onPull={input.pull}
          onClose={() => setAskingToPull(false)}
        />
      )}
    </Surface>
  );
}
