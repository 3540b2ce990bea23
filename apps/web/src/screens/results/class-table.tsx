import { WORD_OUTCOMES } from "@wordtangle/core";
import { type TableRow, tableRows } from "@wordtangle/io/internal/results";
import type { ResultTable } from "@wordtangle/io/results";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Dialog } from "../../ui/dialog.tsx";
import { rich, t } from "../../ui/words.ts";
import { OutcomeMark } from "../set/outcome-mark.tsx";
import { marksText, outcomeNames } from "../set/wording.ts";
import { LongTable } from "./long-table.tsx";
import { ShortScore } from "./short-score.tsx";

/** Every pupil against every word. A name opens that pupil's own list. */
export function ClassTable(props: {
  table: ResultTable;
  onRemove: (pupil: TableRow) => void;
}): JSX.Element {
  const { table } = props;
  const [opened, open] = useState<TableRow | null>(null);
  const rows = useMemo(() => tableRows(table), [table]);
  const head = (
    <>
      <th scope="col">{t("Pupil")}</th>
      <th scope="col">
        <span>{t("Score")}</span>
      </th>
      {table.words.map(({ text, clue }, at) => (
        <th key={at} scope="col" title={clue}>
          <span dir="auto">{text}</span>
        </th>
      ))}
    </>
  );
  const foot = (
    <>
      <th scope="row">{t("Missed")}</th>
      <td />
      {table.words.map(({ missed }, at) => (
        <td key={at}>{missed}</td>
      ))}
    </>
  );
  return (
    <>
      <LongTable
        label={t("Pupils and words")}
        head={head}
        foot={foot}
        rows={rows}
        row={(pupil, place) => <Row key={pupil.code} pupil={pupil} place={place} onOpen={open} />}
      />
      <ul class="row legend" aria-hidden="true">
        {[...WORD_OUTCOMES.slice(1), WORD_OUTCOMES[0]!].map((outcome) => (
          <li key={outcome}>
            <OutcomeMark outcome={outcome} /> {outcomeNames()[outcome]}
          </li>
        ))}
      </ul>
      {opened && <PupilDialog {...props} pupil={opened} onClose={() => open(null)} />}
    </>
  );
}

function Row(props: {
  pupil: TableRow;
  place: number;
  onOpen: (pupil: TableRow) => void;
}): JSX.Element {
  const { name, inTotals, words } = props.pupil;
  return (
    <tr class={inTotals ? undefined : "extra-attempt"} aria-rowindex={props.place}>
      <th scope="row">
        <button type="button" dir="auto" onClick={() => props.onOpen(props.pupil)}>
          {name}
        </button>
        {!inTotals && <small>{t("Same name. Not in the totals.")}</small>}
      </th>
      <td>
        <ShortScore marks={props.pupil} />
      </td>
      {words.map(({ outcome, wrote }, at) => (
        <td key={at} title={wrote}>
          <OutcomeMark outcome={outcome} />
          {wrote && <bdi class="wrote">{wrote}</bdi>}
        </td>
      ))}
    </tr>
  );
}

function PupilDialog(props: {
  table: ResultTable;
  pupil: TableRow;
  onRemove: (pupil: TableRow) => void;
  onClose: () => void;
}): JSX.Element {
  const { pupil, onClose } = props;
  const remove = (): void => {
    onClose();
    props.onRemove(pupil);
  };
  return (
    <Dialog title={pupil.name} onClose={onClose}>
      <p>
        <b>{t("Score: {marks}", { marks: marksText(pupil) })}</b>
        <br />
        {!pupil.finished && t("Handed in before the end.")}{" "}
        {(!pupil.inTotals || pupil.attempts > 1) &&
          t(
            "Several goes came in under this name. The first counts, unless a later one got further without reusing a shown answer.",
          )}
      </p>
      <div class="row fill">
        <button type="button" class="button primary" onClick={onClose}>
          {t("Close")}
        </button>
        <button type="button" class="button" onClick={remove}>
          {t("Remove this result")}
        </button>
      </div>
      <ul class="word-outcomes">
        {pupil.words.map(({ text, outcome, wrote }, at) => (
          <li key={at}>
            <OutcomeMark outcome={outcome} />
            <p>
              <b>
                <bdi>{text}</bdi>
              </b>{" "}
              <bdi class="muted">{props.table.words[at]!.clue}</bdi>
              {wrote && <br />}
              {wrote && rich("Wrote: {attempt}", { attempt: <bdi class="wrote">{wrote}</bdi> })}
            </p>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
