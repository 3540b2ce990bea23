import { DAILY_KINDS } from "@wordtangle/core";
import { FIRST_DAILY } from "@wordtangle/io";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DAILIES } from "../../games/games.ts";
import { formatDate } from "../../platform/clock.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";
import { type DailyStates, Mark, stateNames } from "./daily-states.tsx";
import { dateAfterKey, sameMonth, stepMonth, weeksOf } from "./month.ts";

interface CalendarProps {
  readonly date: string;
  readonly today: string;
  readonly dailyStates: DailyStates;
  /** May be given a date out of range, to bring within it. */
  readonly onPick: (date: string) => void;
}

/** The month of `date` as a grid, with one tab stop and the usual calendar keys. */
export function Calendar(props: CalendarProps): JSX.Element {
  const { date, today, onPick } = props;
  const grid = useRef<HTMLTableElement>(null);
  const byKey = useRef(false);
  useLayoutEffect(() => {
    if (byKey.current) grid.current!.querySelector<HTMLElement>("[tabindex='0']")!.focus();
    byKey.current = false;
  });
  const onKeyDown = (event: KeyboardEvent): void => {
    const next = event.altKey ? undefined : dateAfterKey(date, event.key, document.dir === "rtl");
    if (!next) return;
    event.preventDefault();
    byKey.current = true;
    onPick(next);
  };
  const monthButton = (step: 1 | -1, end: string): JSX.Element => (
    <button
      type="button"
      class="icon-button"
      aria-label={step < 0 ? t("Previous month") : t("Next month")}
      aria-disabled={sameMonth(date, end)}
      onClick={() => sameMonth(date, end) || onPick(stepMonth(date, step))}
    >
      <Icon name={step < 0 ? "back" : "next"} />
    </button>
  );
  const weeks = weeksOf(date);
  return (
    <>
      <div class="archive-month">
        {monthButton(-1, FIRST_DAILY)}
        <h2 id="archive-month" aria-live="polite">
          {formatDate(date, { month: "long", year: "numeric" })}
        </h2>
        {monthButton(1, today)}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's date picker is a table with this role */}
      <table ref={grid} role="grid" aria-labelledby="archive-month" onKeyDown={onKeyDown}>
        <thead>
          <tr>
            {weeks[0]!.map((day) => (
              <th key={day} class="eyebrow" scope="col" abbr={formatDate(day, { weekday: "long" })}>
                {formatDate(day, { weekday: "short" })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((day) => (
                <td key={day}>{sameMonth(day, date) && <Day {...props} day={day} />}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function Day(props: CalendarProps & { day: string }): JSX.Element {
  const { day, date, today, dailyStates, onPick } = props;
  const number = Number(day.slice(8));
  if (day > today) return <span class="archive-day archive-future">{number}</span>;
  const states = DAILY_KINDS.map(
    (kind) => `${DAILIES[kind].name}: ${stateNames()[dailyStates(kind, day).state]}.`,
  );
  return (
    <button
      type="button"
      class="archive-day"
      tabIndex={day === date ? 0 : -1}
      aria-label={`${formatDate(day)}. ${states.join(" ")}`}
      aria-pressed={day === date}
      aria-current={day === today ? "date" : undefined}
      onClick={() => onPick(day)}
    >
      {number}
      <span>
        {DAILY_KINDS.map((kind) => (
          <Mark key={kind} kind={kind} state={dailyStates(kind, day).state} />
        ))}
      </span>
    </button>
  );
}
