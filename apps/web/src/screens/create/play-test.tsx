import { obstacleIn } from "@wordtangle/io/internal/library";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Game } from "../../games/game.tsx";
import { unsaved } from "../../games/unsaved.ts";
import { navigate } from "../../platform/router.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";
import { editing, listRoute } from "./open-lists.ts";
import { titledGames } from "./titled-games.ts";

/** One of the list's games as its players will see it. It counts towards no statistics. */
export function PlayTest({ index }: { index: number }): JSX.Element | null {
  const back = listRoute(editing().id);
  const game = useMemo(() => {
    const list = editing().list.get();
    const puzzles = titledGames(list);
    const isReady = !list.stale && !obstacleIn(list, puzzles);
    return isReady && puzzles[index] && unsaved(puzzles[index]);
  }, [index]);
  useLayoutEffect(() => void (game || navigate(back, { replace: true })), [game]);
  if (!game) return null;
  const after = (
    <a class="button" href={back}>
      <Icon name="pencil" />
      {t("Back to editing")}
    </a>
  );
  return <Game game={game} subtitle={t("Play-test")} back={back} after={after} />;
}
