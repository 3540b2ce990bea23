import "../../ui/link-button.css";
import { type ClassBook, type Doubt, missingFrom, settle } from "@wordtangle/io/internal/results";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { library, libraryChanged } from "../../platform/library.ts";
import { useTask } from "../../ui/use-task.tsx";
import { t, tn } from "../../ui/words.ts";
import { marksText, titleOfSet } from "../set/wording.ts";

/** The value of the option for a name that is no pupil's. No pupil's name begins with a space. */
const NOBODY = " ";

/** Asks whose each unknown name is, one at a time. */
export function Doubts({ book }: { book: ClassBook }): JSX.Element | null {
  const { doubts, saved, work } = book;
  const task = useTask();
  const choice = useRef<HTMLSelectElement>(null);
  const [doubt] = doubts;
  const options = useMemo(() => doubt && optionsFor(book, doubt), [book]);
  if (!doubt) return null;
  const answer = (which: readonly Doubt[], pupil: string | null): void =>
    task.run(async () => {
      await settle(library, saved.id, which, pupil).finally(libraryChanged);
      if (choice.current) choice.current.value = "";
    });
  const submit = (event: Event): void => {
    event.preventDefault();
    const { value } = choice.current!;
    answer([doubt], value === NOBODY ? null : value);
  };
  return (
    <form class="card doubts" onSubmit={submit}>
      <label class="field">
        <span aria-live="polite">
          {t("Who is “{name}”?", { name: doubt.name })}{" "}
          <span class="muted">
            <bdi>{titleOfSet(work[doubt.column]!.sets[0]!)}</bdi> · {marksText(doubt.marks)}
          </span>
        </span>
        <select ref={choice} required>
          {options}
        </select>
      </label>
      <button type="submit" class="button primary">
        {doubt.attempt ? t("Count this result") : t("Remember")}
      </button>
      {doubts.length > 1 && (
        <button type="button" class="tool" onClick={() => answer(doubts, null)}>
          {tn(
            "This name is not in this class",
            "None of the {count} unknown names is in this class",
            { count: doubts.length },
          )}
        </button>
      )}
      {task.problem}
    </form>
  );
}

/** The likeliest pupils come first: those with the name, or else those whose work is missing. */
function optionsFor(book: ClassBook, { pupils, column }: Doubt): JSX.Element[] {
  const likely = pupils.length > 0 ? pupils : missingFrom(book, column);
  const option = (value: string, words = value): JSX.Element => (
    <option key={value} value={value}>
      {words}
    </option>
  );
  return [
    option("", t("Choose a pupil")),
    option(NOBODY, t("Not in this class")),
    ...[...new Set([...likely, ...book.saved.pupils])].map((name) => option(name)),
  ];
}
