import { isDate } from "@wordtangle/core";
import { FIRST_DAILY } from "@wordtangle/io";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useCurrent } from "../../platform/changes.ts";
import { formatDate, useToday } from "../../platform/clock.ts";
import { remember, type ScreenProps } from "../../platform/router.ts";
import { ErrorPage, Page } from "../../ui/page.tsx";
import { sayError } from "../../ui/say.ts";
import { t } from "../../ui/words.ts";
import { Calendar } from "./calendar.tsx";
import { readDailyStates } from "./daily-states.tsx";
import { DayCard } from "./day-card.tsx";
import { daysOf } from "./month.ts";
import "./archive.css";

/** #/archive or #/archive/DATE: every daily so far, a month at a time. */
export default function ArchiveScreen({ args: [asked = ""] }: ScreenProps): JSX.Element {
  const today = useToday();
  /** The nearest date that has a daily. */
  const published = (date: string): string => [FIRST_DAILY, date, today].sort()[1]!;
  // A fresh object for each pick, so that the calendar redraws even at the end of its range.
  const [picked, setPicked] = useState({ date: asked });
  const date = published(isDate(picked.date) ? picked.date : today);
  const { value: dailyStates, error } = useCurrent(
    () => readDailyStates(daysOf(date)),
    [date.slice(0, 7)],
  );
  if (today < FIRST_DAILY) {
    const first = formatDate(FIRST_DAILY, { dateStyle: "long" });
    return <ErrorPage message={t("The archive is empty: dailies begin on {first}.", { first })} />;
  }
  const pick = (wanted: string): void => {
    setPicked({ date: published(wanted) });
    // Coming Back from a game finds the same day.
    remember({}, `#/archive/${published(wanted)}`);
  };
  return (
    <Page title={t("Archive")} class="wide archive">
      {error && <p class="card center">{sayError(error)}</p>}
      {dailyStates && (
        <>
          <div class="card archive-calendar">
            <Calendar date={date} today={today} dailyStates={dailyStates} onPick={pick} />
          </div>
          <div class="stack">
            <DayCard date={date} dailyStates={dailyStates} />
            <p class="muted center">
              {t(
                "A streak counts each daily that you open on its own day and win within 48 hours.",
              )}
            </p>
          </div>
        </>
      )}
    </Page>
  );
}
