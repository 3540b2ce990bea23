import { type ListColumn, printable } from "@wordtangle/io";
import type { ListReading } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { t } from "../../ui/words.ts";
import "./column-table.css";

interface Props {
  readonly reading: ListReading;
  /** The list's first rows, with tabs between their cells. */
  readonly rows: readonly string[] | undefined;
  readonly onChoose: (column: number) => void;
}

/** A list's first rows, with the chosen columns marked, and a button over each to choose it. */
export function ColumnTable({ reading, rows, onChoose }: Props): JSX.Element {
  const { answerColumn, clueColumn } = reading;
  const columns = reading.columns.filter(({ sample }) => sample !== "");
  const cells = rows?.map((row) => row.split("\t")) ?? [
    reading.columns.map(({ sample }) => sample),
  ];
  const useOf = ({ number }: ListColumn): string | undefined =>
    number === answerColumn
      ? t("Answers|of a column")
      : number === clueColumn
        ? t("Clues|of a column")
        : undefined;
  return (
    <div class="create-column-table">
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.number} scope="col" class={useOf(column) && "chosen"}>
                <button
                  type="button"
                  class="button"
                  aria-label={
                    column.name ? undefined : `${column.number}. ${printable(column.sample)}`
                  }
                  onClick={() => onChoose(column.number)}
                >
                  {column.number}. <bdi>{printable(column.name ?? "").slice(0, 30)}</bdi>
                </button>
                {useOf(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {cells.map((row, at) => (
            <tr key={at}>
              {columns.map((column) => (
                <td key={column.number} dir="auto" class={useOf(column) && "chosen"}>
                  {printable(row[column.number - 1] ?? "")}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
