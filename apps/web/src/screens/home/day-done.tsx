import "../../games/common/result.css";
import { shareDay, starsOfDay } from "@wordtangle/core/internal";
import { finishedDay } from "@wordtangle/io/internal/progress";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Confetti } from "../../games/common/confetti.tsx";
import { linkTo } from "../../platform/address.ts";
import { deviceNotes } from "../../platform/notes.ts";
import { progress } from "../../platform/progress.ts";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../ui/words.ts";
import { ShareResult } from "../share/share-result.tsx";

const CELEBRATED = "wordtangle-celebrated";

/** The end of a day's three dailies: their stars, and one text to share with one link. */
export default function DayDone({ date }: { date: string }): JSX.Element | null {
  const { value: views } = useAsync(() => finishedDay(progress, date), [date]);
  const [isNews] = useState(() => deviceNotes.read(CELEBRATED) !== date);
  useEffect(() => deviceNotes.write(CELEBRATED, date), [date]);
  if (!views) return null;
  const { stars, most } = starsOfDay(views);
  return (
    <section class="result day-done" aria-label={t("Your day")}>
      {isNews && stars > 0 && <Confetti />}
      <h2>
        {stars === most ? t("A perfect day!") : t("{stars} of {most} stars today", { stars, most })}
      </h2>
      <ShareResult
        label={t("Share my day")}
        text={`${shareDay(views, date)}\n${linkTo(`#/archive/${date}`)}`}
      />
    </section>
  );
}
