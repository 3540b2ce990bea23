import type { PracticeOverview } from "@wordtangle/core";
import type { JSX } from "preact";
import { formatDate } from "../../../platform/clock.ts";
import { number, t, tn } from "../../../ui/words.ts";

/** The words that fall due on each of seven days, as columns, and in words for a screen reader. */
export function Week({ week }: Pick<PracticeOverview, "week">): JSX.Element {
  const most = Math.max(1, ...week.map(({ due }) => due));
  return (
    <section class="card">
      <h2>{t("Due this week")}</h2>
      <ol class="practice-week">
        {week.map(({ day, due }, ahead) => (
          <li key={day}>
            <span class="unseen">
              {tn("{day}: 1 word", "{day}: {count} words", {
                day: ahead === 0 ? t("Today") : formatDate(day, { weekday: "long" }),
                count: due,
              })}
            </span>
            <div aria-hidden="true">
              <b>{due > 0 && number(due)}</b>
              <i style={{ "--part": due / most }} />
              <small>{formatDate(day, { weekday: "short" })}</small>
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
