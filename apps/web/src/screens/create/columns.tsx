import { printable } from "@wordtangle/io";
import type { JSX } from "preact";
import type { Reading } from "./draft.ts";
import type { Reader } from "./use-reading.ts";

const LONGEST_LABEL = 40;

/** What the reader has to say about a list. */
export function Notes({ notes }: Pick<Reading, "notes">): JSX.Element | null {
  if (notes.length < 2) return notes[0] ? <p class="muted">{notes[0]}</p> : null;
  return (
    <ul class="muted create-notes">
      {notes.map((note) => (
        <li key={note}>{note}</li>
      ))}
    </ul>
  );
}

/** Lets the author say which columns hold the answers and the clues. */
export function ColumnPickers(props: { reading: Reading; reader: Reader }): JSX.Element {
  const { columns, answerColumn, clueColumn } = props.reading;
  const { pickColumns } = props.reader;
  const options = columns.map(({ number, name, sample }) => {
    const letters = [...printable([name, sample].filter(Boolean).join(": ") || "(empty)")];
    const label = letters.slice(0, LONGEST_LABEL).join("") + (letters[LONGEST_LABEL] ? "…" : "");
    return { number, label: `${number}. ${label}` };
  });
  if (answerColumn === null) {
    return (
      <div class="create-candidates">
        {options.map(({ number, label }) => (
          <button
            key={number}
            type="button"
            class="button"
            onClick={() => pickColumns({ answerColumn: number })}
          >
            {label}
          </button>
        ))}
      </div>
    );
  }
  // Taking the other picker's column swaps the two.
  const pickAnswers = (column: number): void =>
    pickColumns({
      answerColumn: column,
      clueColumn: column === clueColumn ? answerColumn : (clueColumn ?? undefined),
    });
  const pickClues = (column: number): void =>
    pickColumns({
      answerColumn: column === answerColumn ? (clueColumn ?? undefined) : answerColumn,
      clueColumn: column || "none",
    });
  const choices = (): JSX.Element[] =>
    options.map(({ number, label }) => (
      <option key={number} value={number}>
        {label}
      </option>
    ));
  return (
    <div class="create-columns">
      <label class="field">
        Answer column
        <select value={answerColumn} onChange={(event) => pickAnswers(+event.currentTarget.value)}>
          {choices()}
        </select>
      </label>
      <label class="field">
        Clue column
        <select value={clueColumn ?? 0} onChange={(event) => pickClues(+event.currentTarget.value)}>
          {choices()}
          <option value={0}>None: suggest clues</option>
        </select>
      </label>
    </div>
  );
}
