import { type GameSet, setWords } from "@wordtangle/core";
import { type Assignment, type TableRow, tableOf } from "@wordtangle/io/internal/results";
import type { HandedOut } from "@wordtangle/io/library";
import { type CsvLabels, type ResultTable, resultsCsv } from "@wordtangle/io/results";
import type { HandedIn } from "@wordtangle/io/sets";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { libraryChanged } from "../../platform/library.ts";
import { UndoBar } from "../../ui/undo-bar.tsx";
import { useTask } from "../../ui/use-task.tsx";
import { interfaceLanguage, t, tn } from "../../ui/words.ts";
import { outcomeNames, titleOfSet } from "../set/wording.ts";
import { ClassTable } from "./class-table.tsx";
import { CsvButton } from "./csv-button.tsx";
import { Hardest } from "./hardest.tsx";
import { inbox } from "./inbox.ts";
import { misspellingsRoute } from "./results-link.tsx";

interface Removed {
  readonly name: string;
  readonly from: HandedOut;
  readonly results: readonly HandedIn[];
}

/** In English the file is the same as the command line's. */
function csvLabels({ marksFrom = "games" }: ResultTable): Partial<CsvLabels> {
  if (interfaceLanguage().startsWith("en")) return {};
  return {
    name: t("Pupil"),
    score: t("Found|a word"),
    marksFrom: t("Marks from"),
    source: {
      test: t("Spelling test"),
      games: t("Games|to hand out"),
      both: t("Test and games"),
    }[marksFrom],
    withHints: t("With hints"),
    of: t("Out of|a column of the most points"),
    ...outcomeNames(),
  };
}

function sourceOf({ marksFrom = "games" }: ResultTable): string {
  return {
    test: t("These marks are from a test: each word was written from memory."),
    games: t("These marks are from games, where the letters are given."),
    both: t("These marks are from a test and from games."),
  }[marksFrom];
}

/** The results of one set: the table, the hardest words, and what can be made of them. */
export function SetResults({
  set,
  assignment,
  ofClass,
  onRemove,
}: {
  set: GameSet;
  assignment: Assignment;
  /** The class that the results were narrowed to. */
  ofClass?: { id: string; name: string; pupilsByCode: ReadonlyMap<string, string> };
  onRemove?: () => void;
}): JSX.Element {
  const pupils = ofClass?.pupilsByCode;
  // The library is read again whenever the window is returned to, and has seldom changed.
  const content = JSON.stringify([setWords(set), assignment.handedOut, [...(pupils ?? [])]]);
  const table = useMemo(() => tableOf(assignment, set, pupils), [content]);
  const [removed, setRemoved] = useState<Removed>();
  const task = useTask();
  const remove = ({ name, code }: TableRow): void =>
    task.run(async () => {
      onRemove?.();
      const from = assignment.handedOut.find(({ results }) => results.includes(code))!;
      setRemoved({ name, from, results: await inbox.remove(from, code).finally(libraryChanged) });
    });
  const bringBack = (): void =>
    task.run(async () => {
      await inbox.bringBack(removed!.from, removed!.results).finally(libraryChanged);
      setRemoved(undefined);
    });
  const title = <bdi>{titleOfSet(set)}</bdi>;
  const count = table.pupils.length;
  return (
    <>
      {task.problem}
      <UndoBar
        what={removed && t("Removed {name}.", { name: removed.name })}
        onUndo={bringBack}
        onDismiss={() => setRemoved(undefined)}
      />
      {count === 0 ? (
        <div class="card stack center">
          <h2>{title}</h2>
          <p>{t("Nobody has handed in this set yet.")}</p>
        </div>
      ) : (
        <>
          <div class="row results-heading">
            <h2>
              {title} <span class="muted">{tn("1 pupil", "{count} pupils", { count })}</span>
            </h2>
            <CsvButton
              title={ofClass ? `${ofClass.name} ${set.title}` : set.title}
              kind="results"
              csv={() => resultsCsv(table, csvLabels(table))}
            />
          </div>
          <ClassTable table={table} onRemove={remove} />
          <p class="muted marks-from">
            {sourceOf(table)} {t("A score counts the words that were right with no hint.")}
          </p>
          <Hardest
            set={set}
            table={table}
            whiteboard={misspellingsRoute(assignment.handedOut[0]!, ofClass?.id)}
            classId={ofClass?.id}
          />
        </>
      )}
    </>
  );
}
