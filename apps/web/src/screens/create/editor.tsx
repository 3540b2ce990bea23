import type { ListRow, SavedList } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isLearners } from "../../platform/router.ts";
import { Page, wayBack } from "../../ui/page.tsx";
import { Problem } from "../../ui/problem.tsx";
import { useDrop } from "../../ui/use-drop.ts";
import { t } from "../../ui/words.ts";
import { NotKeeping } from "../library/backing-up.tsx";
import { MayBeErased } from "../library/may-be-erased.tsx";
import { wordsRoute } from "../practice/routes.ts";
import type { ForClass } from "./batch.ts";
import { ColumnQuestion } from "./columns.tsx";
import { ListTools } from "./list-tools.tsx";
import { editing } from "./open-lists.ts";
import { Options } from "./options.tsx";
import { PasteBox } from "./paste-box.tsx";
import { Preview } from "./preview.tsx";
import { ReadingQuestion } from "./reading-question.tsx";
import { HistoryButton, LastStep } from "./undoing.tsx";
import { useMaking } from "./use-making.ts";
import { type Reader, useReading } from "./use-reading.ts";
import { useWeek } from "./week.ts";
import { WordTable } from "./word-table.tsx";

/** The Create page: a paste box at first, and then the games beside their words and options. */
export function Editor({ forClass }: { forClass: ForClass }): JSX.Element {
  const list = editing().list.use();
  const reader = useReading(list);
  const dropping = useDrop((files) => files.length > 0 && reader.openFiles(files));
  const { reading } = list;
  const isReady = reading && reading.answerColumn !== null;
  // The key starts each step afresh, with the focus on the heading.
  return (
    <Page
      key={reading ? String(isReady) : "paste"}
      title={t("Create")}
      back={isLearners(wayBack.get()) ? undefined : "#/teachers"}
      class={isReady ? "wide create" : "narrow stack create"}
    >
      <ListTools isBlank={!reading && !list.pasted}>
        <HistoryButton />
      </ListTools>
      <NotKeeping />
      {reading && <Problem>{reader.problem}</Problem>}
      {!reading && <PasteBox text={list.pasted} reader={reader} />}
      {reading && !isReady && <ColumnQuestion list={list} reader={reader} />}
      {isReady && list.source && <ReadingQuestion reading={reading} reader={reader} />}
      {isReady && <Workbench list={list} reader={reader} forClass={forClass} />}
      <LastStep />
      {dropping && <p class="create-drop">{t("Drop word lists or game files")}</p>}
    </Page>
  );
}

function Workbench(props: { list: SavedList; reader: Reader; forClass: ForClass }): JSX.Element {
  const { list, reader, forClass } = props;
  const making = useMaking(list);
  const week = useWeek(list);
  const [checking, setChecking] = useState<{ at: number }>();
  // Each call moves on to the next wanted row, and after the last one starts again.
  const checkNext = (wanted: (row: ListRow, at: number) => boolean): void => {
    const next = list.rows.findIndex((row, at) => at > (checking?.at ?? -1) && wanted(row, at));
    setChecking({ at: next < 0 ? list.rows.findIndex(wanted) : next });
  };
  const words = <WordTable list={list} week={week} reader={reader} checking={checking} />;
  // A learner comes from "Edit the list" for the words, and not for the games.
  const wordsComeFirst = wayBack.get().startsWith(wordsRoute(""));
  return (
    <>
      {wordsComeFirst && words}
      <div class="stack">
        <Preview list={list} week={week} making={making} forClass={forClass} onCheck={checkNext} />
        <MayBeErased />
      </div>
      <div class="stack">
        <Options list={list} week={week} problem={making.problem} />
        {!wordsComeFirst && words}
      </div>
    </>
  );
}
