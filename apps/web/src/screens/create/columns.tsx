import type { Message } from "@wordtangle/core";
import { type ListColumn, printable } from "@wordtangle/io";
import { withAnswersIn, withCluesIn } from "@wordtangle/io/internal/library";
import type { ListReading, SavedList } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { say } from "../../ui/say.ts";
import { t } from "../../ui/words.ts";
import { ColumnTable } from "./column-table.tsx";
import { ListFormFields, SheetPicker } from "./list-form.tsx";
import { Picker } from "./picker.tsx";
import type { Reader } from "./use-reading.ts";

const LONGEST_LABEL = 40;

/** Each column's number, with its name and first value. */
export function columnOptions(columns: readonly ListColumn[]): [number, string][] {
  return columns.map(({ number, name, sample }) => {
    const letters = [...printable([name, sample].filter(Boolean).join(": ") || t("(empty)"))];
    const label = letters.slice(0, LONGEST_LABEL).join("") + (letters[LONGEST_LABEL] ? "…" : "");
    return [number, `${number}. ${label}`];
  });
}

/** What the reader has to say about a list. */
export function Notes({ notes }: { notes: readonly Message[] }): JSX.Element | null {
  if (notes.length < 2) return notes[0] ? <p class="muted">{say(notes[0])}</p> : null;
  return (
    <ul class="muted create-notes">
      {notes.map((note, at) => (
        <li key={at}>{say(note)}</li>
      ))}
    </ul>
  );
}

/** Asks which column holds the answers, when the reader cannot tell. */
export function ColumnQuestion({ list, reader }: { list: SavedList; reader: Reader }): JSX.Element {
  const reading = list.reading!;
  const [doubt] = reading.notes;
  return (
    <section class="card stack">
      <h2>{t("Which column has the answers?")}</h2>
      <ColumnTable
        reading={reading}
        rows={doubt?.code === "list.ambiguous-columns" ? doubt.values.rows : undefined}
        onChoose={(answerColumn) => reader.choose({ answerColumn })}
      />
      <button type="button" class="button" onClick={() => reader.choose({ answerColumn: "all" })}>
        {t("Every cell is an answer")}
      </button>
      <SheetPicker reading={reading} onChange={reader.choose} />
      <ListFormFields choices={reading.choices} source={list.source} onChange={reader.choose} />
    </section>
  );
}

/** Lets the author say which columns hold the answers and the clues. */
export function ColumnPickers(props: { reading: ListReading; reader: Reader }): JSX.Element {
  const { columns, answerColumn, clueColumn, choices } = props.reading;
  const { choose } = props.reader;
  const options = columnOptions(columns);
  return (
    <div class="create-columns">
      <Picker<number | "all">
        label={t("Answer column")}
        options={[...options, ["all", t("Every cell is an answer")]]}
        value={choices.answerColumn === "all" ? "all" : answerColumn!}
        onChange={(column) => choose(withAnswersIn(column, props.reading))}
      />
      <Picker
        label={t("Clue column")}
        options={[...options, [0, t("None: suggest clues")]]}
        value={clueColumn ?? 0}
        onChange={(column) => choose(withCluesIn(column, props.reading))}
      />
    </div>
  );
}
