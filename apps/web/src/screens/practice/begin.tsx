import "../../ui/link-button.css";
import { pupilName } from "@wordtangle/core";
import type { ListInPractice, VersionedList } from "@wordtangle/io/practice";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { GAMES } from "../../games/games.ts";
import { savedPractice } from "../../platform/practice.ts";
import { NameField } from "../../ui/name-field.tsx";
import { ErrorPage, Page } from "../../ui/page.tsx";
import { sayError } from "../../ui/say.ts";
import { useAsync } from "../../ui/use-async.ts";
import { useTask } from "../../ui/use-task.tsx";
import { Waiting } from "../../ui/waiting.tsx";
import { interfaceLanguage, t, tn } from "../../ui/words.ts";
import { showSession } from "./opening.ts";
import { titleOf } from "./wording.ts";

/** Starts a list. It first asks for a name if `asks` is set, or if the list has a named learner. */
export function Begin(props: { load(): Promise<VersionedList>; asks?: boolean }): JSX.Element {
  const { value, error } = useAsync(async () => {
    const list = await props.load();
    // A store that fails is reported as the practice starts.
    const all = await savedPractice.lists().catch(() => []);
    const cards = all.filter((card) => card.listId === list.id && card.reverse === !!list.reverse);
    const asks = props.asks || cards.some(({ learner }) => learner);
    return { list, cards, started: asks ? null : await savedPractice.start(list) };
  }, []);
  const started = value?.started;
  useEffect(() => void (started && showSession(started, { replace: true })), [started]);
  if (error) return <ErrorPage message={sayError(error)} />;
  if (!value || started) return <Waiting>{t("Opening the list…")}</Waiting>;
  return <Who list={value.list} cards={value.cards} />;
}

/** Asks who is practising. The device may be shared, so it shows nobody's progress. */
function Who({
  list,
  cards,
}: {
  list: VersionedList;
  cards: readonly ListInPractice[];
}): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const task = useTask();
  const start = (learner: () => string): void =>
    task.run(async () =>
      showSession(await savedPractice.start(list, { learner: learner() }), { replace: true }),
    );
  const names = cards
    .flatMap(({ learner }) => learner || [])
    .sort(new Intl.Collator(interfaceLanguage()).compare);
  const { Art } = GAMES.spell;
  return (
    <Page title={titleOf(list)}>
      <form
        class="card stack center practice-who"
        onSubmit={(event) => {
          event.preventDefault();
          start(() => pupilName(field.current!.value));
        }}
      >
        {names.length > 0 ? (
          <>
            <h2>{t("Who is practising?")}</h2>
            <div class="row fill">
              {names.map((name) => (
                <button
                  key={name}
                  type="button"
                  class="button primary"
                  onClick={() => start(() => name)}
                >
                  <bdi>{name}</bdi>
                </button>
              ))}
            </div>
          </>
        ) : (
          <>
            <Art />
            <p class="muted">
              {tn("1 word, five minutes a day", "{count} words, five minutes a day", {
                count: list.words.length,
              })}
            </p>
          </>
        )}
        <NameField
          field={field}
          label={names.length > 0 ? t("Somebody else? Type your name") : t("What is your name?")}
        />
        {task.problem}
        <button type="submit" class={names.length > 0 ? "button" : "button primary"}>
          {t("Start")}
        </button>
        <button type="button" class="tool" onClick={() => start(() => "")}>
          {t("Practise without a name")}
        </button>
      </form>
    </Page>
  );
}
