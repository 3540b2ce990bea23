import type { ClassBook } from "@wordtangle/io/internal/results";
import { markbookCsv } from "@wordtangle/io/results";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../../ui/icon.tsx";
import { Page } from "../../ui/page.tsx";
import { t, tn } from "../../ui/words.ts";
import { NotKeeping } from "../library/backing-up.tsx";
import { AddResults } from "../results/add-results.tsx";
import { CsvButton } from "../results/csv-button.tsx";
import type { FiledCodes } from "../results/inbox.ts";
import { Report } from "../results/report.tsx";
import { Doubts } from "./doubts.tsx";
import { EarlierWork } from "./earlier-work.tsx";
import { EditClass } from "./edit-class.tsx";
import { MarkbookTable } from "./markbook-table.tsx";
import { Missing } from "./missing.tsx";

/** A class's marks, who has not handed in, and the ways for results to come in. */
export function MarkbookPage({ book }: { book: ClassBook }): JSX.Element {
  const { saved, work, others } = book;
  const [filed, setFiled] = useState<FiledCodes>();
  const [dialog, setDialog] = useState<"edit" | "earlier">();
  const close = (): void => setDialog(undefined);
  return (
    <Page
      title={saved.name}
      subtitle={tn("1 pupil", "{count} pupils", { count: saved.pupils.length })}
      back="#/classes"
      tools={
        <IconButton icon="pencil" label={t("Edit the class")} onClick={() => setDialog("edit")} />
      }
      class={work.length > 0 ? "wide stack results" : undefined}
    >
      <NotKeeping />
      {work.length > 0 ? (
        <>
          <AddResults classId={saved.id} onFiled={setFiled} />
          <div class="filed" role="status">
            {filed && <Report filed={filed} shown={work.flatMap(({ handedOut }) => handedOut)} />}
          </div>
          <Doubts book={book} />
          <Missing book={book} column={work.length - 1} />
          <MarkbookTable book={book} />
        </>
      ) : (
        <div class="card stack center no-work">
          <h2>{t("Nothing has been set yet")}</h2>
          <p>{t("Choose this class when you set a list, and its marks will come here.")}</p>
          <a class="button primary" href="#/library">
            {t("My lists")}
          </a>
        </div>
      )}
      <div class="row fill">
        {work.length > 0 && (
          <CsvButton title={saved.name} kind="markbook" csv={() => markbookCsv(book)} />
        )}
        {others.length > 0 && (
          <button type="button" class="button" onClick={() => setDialog("earlier")}>
            {t("Add earlier work")}
          </button>
        )}
      </div>
      {dialog === "edit" && <EditClass saved={saved} onClose={close} />}
      {dialog === "earlier" && <EarlierWork book={book} onClose={close} />}
    </Page>
  );
}
