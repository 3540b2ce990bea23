import { practiceTopics } from "@wordtangle/io/practice";
import type { JSX } from "preact";
import { Icon } from "../../ui/icon.tsx";
import { Page } from "../../ui/page.tsx";
import { Problem } from "../../ui/problem.tsx";
import { sayError } from "../../ui/say.ts";
import { useAsync } from "../../ui/use-async.ts";
import { t, tn } from "../../ui/words.ts";
import PracticeCards from "./cards.tsx";
import { topicRoute } from "./routes.ts";

/** #/practice: the lists in practice, and ways to begin another. */
export function Lists(): JSX.Element {
  const { value: topics, error } = useAsync(practiceTopics, []);
  return (
    <Page title={t("Practice")} subtitle={t("Five minutes a day")}>
      <PracticeCards />
      <section class="card stack center">
        <p>
          {t(
            "Meet a few words, play with them, and write them from memory. Each comes back just before you would forget it.",
          )}
        </p>
        <a class="button primary" href="#/create">
          <Icon name="pencil" />
          {t("Use your own words")}
        </a>
      </section>
      <div>
        <h2>{t("Ready-made lists")}</h2>
        <p class="muted">{t("These are English words, with model-written clues.")}</p>
      </div>
      <Problem>{error && sayError(error)}</Problem>
      <ul class="practice-topics">
        {topics?.map(({ name, title, words }) => (
          <li key={name}>
            <a class="card" href={topicRoute(name)}>
              <b lang="en" class="sentence">
                {title}
              </b>
              <span class="muted">{tn("1 word", "{count} words", { count: words })}</span>
            </a>
          </li>
        ))}
      </ul>
    </Page>
  );
}
