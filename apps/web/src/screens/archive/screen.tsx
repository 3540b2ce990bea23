import { isDate } from "@wordtangle/core";
import { FIRST_DAILY } from "@wordtangle/io";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ScreenProps } from "../../platform/router.ts";
import { formatDate, today } from "../../platform/schedule.ts";
import { ErrorPage, Page } from "../../ui/page.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { Calendar } from "./calendar.tsx";
import { DayCard } from "./day-card.tsx";
import { daysOf } from "./month.ts";
import { KINDS, Mark, NAMES, readStandings, STATES } from "./standing.tsx";
import "./archive.css";

/** The nearest date that has a daily. */
function published(date: string): string {
  return [FIRST_DAILY, date, today()].sort()[1]!;
}

/** #/archive or #/archive/DATE: every daily so far, a month at a time. */
export default function ArchiveScreen({ args: [asked = ""] }: ScreenProps): JSX.Element {
  // A fresh object for each pick, so that the calendar redraws even at the end of its range.
  const [{ date }, setPicked] = useState({ date: published(isDate(asked) ? asked : today()) });
  const { value: standings } = useAsync(() => readStandings(daysOf(date)), [date.slice(0, 7)]);
  if (today() < FIRST_DAILY) {
    const first = formatDate(FIRST_DAILY, { dateStyle: "long" });
    return <ErrorPage message={`The archive is empty: dailies begin on ${first}.`} />;
  }
  const pick = (wanted: string): void => {
    setPicked({ date: published(wanted) });
    // Coming Back from a game finds the same day.
    history.replaceState(null, "", `#/archive/${published(wanted)}`);
  };
  return (
    <Page title="Archive" class="wide archive">
      {standings && (
        <>
          <div class="card archive-calendar">
            <Calendar date={date} today={today()} standings={standings} onPick={pick} />
          </div>
          <div class="stack">
            <DayCard date={date} standings={standings} />
            <Key />
            <p class="muted center">Playing an earlier day leaves your streak as it is.</p>
          </div>
        </>
      )}
    </Page>
  );
}

function Key(): JSX.Element {
  return (
    <ul class="archive-key muted" aria-label="Key to the calendar">
      {KINDS.map((kind) => (
        <li key={kind}>
          <Mark kind={kind} state="new" /> {NAMES[kind]}
        </li>
      ))}
      {(["won", "lost", "playing"] as const).map((state) => (
        <li key={state}>
          <Mark kind="tangle" state={state} /> {STATES[state]}
        </li>
      ))}
    </ul>
  );
}
