import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../../ui/icon.tsx";
import { Page } from "../../ui/page.tsx";
import { useDrop } from "../../ui/use-drop.ts";
import { ColumnPickers, Notes } from "./columns.tsx";
import { type Draft, emptyDraft, isSuggested } from "./draft.ts";
import { discarded, draft, edit } from "./draft-store.ts";
import { ListFormFields } from "./list-form.tsx";
import { Options } from "./options.tsx";
import { PasteBox } from "./paste-box.tsx";
import { Preview } from "./preview.tsx";
import { useMaking } from "./use-making.ts";
import { type Reader, useReading } from "./use-reading.ts";
import { WordTable } from "./word-table.tsx";

/** The Create page: a paste box at first, and then the games beside their words and options. */
export function Editor(): JSX.Element {
  const current = draft.use();
  const reader = useReading();
  const dropping = useDrop(([file]) => file && reader.openFile(file));
  const { list } = current;
  const startOver = list && (
    <button
      type="button"
      class="create-link create-new"
      onClick={() => edit(emptyDraft, "The list was cleared.")}
    >
      New list
    </button>
  );
  const isReady = list && list.reading.answerColumn !== null;
  // The key starts each step afresh, with the focus on the heading.
  return (
    <Page
      key={list ? String(isReady) : "paste"}
      title="Create"
      tools={startOver}
      class={isReady ? "wide create" : "narrow stack"}
    >
      {list && reader.problem && (
        <p class="problem create-unread" role="alert">
          {reader.problem}
        </p>
      )}
      {!list && <PasteBox text={current.pasted} reader={reader} />}
      {list && !isReady && (
        <section class="card stack">
          <h2>Which column has the answers?</h2>
          <Notes notes={list.reading.notes} />
          <ColumnPickers reading={list.reading} reader={reader} />
          <ListFormFields form={list.source.form} onChange={reader.pickForm} />
        </section>
      )}
      {isReady && <Workbench draft={current} reader={reader} />}
      <UndoBar />
      {dropping && <p class="create-drop">Drop a word list or a game file</p>}
    </Page>
  );
}

function Workbench({ draft, reader }: { draft: Draft; reader: Reader }): JSX.Element {
  const making = useMaking(draft);
  const [checking, setChecking] = useState<{ at: number }>();
  // Each call moves on to the next suggestion, and from the last round to the first.
  const checkNext = (): void => {
    const next = draft.rows.findIndex((row, at) => at > (checking?.at ?? -1) && isSuggested(row));
    setChecking({ at: next < 0 ? draft.rows.findIndex(isSuggested) : next });
  };
  return (
    <>
      <Preview draft={draft} making={making} onCheck={checkNext} />
      <div class="stack">
        <Options draft={draft} problem={making.problem} />
        <WordTable draft={draft} reader={reader} checking={checking} />
      </div>
    </>
  );
}

function UndoBar(): JSX.Element {
  const last = discarded.use();
  return (
    <div class="create-undo" role="status">
      {last && (
        <div>
          <p>{last.what}</p>
          <button type="button" class="create-link" onClick={() => edit(() => last.before)}>
            Undo
          </button>
          <IconButton icon="close" label="Dismiss" onClick={() => discarded.set(null)} />
        </div>
      )}
    </div>
  );
}
