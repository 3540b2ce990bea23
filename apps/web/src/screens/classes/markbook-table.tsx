import "./markbook.css";
import type { ClassBook } from "@wordtangle/io/internal/results";
import type { MarkbookCell, MarkbookRow } from "@wordtangle/io/results";
import type { JSX } from "preact";
import { t } from "../../ui/words.ts";
import { LongTable } from "../results/long-table.tsx";
import { ShortScore } from "../results/short-score.tsx";
import { assignmentRoute, pupilRoute } from "./routes.ts";
import { titlesOf } from "./titles.ts";

/** Pupils by assignments, with a blank for missing work. Names and titles lead to their own pages. */
export function MarkbookTable({ book }: { book: ClassBook }): JSX.Element {
  const { saved, work, assignments, pupils } = book;
  const titles = titlesOf(book);
  const head = (
    <>
      <th scope="col">{t("Pupil")}</th>
      {work.map(({ id }, at) => (
        <th key={id} scope="col">
          <a href={assignmentRoute(saved.id, id)} dir="auto">
            {titles[at]}
          </a>
          <small>
            {t("{done} of {pupils} in|handed in", {
              done: assignments[at]!.handedIn,
              pupils: pupils.length,
            })}
          </small>
        </th>
      ))}
    </>
  );
  const row = ({ name, sets }: MarkbookRow, place: number): JSX.Element => (
    <tr key={name} aria-rowindex={place}>
      <th scope="row">
        <a href={pupilRoute(saved.id, name)} dir="auto">
          {name}
        </a>
      </th>
      {sets.map(cellOf)}
    </tr>
  );
  return (
    <LongTable label={t("Markbook")} class="markbook" head={head} rows={pupils} row={row} atEnd />
  );
}

function cellOf(mark: MarkbookCell | null): JSX.Element {
  if (!mark) return <td class="not-in" aria-label={t("Not handed in")} />;
  const isLow = mark.finished && mark.unaided < mark.of / 2;
  return (
    <td
      class={isLow ? "low" : undefined}
      title={mark.finished ? undefined : t("Handed in before the end.")}
    >
      <ShortScore marks={mark} />
      {!mark.finished && "…"}
    </td>
  );
}
