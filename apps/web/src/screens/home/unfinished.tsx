import { localDate } from "@wordtangle/core";
import type { KeptGame } from "@wordtangle/io";
import { dismissSet, type UnfinishedSet } from "@wordtangle/io/internal/sets";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { headingOf, reminderOf } from "../../games/games.ts";
import { refresh } from "../../platform/changes.ts";
import { formatDate } from "../../platform/clock.ts";
import { database } from "../../platform/database.ts";
import { gameRoute, progress } from "../../platform/progress.ts";
import { saver } from "../../platform/saver.ts";
import { IconButton, type IconName } from "../../ui/icon.tsx";
import { useShowMore } from "../../ui/use-show-more.ts";
import { t } from "../../ui/words.ts";

/** How many games show before the rest are asked for. */
const AT_FIRST = 3;

/** A game or a set to go back to. */
interface Item {
  readonly route: string;
  readonly title: string;
  readonly date: string;
  readonly detail: string;
  dismiss(): Promise<void>;
  bringBack(): Promise<void>;
}

function gameItem(game: KeptGame): Item {
  const { id, puzzle, daily, startedOn } = game.record;
  return {
    route: gameRoute(game),
    title: headingOf(puzzle),
    date: daily ?? startedOn,
    detail: reminderOf(game.playthrough),
    dismiss: () => progress.dismiss(id),
    bringBack: () => progress.bringBack(id),
  };
}

/** It says nothing of who played or how well, since the next pupil may be the one to see it. */
function setItem({ id, code, title, openedAt }: UnfinishedSet): Item {
  const dismiss = (dismissed: boolean) => () =>
    dismissSet(database, id, dismissed).catch((error) => saver.storeFailed(error));
  return {
    route: `#/s/${code}`,
    title: title || t("Word puzzles"),
    date: localDate(openedAt),
    detail: t("Type your name to go on"),
    dismiss: dismiss(true),
    bringBack: dismiss(false),
  };
}

/** Every set and game that is under way, and the ones that the player has put away. */
export function Unfinished(props: {
  begun: readonly KeptGame[];
  dismissed: readonly KeptGame[];
  sets: readonly UnfinishedSet[];
}): JSX.Element | null {
  const sets = (away: boolean) => props.sets.filter((set) => !!set.dismissed === away).map(setItem);
  const begun = [...sets(false), ...props.begun.map(gameItem)];
  const dismissed = [...sets(true), ...props.dismissed.map(gameItem)];
  const [most, setMost] = useState(AT_FIRST);
  const { list, showMore } = useShowMore<HTMLDivElement>(
    () => setMost(Number.POSITIVE_INFINITY),
    most,
  );
  const heading = useRef<HTMLHeadingElement>(null);
  const change = async (changing: Promise<unknown>): Promise<void> => {
    await changing;
    heading.current?.focus({ preventScroll: true });
    refresh();
  };
  if (begun.length + dismissed.length === 0) return null;
  const shown = begun.length === most + 1 ? begun : begun.slice(0, most);
  return (
    <section class="unfinished">
      <h2 ref={heading} tabIndex={-1} class="eyebrow">
        {t("Unfinished")}
      </h2>
      <div ref={list}>
        {shown.map((item) => (
          <Row
            key={item.route}
            item={item}
            icon="close"
            label={t("Put away {title}", { title: item.title })}
            onClick={() => change(item.dismiss())}
          />
        ))}
      </div>
      {shown.length < begun.length && (
        <button type="button" class="muted" onClick={showMore}>
          {t("Show all {games}", { games: begun.length })}
        </button>
      )}
      {dismissed.length > 0 && (
        <details>
          <summary class="muted">{t("Put away ({games})", { games: dismissed.length })}</summary>
          {dismissed.map((item) => (
            <Row
              key={item.route}
              item={item}
              icon="undo"
              label={t("Bring back {title}", { title: item.title })}
              onClick={() => change(item.bringBack())}
            />
          ))}
        </details>
      )}
    </section>
  );
}

function Row(props: {
  item: Item;
  icon: IconName;
  label: string;
  onClick: () => void;
}): JSX.Element {
  const { item, ...button } = props;
  return (
    <div class="unfinished-game">
      <a href={item.route}>
        <b dir="auto">{item.title}</b>{" "}
        <span class="muted">{formatDate(item.date, { day: "numeric", month: "short" })}</span>{" "}
        <span class="muted" dir="auto">
          {item.detail}
        </span>
      </a>
      <IconButton {...button} />
    </div>
  );
}
