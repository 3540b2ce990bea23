import {
  doubtsOf,
  isIn,
  isSpellingList,
  isSuggested,
  warningsOf,
} from "@wordtangle/io/internal/library";
import { type ListRow, type SavedList, spellWordsOf } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { Problem } from "../../ui/problem.tsx";
import { say } from "../../ui/say.ts";
import { t, tn } from "../../ui/words.ts";
import { hasOption } from "./game-views.tsx";
import { countLeftOut } from "./left-out.tsx";
import { warningsOfTitles } from "./titled-games.ts";
import type { Making } from "./use-making.ts";

/** Takes the author to the next row of a kind. */
export type OnCheck = (wanted: (row: ListRow, at: number) => boolean) => void;

const gamesIn = ({ made }: SavedList, week: string | null) =>
  made?.games.filter((game) => isIn(week, game)) ?? [];

function headline(list: SavedList, week: string | null, making: Making): string {
  const { stale, layout, rows } = list;
  if (stale) {
    if (making.problem) return t("That did not work");
    return making.cancelled ? t("Stopped") : t("Tangling your words…");
  }
  const games = gamesIn(list, week).length;
  if (games > 0)
    return tn("Your puzzle is ready", "Your {count} puzzles are ready", { count: games });
  const hasWords = rows.some(({ text }) => text.trim());
  if (hasWords && hasOption(layout, "hidden-word")) return t("Give the hidden word");
  return hasWords || countLeftOut(list) > 0
    ? t("No game takes these words")
    : t("Add a word to begin");
}

/** How the making of a list's games is going, or what came of it. */
export function MakingState(props: {
  list: SavedList;
  week: string | null;
  making: Making;
  onCheck: OnCheck;
}): JSX.Element {
  const { list, making } = props;
  const { tally, problem, cancelled } = making;
  const stopped = problem || cancelled;
  return (
    <div class="create-state">
      <h2 id="create-state" aria-live="polite">
        {headline(list, props.week, making)}
      </h2>
      {!list.stale && <Summary {...props} />}
      {!list.stale && <OnlyForSpelling list={list} />}
      {list.stale && (
        <div class={stopped ? "stack" : "create-progress"}>
          <Problem>{problem}</Problem>
          {!stopped && (
            <progress
              aria-label={t("Games made")}
              max={tally?.total}
              {...(tally && tally.total > 1 && { value: tally.done })}
            />
          )}
          {!stopped && tally && tally.total > 1 && (
            <span class="muted">{t("{done} of {total}", tally)}</span>
          )}
          <button
            key="action"
            type="button"
            class={stopped ? "button" : "link-button"}
            onClick={stopped ? making.retry : making.cancel}
          >
            {stopped ? t("Try again") : t("Cancel")}
          </button>
        </div>
      )}
    </div>
  );
}

/** Says once why no grid takes a list such as H2O, CO2, and what it is still good for. */
function OnlyForSpelling({ list }: { list: SavedList }): JSX.Element | null {
  const { made, layout } = list;
  if (!made || made.games.length > 0 || hasOption(layout, "hidden-word")) return null;
  const word = spellWordsOf(list).words.find(({ rowId }) => made.refused[rowId!]);
  if (!word) return null;
  return (
    <p class="muted">
      <bdi>{word.text}</bdi>: {say(made.refused[word.rowId!]!)}{" "}
      {t("You can still practise, test and print this list.")}
    </p>
  );
}

function goTo(selector: string, focused = ""): void {
  const element = document.querySelector<HTMLElement>(selector)!;
  element.setAttribute("open", "");
  (focused ? element.querySelector<HTMLElement>(focused) : element)?.focus();
  element.scrollIntoView({ block: "center" });
}

function Summary(props: { list: SavedList; week: string | null; onCheck: OnCheck }): JSX.Element {
  const { list, week, onCheck } = props;
  const { rows, made } = list;
  const words = gamesIn(list, week).reduce((sum, { rowIds }) => sum + rowIds.length, 0);
  const needsClues = !isSpellingList(rows.filter((row) => isIn(week, row)));
  const isUnchecked = (row: ListRow): boolean => needsClues && isIn(week, row) && isSuggested(row);
  const isWarned = (row: ListRow): boolean =>
    isIn(week, row) && !made?.refused[row.id] && warningsOf(row, list).length > 0;
  const [suggested, warned] = [rows.filter(isUnchecked).length, rows.filter(isWarned).length];
  const leftOut = countLeftOut(list);
  const link = (count: number, label: string, onClick: () => void) =>
    count > 0 && (
      <button type="button" class="link-button" onClick={onClick}>
        {label}
      </button>
    );
  return (
    <p class="muted create-summary">
      {words > 0 && <span>{tn("1 word", "{count} words", { count: words })}</span>}
      {link(doubtsOf(list).length, t("Check how it was read"), () => goTo("#create-doubts"))}
      {link(warningsOfTitles(list).length, t("Check the title"), () =>
        goTo("#create-title-warnings"),
      )}
      {link(suggested, tn("1 clue to check", "{count} clues to check", { count: suggested }), () =>
        onCheck(isUnchecked),
      )}
      {link(warned, tn("1 warning", "{count} warnings", { count: warned }), () =>
        onCheck(isWarned),
      )}
      {link(leftOut, tn("1 left out", "{count} left out", { count: leftOut }), () =>
        goTo("#create-left-out", "summary"),
      )}
    </p>
  );
}
