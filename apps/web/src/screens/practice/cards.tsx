import "./cards.css";
import type { ListInPractice } from "@wordtangle/io/practice";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useCurrent } from "../../platform/changes.ts";
import { savedPractice } from "../../platform/practice.ts";
import { Icon } from "../../ui/icon.tsx";
import { sayError } from "../../ui/say.ts";
import { useShowMore } from "../../ui/use-show-more.ts";
import { t, tn } from "../../ui/words.ts";
import { sessionRoute, whoRoute, wordsRoute } from "./routes.ts";
import { isWaiting, subtitleOf, titleOf, todaysWork } from "./wording.ts";

/** How many lists show before the rest are asked for. */
const AT_FIRST = 3;

/** A card for each list in practice, those with words waiting first. With none, it draws nothing. */
export default function PracticeCards(): JSX.Element | null {
  const { value: cards = [], error } = useCurrent(() => savedPractice.lists());
  const [most, setMost] = useState(AT_FIRST);
  const { list, showMore } = useShowMore(() => setMost(Number.POSITIVE_INFINITY), most);
  if (error) return <p class="card center">{sayError(error)}</p>;
  if (cards.length === 0) return null;
  const byList = new Map<string, ListInPractice[]>();
  for (const card of [...cards.filter(isWaiting), ...cards.filter((each) => !isWaiting(each))]) {
    const key = `${card.listId} ${card.reverse}`;
    byList.set(key, [...(byList.get(key) ?? []), card]);
  }
  const shown = [...byList].slice(0, byList.size === most + 1 ? undefined : most);
  return (
    <section ref={list} class="practice-cards" aria-label={t("Practice")}>
      {shown.map(([key, learners]) => (
        <Card key={key} learners={learners} />
      ))}
      {shown.length < byList.size && (
        <button type="button" class="muted" onClick={showMore}>
          {t("Show all {lists} lists", { lists: byList.size })}
        </button>
      )}
    </section>
  );
}

/** Several learners of one list share a card, which then shows nobody's progress. */
function Card({ learners }: { learners: readonly ListInPractice[] }): JSX.Element {
  const card = learners[0]!;
  const { id, learner, known, of } = card;
  const isShared = learners.length > 1;
  const waits = isShared || isWaiting(card);
  const route = isShared || learner ? whoRoute(id) : waits ? sessionRoute(id) : wordsRoute(id);
  const title = titleOf(card);
  const count = learners.length;
  return (
    <div class="card practice-card">
      {isShared ? (
        <span class="practice-ring">
          <Icon path="M9 4a3.5 3.5 0 1 0 .01 0M2 20c0-7 14-7 14 0M16 4.5c4 1 4 5 0 6m2.5 4.5c2 .8 3.5 2.5 3.5 5" />
        </span>
      ) : (
        <a
          class="practice-ring"
          href={wordsRoute(id)}
          style={{ "--known": known / of, "--met": (known + card.learning) / of }}
        >
          <span aria-hidden="true" dir="ltr">
            <b>{known}</b>/{of}
          </span>
          <span class="unseen">
            {t("{title}: {known} of {words} known", { title, known, words: of })}
          </span>
        </a>
      )}
      <a class="practice-today" href={route}>
        <div>
          <h2 class="eyebrow sentence">
            {subtitleOf(isShared ? "" : learner, card.reverse) || t("Practice")}
          </h2>
          <strong class="sentence" dir="auto">
            {title}
          </strong>
          <p class="muted sentence">
            {isShared ? tn("1 learner", "{count} learners", { count }) : todaysWork(card)}
          </p>
        </div>
        {waits ? (
          <span class="button primary">
            {card.begun && !isShared ? t("Resume") : t("Practise")}
          </span>
        ) : (
          <Icon name="check" />
        )}
      </a>
    </div>
  );
}
