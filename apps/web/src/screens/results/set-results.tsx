import { type GameSet, setWords } from "@wordtangle/core";
import { type Assignment, type TableRow, tableOf } from "@wordtangle/io/internal/results";
import type { HandedOut } from "@wordtangle/io/library";
import { type CsvLabels, type ResultTable, resultsCsv } from "@wordtangle/io/results";
import type { HandedIn } from "@wordtangle/io/sets";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { DOWNLOAD_ICON, download } from "../../platform/download.ts";
import { fileStem } from "../../platform/files.ts";
import { libraryChanged } from "../../platform/library.ts";
import { Icon } from "../../ui/icon.tsx";
import { sayError } from "../../ui/say.ts";
import { warn } from "../../ui/warnings.tsx";
import { interfaceLanguage, t, tn } from "../../ui/words.ts";
import { outcomeNames, titleOfSet } from "../set/wording.ts";
import { ClassTable } from "./class-table.tsx";
import { Hardest } from "./hardest.tsx";
import { inbox } from "./inbox.ts";
import { misspellingsRoute } from "./results-link.tsx";

interface Removed {
  readonly name: string;
  readonly from: HandedOut;
  readonly results: readonly HandedIn[];
}

const complain = (error: unknown): void => warn(sayError(error));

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
  classId,
  onRemove,
}: {
  set: GameSet;
  assignment: Assignment;
  /** The class that the results were narrowed to. */
  classId?: string;
  onRemove?: () => void;
}): JSX.Element {
  // The library is read again whenever the window is returned to, and has seldom changed.
  const content = JSON.stringify([setWords(set), assignment.handedOut]);
  const table = useMemo(() => tableOf(assignment, set), [content]);
  const [removed, setRemoved] = useState<Removed | null>(null);
  const remove = ({ name, code }: TableRow): void => {
    onRemove?.();
    const from = assignment.handedOut.find(({ results }) => results.includes(code))!;
    inbox
      .remove(from, code)
      .then((results) => setRemoved({ name, from, results }), complain)
      .then(libraryChanged);
  };
  const bringBack = (): void => {
    setRemoved(null);
    inbox.bringBack(removed!.from, removed!.results).catch(complain).then(libraryChanged);
  };
  const saveCsv = (): void => {
    download(`${fileStem(set.title)}-results.csv`, resultsCsv(table, csvLabels(table)), "text/csv");
  };
  const title = <bdi>{titleOfSet(set)}</bdi>;
  const count = table.pupils.length;
  return (
    <>
      {removed && (
        <div class="row" role="status">
          <p>{t("Removed {name}.", { name: removed.name })}</p>
          <button type="button" class="button" onClick={bringBack}>
            {t("Undo")}
          </button>
        </div>
      )}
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
            <button type="button" class="button" onClick={saveCsv}>
              <Icon path={DOWNLOAD_ICON} />
              {t("Download CSV")}
            </button>
          </div>
          <ClassTable table={table} onRemove={remove} />
          <p class="muted marks-from">
            {sourceOf(table)} {t("A score counts the words that were right with no hint.")}
          </p>
          <Hardest
            set={set}
            table={table}
            whiteboard={misspellingsRoute(assignment.handedOut[0]!, classId)}
          />
        </>
      )}
    </>
  );
}
