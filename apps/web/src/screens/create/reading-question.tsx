import { isQuestion, withAnswersIn, withCluesIn } from "@wordtangle/io/internal/library";

import type { ListReading } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { WhichSpelling } from "../../ui/which-spelling.tsx";
import { t } from "../../ui/words.ts";
import { ColumnTable } from "./column-table.tsx";

import type { Reader } from "./use-reading.ts";

/** Asks about a guess that the whole list depends on, above the puzzle that was made from it. */
export function ReadingQuestion(props: {
  reading: ListReading;
  reader: Reader;
}): JSX.Element | null {
  const { reading, reader } = props;
  const doubt = reading.warnings.find((each) => isQuestion(each, reading));
  if (!doubt) return null;
  if (doubt.code !== "columns-unsure") {
    return (
      <section class="card create-question">
        <WhichSpelling
          readings={reading.encodings}
          onChoose={(encoding) => reader.choose({ encoding })}
        />
      </section>
    );
  }
  const isOfAnswers = doubt.values.of === "answers";
  const choicesFor = isOfAnswers ? withAnswersIn : withCluesIn;
  return (
    <section class="card stack create-question">
      <h2>{isOfAnswers ? t("Which column has the answers?") : t("Which column has the clues?")}</h2>
      <ColumnTable
        reading={reading}
        rows={doubt.values.rows}
        onChoose={(column) => reader.choose(choicesFor(column, reading))}
      />
    </section>
  );
}
