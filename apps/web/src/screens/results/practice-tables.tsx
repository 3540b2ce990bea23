import "./practice-tables.css";
import { localDate } from "@wordtangle/core";
import { type PracticeTable, practiceCsv } from "@wordtangle/io/results";
import type { PracticeResult } from "@wordtangle/io/sets";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useCurrent } from "../../platform/changes.ts";
import { formatDate } from "../../platform/clock.ts";
import { libraryChanged } from "../../platform/library.ts";
import { IconButton } from "../../ui/icon.tsx";
import { UndoBar } from "../../ui/undo-bar.tsx";
import { useTask } from "../../ui/use-task.tsx";
import { number, t } from "../../ui/words.ts";
import { subtitleOf, titleOf } from "../practice/wording.ts";
import { CsvButton } from "./csv-button.tsx";
import { practiceInbox } from "./inbox.ts";
import { OutcomeBar } from "./outcome-bar.tsx";

function csvOf(table: PracticeTable): string {
  const labels = {
    list: t("List"),
    name: t("Name"),
    known: t("Known|a word"),
    learning: t("Learning|a word"),
    of: t("Of|so many words"),
    date: t("Date"),
    reverse: t("The other way round"),
  };
  return practiceCsv([table], labels);
}

/** How much of each list the pupils know, by what each last handed in. With none, it draws nothing. */
export function PracticeTables(): JSX.Element {
  const { value: tables = [] } = useCurrent(() => practiceInbox.tables());
  const [removed, setRemoved] = useState<PracticeResult[]>([]);
  const task = useTask();
  const change = (work: () => Promise<PracticeResult[]>): void =>
    task.run(() => work().then(setRemoved).finally(libraryChanged));
  return (
    <>
      {tables.map((table) => (
        <Table
          key={`${table.listId} ${table.reverse}`}
          table={table}
          onRemove={(name) => change(() => practiceInbox.remove(table, name))}
        />
      ))}
      {task.problem}
      {(tables.length > 0 || removed.length > 0) && (
        <UndoBar
          what={removed[0] && t("The practice of {name} was removed.", { name: removed[0].name })}
          onUndo={() => change(() => practiceInbox.bringBack(removed).then(() => []))}
          onDismiss={() => setRemoved([])}
        />
      )}
    </>
  );
}

function Table(props: { table: PracticeTable; onRemove(name: string): void }): JSX.Element {
  const { table } = props;
  return (
    <section class="card stack practice-table">
      <div>
        <h2 dir="auto">{t("Practice: {title}", { title: titleOf(table) })}</h2>
        <p class="muted">{subtitleOf("", table.reverse)}</p>
      </div>
      <ul>
        {table.pupils.map(({ code, name, known, learning, of, at }) => (
          <li key={code}>
            <div>
              <b class="sentence">
                <bdi>{name}</bdi>
              </b>
              <span class="sentence">{t("Known: {known} of {words}", { known, words: of })}</span>
              <OutcomeBar counts={{ found: known, hinted: learning }} of={of} />
              <small class="muted">
                {t("Learning: {words} · {day}", {
                  words: number(learning),
                  day: formatDate(localDate(at), { day: "numeric", month: "short" }),
                })}
              </small>
            </div>
            <IconButton
              icon="close"
              label={t("Remove the practice of {name}", { name })}
              onClick={() => props.onRemove(name)}
            />
          </li>
        ))}
      </ul>
      <CsvButton title={table.title} kind="practice" csv={() => csvOf(table)} />
    </section>
  );
}
