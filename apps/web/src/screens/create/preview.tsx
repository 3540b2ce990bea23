import "../../games/common/lower-case.css";
import { titleOf } from "@wordtangle/core/internal";
import { type Obstacle, obstacleIn, showingOf, withLayout } from "@wordtangle/io/internal/library";
import { freshSeed, type SavedList, spellWordsOf } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Icon } from "../../ui/icon.tsx";
import { Problem } from "../../ui/problem.tsx";
import { say } from "../../ui/say.ts";
import { t } from "../../ui/words.ts";
import type { ForClass } from "./batch.ts";
import { viewOf } from "./game-views.tsx";
import { HandOut } from "./hand-out.tsx";
import { MakingState, type OnCheck } from "./making-state.tsx";
import { edit, editing } from "./open-lists.ts";
import { Pager } from "./pager.tsx";
import { titledGames } from "./titled-games.ts";
import type { Making } from "./use-making.ts";

/** The games: how their making is going, ways to hand them out, and each one with its answers. */
export function Preview(props: {
  list: SavedList;
  week: string | null;
  making: Making;
  forClass: ForClass;
  onCheck: OnCheck;
}): JSX.Element {
  const { list, week, making, onCheck } = props;
  const puzzles = useMemo(() => titledGames(list), [list]);
  const obstacle = list.stale ? undefined : obstacleIn(list, puzzles);
  const wanted = editing().showing;
  const showing = showingOf(list, week, wanted.use());
  const { places, index } = showing;
  const puzzle = puzzles[index];
  const again = viewOf(list.layout).again(puzzles.length);
  const regenerate = (): void =>
    edit((old) => withLayout(old, { seed: freshSeed() }), { what: again.what, offersUndo: true });
  const Key = puzzle && viewOf(puzzle).Key;
  const group = list.made?.games[index]?.group;
  const hasWords = useMemo(() => spellWordsOf(list).words.length > 0, [list.rows, list.reading]);
  const isSmall = list.settings.lowerCase || list.settings.young;
  const isStopped = obstacle || making.problem || making.cancelled;
  return (
    <section class="card stack create-preview" aria-labelledby="create-state">
      {obstacle ? (
        <Blocked obstacle={obstacle} onCheck={onCheck} />
      ) : (
        <MakingState list={list} week={week} making={making} onCheck={onCheck} />
      )}
      {!isStopped && (Key || hasWords) && (
        <HandOut list={list} puzzles={puzzles} showing={showing} forClass={props.forClass} />
      )}
      {!isStopped && Key && (
        <div class={`stack create-key${isSmall ? " lower-case" : ""}`} aria-busy={list.stale}>
          {places.length > 1 && (
            <div class="create-turner">
              <Pager
                of="games"
                count={places.length}
                index={places.indexOf(index)}
                onTurn={(to) => wanted.set(places[to]!)}
              />
              {group && <h3 dir="auto">{titleOf(puzzle) ?? group}</h3>}
            </div>
          )}
          <Key puzzle={puzzle} />
          <div class="create-tools">
            <a
              class="tool"
              aria-disabled={list.stale}
              href={list.stale ? undefined : `#/create/test/${index + 1}`}
            >
              <Icon path="M7 4v16l13-8z" />
              {t("Play-test")}
            </a>
            <button type="button" class="tool" onClick={regenerate}>
              <Icon path="M20 4v5h-5m4.5 0A8 8 0 1 0 20 14" />
              {again.label}
            </button>
          </div>
        </div>
      )}
    </section>
  );
}

function Blocked({ obstacle, onCheck }: { obstacle: Obstacle; onCheck: OnCheck }): JSX.Element {
  const { at, why } = obstacle;
  return (
    <>
      <h2 id="create-state">
        {why === "empty-clue" ? t("A clue is missing") : t("Too long to hand out")}
      </h2>
      <Problem>
        {why === "empty-clue"
          ? t("Word {number} needs a clue before it is handed out.", { number: at! + 1 })
          : say(why)}
      </Problem>
      {at !== undefined && (
        <button type="button" class="button" onClick={() => onCheck((_, place) => place === at)}>
          {t("Go to clue {number}", { number: at + 1 })}
        </button>
      )}
    </>
  );
}
