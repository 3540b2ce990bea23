import type { JSX } from "preact";
import { IconButton } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";
import { WholeNumber } from "./whole-number.tsx";

type Place = { number: number; count: number };

const WORDS = {
  games: (at: Place) => ({
    name: t("Game"),
    previous: t("Previous game"),
    next: t("Next game"),
    place: t("Game {number} of {count}", at),
  }),
  pages: (at: Place) => ({
    name: t("Page"),
    previous: t("Previous page"),
    next: t("Next page"),
    place: t("Page {number} of {count}", at),
  }),
  parts: (at: Place) => ({
    name: t("Part"),
    previous: t("Previous part"),
    next: t("Next part"),
    place: t("Part {number} of {count}", at),
  }),
};

/** Steps or jumps through pages or games, wrapping at the ends. Not drawn for one. */
export function Pager(props: {
  of: keyof typeof WORDS;
  count: number;
  index: number;
  onTurn: (index: number) => void;
}): JSX.Element | null {
  const { count, index, onTurn } = props;
  if (count < 2) return null;
  const { name, previous, next, place } = WORDS[props.of]({ number: index + 1, count });
  const turn = (step: number) => () => onTurn((index + step + count) % count);
  return (
    <div class="create-pager">
      <IconButton icon="back" label={previous} onClick={turn(-1)} />
      <WholeNumber label={name} value={index + 1} max={count} onChange={(to) => onTurn(to - 1)} />
      <span aria-hidden="true">{t("of {count}", { count })}</span>
      <IconButton icon="next" label={next} onClick={turn(1)} />
      <span class="unseen" role="status">
        {place}
      </span>
    </div>
  );
}
