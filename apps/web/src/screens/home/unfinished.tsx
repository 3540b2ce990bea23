import type { KeptGame } from "@wordtangle/io";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { glimpseOf, titleOf } from "../../games/games.ts";
import { refresh } from "../../platform/changes.ts";
import { formatDate } from "../../platform/clock.ts";
import { gameRoute, progress } from "../../platform/progress.ts";
import { IconButton, type IconName } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";

/** How many games show before the rest are asked for. */
const AT_FIRST = 3;

/** Every game that has a move, and the ones that the player has put away. */
export function Unfinished(props: {
  begun: readonly KeptGame[];
  dismissed: readonly KeptGame[];
}): JSX.Element | null {
  const { begun, dismissed } = props;
  const [all, showAll] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  const keepFocus = (): void => heading.current?.focus({ preventScroll: true });
  const change = async (changing: Promise<unknown>): Promise<void> => {
    await changing;
    keepFocus();
    refresh();
  };
  if (begun.length + dismissed.length === 0) return null;
  const shown = all || begun.length === AT_FIRST + 1 ? begun : begun.slice(0, AT_FIRST);
  return (
    <section class="unfinished">
      <h2 ref={heading} tabIndex={-1} class="eyebrow">
        {t("Unfinished")}
      </h2>
      {shown.map((game) => (
        <Row
          key={game.record.id}
          game={game}
          icon="close"
          label={t("Put away {title}", { title: titleOf(game.record.puzzle) })}
          onClick={() => change(progress.dismiss(game.record.id))}
        />
      ))}
      {shown.length < begun.length && (
        <button
          type="button"
          class="muted"
          onClick={() => {
            showAll(true);
            keepFocus();
          }}
        >
          {t("Show all {games}", { games: begun.length })}
        </button>
      )}
      {dismissed.length > 0 && (
        <details>
          <summary class="muted">{t("Put away ({games})", { games: dismissed.length })}</summary>
          {dismissed.map((game) => (
            <Row
              key={game.record.id}
              game={game}
              icon="undo"
              label={t("Bring back {title}", { title: titleOf(game.record.puzzle) })}
              onClick={() => change(progress.bringBack(game.record.id))}
            />
          ))}
        </details>
      )}
    </section>
  );
}

function Row(props: {
  game: KeptGame;
  icon: IconName;
  label: string;
  onClick: () => void;
}): JSX.Element {
  const { game, ...button } = props;
  const { puzzle, daily, startedOn } = game.record;
  return (
    <div class="unfinished-game">
      <a href={gameRoute(game)}>
        <b dir="auto">{titleOf(puzzle)}</b>{" "}
        <span class="muted">
          {formatDate(daily ?? startedOn, { day: "numeric", month: "short" })}
        </span>{" "}
        <span class="muted" dir="auto">
          {glimpseOf(game.playthrough)}
        </span>
      </a>
      <IconButton {...button} />
    </div>
  );
}
