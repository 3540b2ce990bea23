import type { Message } from "@wordtangle/core";
import type { ListReading } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { WhichSpelling } from "../../ui/which-spelling.tsx";
import type { Reader } from "./use-reading.ts";

/** Whether a doubt is one that `ReadingQuestion` asks about. */
export const isQuestion = ({ code }: Message): boolean => code === "encoding-unsure";

/** Asks about a guess that the whole list depends on, above the puzzle that was made from it. */
export function ReadingQuestion(props: {
  reading: ListReading;
  reader: Reader;
}): JSX.Element | null {
  const { reading, reader } = props;
  if (!reading.warnings.some(isQuestion)) return null;
  return (
    <section class="card create-question">
      <WhichSpelling
        readings={reading.encodings}
        onChoose={(encoding) => reader.choose({ encoding })}
      />
    </section>
  );
}
